# Of two arrows in one tick, a shield takes one.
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
  - {at: [0, 2], facing: right}
  - {at: [3, 2], pickup: shield}
  - {at: [6, 2], facing: left}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
  - {player: 3, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 0.05, players: [{lives: 3}, {lives: 2}, {lives: 3}]}
