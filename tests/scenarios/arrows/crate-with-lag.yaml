# Crates are judged in the present: one that has just broken stops no late arrow.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      ...x...
      .......
      .......
players:
  - {at: [0, 2], facing: right, lag_seconds: 0.3}
  - {at: [6, 2]}
  - {at: [3, 0], facing: down}
inputs:
  - {player: 3, from: 1, to: 1.05, hold: [action]}
  - {player: 1, from: 1.1, to: 1.15, hold: [action]}
expect:
  - {seconds: 2, players: [{lives: 3}, {lives: 2}, {lives: 3}]}
