# The side lanes cost no arrows, and leave none.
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
players:
  - {at: [0, 2], facing: right, pickup: spread}
  - {at: [6, 4]}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 0.05, players: [{quiver: 1}, {}], lying_arrows: [[6, 2]]}
