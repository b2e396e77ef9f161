# A shield that is taken stops an arrow of the same tick.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
pickups: [{at: [4, 2], kind: shield}]
players:
  - {at: [0, 2], facing: right}
  - {at: [4, 1]}
inputs:
  - {player: 2, from: 0, to: 0.05, hold: [down]}
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 0.05, players: [{}, {at: [4, 2], lives: 3, pickup: null}]}
