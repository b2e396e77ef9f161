# Stepping on a pickup takes it, in place of the one held.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
pickups: [{at: [1, 2], kind: pierce}]
players:
  - {at: [0, 2], facing: right, pickup: shield}
  - {at: [6, 4]}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [right]}
expect:
  - {seconds: 0, pickups: [{at: [1, 2], kind: pierce}], players: [{pickup: shield}, {pickup: null}]}
  - {seconds: 0.05, pickups: [], players: [{pickup: pierce}, {}]}
