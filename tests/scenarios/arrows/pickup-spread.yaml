# A spread flies in three lanes, and no further out.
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
  - {at: [0, 2], facing: right, pickup: spread}
  - {at: [3, 1]}
  - {at: [4, 2]}
  - {at: [5, 3]}
  - {at: [6, 4]}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 0.05, players: [{lives: 3}, {lives: 2}, {lives: 2}, {lives: 2}, {lives: 3}]}
