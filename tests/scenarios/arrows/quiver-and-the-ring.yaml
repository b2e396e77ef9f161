# What lay on a closed ring is gone.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
  players: {quiver: 2}
  round: {shrink_after_seconds: 0.5, shrink_every_seconds: 1}
players:
  - {at: [2, 2], facing: right}
  - {at: [3, 3]}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 1, lying_arrows: [[6, 2]]}
  - {seconds: 2, lying_arrows: [], rings: 1}
