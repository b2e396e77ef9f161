# The dead lose their pickup, and return without one.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
  players: {respawn_seconds: 0.5}
online: true
players:
  - {at: [0, 2], facing: right}
  - {at: [4, 2], lives: 1, pickup: pierce}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 1, pickups: [], players: [{}, {lives: 3, pickup: null}]}
