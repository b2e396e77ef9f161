# An arrow that hits straight ahead does not turn, and the pickup stays.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
players:
  - {at: [0, 2], facing: right, pickup: corner}
  - {at: [2, 0]}
  - {at: [6, 2]}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 0.05, players: [{pickup: corner}, {lives: 3}, {lives: 2}]}
