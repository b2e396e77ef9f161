# Where the dead return, the most kills wins once the arena has closed.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
  round: {shrink_after_seconds: 1, shrink_every_seconds: 1}
online: true
players:
  - {at: [0, 2], facing: right}
  - {at: [6, 2], lives: 1}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 9, rings: 3, result: {winner: 1, seconds: 4}}
