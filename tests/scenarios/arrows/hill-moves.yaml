# It goes round the drawn places, so each is the hill for half of the time.
rules:
  mode: arrows
  arena:
    map: |
      H......
      .......
      .......
      .......
      ......H
  hill: {seconds_to_win: 20, move_every_seconds: 1}
players:
  - {at: [0, 0]}
  - {at: [6, 4]}
expect:
  - {seconds: 4, players: [{hill_seconds: 2}, {hill_seconds: 2}]}
