# Someone whose old cell the shooter has stepped onto is hit, and the arrow flies on.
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
  - {at: [0, 2], facing: right, lag_seconds: 0.3, pickup: pierce}
  - {at: [1, 2]}
  - {at: [6, 2]}
inputs:
  - {player: 2, from: 1, to: 1.05, hold: [up]}
  - {player: 1, from: 1.05, to: 1.1, hold: [right]}
  - {player: 1, from: 1.1, to: 1.15, hold: [action]}
expect:
  - {seconds: 2, players: [{lives: 3}, {lives: 2}, {lives: 2}]}
