# Two that meet head on both fall, and lie there.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
  players: {arrow_speed: 10, quiver: 1}
players:
  - {at: [0, 2], facing: right}
  - {at: [6, 2], facing: left}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
  - {player: 2, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 0.3, arrows: [], lying_arrows: [[3, 2], [3, 2]]}
  - {seconds: 1, players: [{lives: 3}, {lives: 3}]}
