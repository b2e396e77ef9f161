# An arrow in a dead end that a fighter blocks is out of reach, so a new one appears.
rules:
  mode: arrows
  arena:
    map: |
      .......
      #......
      .......
      .....##
      ....#..
  players: {quiver: 1}
players:
  - {at: [1, 0], facing: left}
  - {at: [6, 4], quiver: 0}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 2.95, lying_arrows: [[0, 0]]}
  - {seconds: 3, lying_arrows: [[0, 0], [5, 4]]}
