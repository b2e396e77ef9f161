# Team-mates share it, and two hold it no faster than one.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      ...HH..
      .......
      .......
  hill: {seconds_to_win: 2}
  teams: {count: 2}
players:
  - {at: [3, 2], team: 2}
  - {at: [4, 2], team: 2}
  - {at: [0, 0], team: 1}
expect:
  - {seconds: 1, players: [{hill_seconds: 1}, {hill_seconds: 1}, {hill_seconds: 0}]}
  - {seconds: 3, result: {team: 2, seconds: 2}}
