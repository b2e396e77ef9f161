# A shield takes one arrow, and is gone.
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
  - {at: [4, 2], pickup: shield}
inputs:
  - {player: 1, from: 0, to: 1.05, hold: [action]}
expect:
  - {seconds: 0.05, players: [{}, {lives: 3, pickup: null}]}
  - {seconds: 1.05, players: [{lives: 3}, {lives: 2}]}
