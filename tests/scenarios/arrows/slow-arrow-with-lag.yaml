# An arrow in flight is judged where everyone is now, whatever the shooter's lag.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
  players: {arrow_speed: 10}
online: true
players:
  - {at: [0, 2], facing: right, lag_seconds: 0.3}
  - {at: [2, 2]}
inputs:
  - {player: 2, from: 0.4, to: 0.45, hold: [up]}
  - {player: 1, from: 0.5, to: 0.55, hold: [action]}
expect:
  - {seconds: 2, players: [{}, {lives: 3}]}
