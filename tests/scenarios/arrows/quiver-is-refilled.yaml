# Anyone takes a lying arrow by stepping on it, beyond a full quiver too.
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
  - {at: [0, 2], facing: right}
  - {at: [6, 1]}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
  - {player: 2, from: 0.5, to: 0.55, hold: [down]}
expect:
  - {seconds: 0.5, lying_arrows: [[6, 2]]}
  - {seconds: 0.55, lying_arrows: [], players: [{quiver: 1}, {quiver: 3}]}
