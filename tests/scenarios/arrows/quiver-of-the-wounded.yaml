# An arrow that wounds falls at its victim's feet, and so is theirs.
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
  - {at: [6, 2], facing: left}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 0.1, players: [{quiver: 1}, {lives: 2, quiver: 3}], lying_arrows: []}
