# A fighter starts on a free S, and returns on one.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .....S.
      .......
      .......
  players: {respawn_seconds: 0.5}
online: true
players:
  - {at: [0, 2], facing: right}
  - {lives: 1}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 0, players: [{}, {at: [5, 2]}]}
  - {seconds: 0.05, players: [{lives: 3}, {lives: 0}]}
  - {seconds: 1, players: [{kills: 1}, {at: [5, 2], lives: 3}]}
