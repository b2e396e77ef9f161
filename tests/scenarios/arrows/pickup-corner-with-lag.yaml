# An arrow turns towards where its shooter saw the enemy.
rules:
  mode: arrows
  arena:
    map: |
      .......
      ....#..
      .......
      .......
      .......
players:
  - {at: [0, 2], facing: right, lag_seconds: 0.3, pickup: corner}
  - {at: [3, 0]}
inputs:
  - {player: 2, from: 1, to: 1.05, hold: [right]}
  - {player: 1, from: 1.1, to: 1.15, hold: [action]}
expect:
  - {seconds: 2, players: [{}, {at: [4, 0], lives: 2}]}
