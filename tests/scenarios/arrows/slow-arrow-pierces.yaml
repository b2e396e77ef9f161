# With pierce it hits each fighter in its line once.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      ...#...
      .......
      .......
  players: {arrow_speed: 4}
players:
  - {at: [0, 2], facing: right, pickup: pierce}
  - {at: [2, 2]}
  - {at: [5, 2]}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 2, players: [{}, {lives: 2}, {lives: 2}], arrows: []}
