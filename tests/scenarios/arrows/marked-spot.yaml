# Pickups and extra lives appear only on a free +, and never on one that is cut off.
rules:
  mode: arrows
  arena:
    map: |
      .....#+
      .....##
      .+.....
      .......
      .......
  pickups: {every_seconds: 1, kinds: shield}
  extra_life: {every_seconds: 1.9}
players:
  - {at: [0, 2], facing: right}
  - {at: [6, 4]}
inputs:
  - {player: 1, from: 1.5, to: 1.55, hold: [right]}
  - {player: 1, from: 1.8, to: 1.85, hold: [right]}
expect:
  - {seconds: 1.5, pickups: [{at: [1, 2], kind: shield}], extra_lives: []}
  - {seconds: 9, pickups: [], extra_lives: [[1, 2]]}
