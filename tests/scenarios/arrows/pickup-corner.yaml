# An arrow that would miss turns towards the nearer enemy, and uses the pickup up.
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
  - {at: [4, 0]}
  - {at: [4, 3]}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 0.05, players: [{pickup: null}, {lives: 3}, {lives: 2}]}
