# A shooter who runs into its own arrow is not hurt.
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
  - {at: [6, 4]}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
  - {player: 1, from: 0.05, to: 0.5, hold: [right]}
expect:
  - {seconds: 0.5, players: [{at: [3, 2], lives: 3}, {}]}
  - {seconds: 2, players: [{lives: 3}, {}], arrows: [{at: [4, 2]}]}
