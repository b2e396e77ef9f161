# Someone who has just left a ring that closed is not hit there.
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
players:
  - {at: [3, 2], facing: left, lag_seconds: 0.3, pickup: pierce}
  - {at: [0, 2]}
inputs:
  - {player: 2, from: 1.9, to: 1.95, hold: [right]}
  - {player: 1, from: 2.05, to: 2.1, hold: [action]}
expect:
  - {seconds: 2.5, players: [{}, {at: [1, 2], lives: 3}]}
