# A crate stops a step and one arrow. Then its cell is floor.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .x.....
      .......
      .......
  pickups: {in_crates_percent: 0}
players:
  - {at: [0, 2], facing: right}
  - {at: [5, 2]}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [right]}
  - {player: 1, from: 0.5, to: 1.55, hold: [action]}
  - {player: 1, from: 2, to: 2.05, hold: [right]}
expect:
  - {seconds: 0.5, players: [{at: [0, 2]}, {}], map: ['.......', '.......', '.x.....', '.......', '.......']}
  - {seconds: 1, players: [{lives: 3}, {lives: 3}]}
  - {seconds: 3, pickups: [], players: [{at: [1, 2]}, {lives: 2}]}
