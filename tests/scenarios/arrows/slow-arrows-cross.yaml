# Two that meet at a right angle fly on.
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
players:
  - {at: [0, 2], facing: right}
  - {at: [2, 0], facing: down}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
  - {player: 2, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 0.3, arrows: [{at: [2, 3]}, {at: [3, 2]}]}
