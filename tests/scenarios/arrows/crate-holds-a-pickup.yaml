# A crate stops both arrows of one tick, and leaves one pickup.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      ...x...
      .......
      .......
  pickups: {in_crates_percent: 100, kinds: speed}
players:
  - {at: [0, 2], facing: right}
  - {at: [6, 2], facing: left}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
  - {player: 2, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 0.05, players: [{lives: 3}, {lives: 3}]}
  - {seconds: 0.05, pickups: [{at: [3, 2], kind: speed}]}
