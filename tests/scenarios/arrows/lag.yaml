# An arrow hits someone where its shooter saw them, and no longer than that.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
players:
  - {at: [0, 1], facing: right, lag_seconds: 0.2}
  - {at: [3, 1]}
  - {at: [0, 3], facing: right, lag_seconds: 0.2}
  - {at: [3, 3]}
inputs:
  - {player: 2, from: 1, to: 1.05, hold: [up]}
  - {player: 4, from: 1, to: 1.05, hold: [down]}
  - {player: 1, from: 1.15, to: 1.2, hold: [action]}
  - {player: 3, from: 1.2, to: 1.25, hold: [action]}
expect:
  - {seconds: 2, players: [{}, {at: [3, 0], lives: 2}, {}, {at: [3, 4], lives: 3}]}
