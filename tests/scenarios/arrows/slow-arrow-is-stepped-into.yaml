# Whoever steps onto an arrow's cell from the side is hit.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
  players: {arrow_speed: 2}
players:
  - {at: [0, 2], facing: right}
  - {at: [2, 1]}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
  - {player: 2, from: 1.2, to: 1.25, hold: [down]}
expect:
  - {seconds: 1.2, arrows: [{at: [2, 2]}], players: [{}, {lives: 3}]}
  - {seconds: 1.25, arrows: [], players: [{}, {lives: 2}]}
