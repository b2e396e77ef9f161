# With corner it turns as it passes an enemy, which uses the pickup up.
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
players:
  - {at: [0, 0], facing: right, pickup: corner}
  - {at: [3, 4]}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 0.5, arrows: [{at: [3, 2], facing: down}], players: [{pickup: null}, {}]}
  - {seconds: 0.7, players: [{}, {lives: 2}]}
