# A piercing arrow goes through an obstacle, a crate and every fighter.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .#..x..
      .......
      .......
players:
  - {at: [0, 2], facing: right, pickup: pierce}
  - {at: [3, 2]}
  - {at: [6, 2]}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 0.05, players: [{lives: 3}, {lives: 2}, {lives: 2}]}
  - {seconds: 0.05, map: ['.......', '.......', '.#.....', '.......', '.......']}
