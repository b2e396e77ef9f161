# Two arrows are two shots. Each lies on the last floor that it passed.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      ...#...
      .......
      .......
  players: {quiver: 2}
players:
  - {at: [0, 2], facing: right}
  - {at: [6, 4]}
inputs:
  - {player: 1, from: 0, to: 2.5, hold: [action]}
expect:
  - {seconds: 0.05, players: [{quiver: 1}, {quiver: 2}]}
  - {seconds: 2.5, players: [{quiver: 0}, {}], lying_arrows: [[2, 2], [2, 2]]}
