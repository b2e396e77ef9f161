# A team-mate stops it and is not hurt.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
  players: {arrow_speed: 10}
  teams: {count: 2}
players:
  - {at: [0, 2], facing: right, team: 1}
  - {at: [3, 2], team: 1}
  - {at: [6, 2], team: 2}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 1, players: [{}, {lives: 3}, {lives: 3}], arrows: []}
