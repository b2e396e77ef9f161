# The dead drop theirs, and return with a full quiver.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
  players: {quiver: 2, respawn_seconds: 1}
  round: {respawn: always}
players:
  - {at: [0, 2], facing: right}
  - {at: [6, 2], lives: 1, quiver: 1}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 0.5, players: [{}, {lives: 0, quiver: 0}], lying_arrows: [[6, 2], [6, 2]]}
  - {seconds: 1.05, players: [{}, {lives: 3, quiver: 2}]}
