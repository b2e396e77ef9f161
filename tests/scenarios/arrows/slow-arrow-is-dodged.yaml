# A step aside lets it fly on to the border.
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
  - {at: [0, 2], facing: right}
  - {at: [6, 2], facing: left}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
  - {player: 2, from: 0.5, to: 0.55, hold: [up]}
expect:
  - {seconds: 0.6, arrows: [{at: [6, 2]}]}
  - {seconds: 1, players: [{}, {at: [6, 1], lives: 3}], arrows: []}
