# With rapid fire, the wait after a shot is shorter.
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
  - {at: [0, 0], facing: right, pickup: rapid}
  - {at: [6, 0], lives: 2}
  - {at: [0, 4], facing: right}
  - {at: [6, 4], lives: 2}
inputs:
  - {player: 1, from: 0, to: 1, hold: [action]}
  - {player: 3, from: 0, to: 1, hold: [action]}
expect:
  - {seconds: 1, players: [{lives: 3}, {lives: 0}, {lives: 3}, {lives: 1}]}
