# At 10 cells a second, an arrow takes 0.6 s to hit someone six cells away.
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
expect:
  - {seconds: 0.3, arrows: [{at: [3, 2], facing: right}]}
  - {seconds: 0.55, players: [{}, {lives: 3}]}
  - {seconds: 0.6, players: [{}, {lives: 2}], arrows: []}
