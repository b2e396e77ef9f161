# Someone who has died and returned since is not hit where they stood. The arrow flies on.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
  players: {respawn_seconds: 0.05}
online: true
players:
  - {at: [0, 2], facing: right, lag_seconds: 0.3}
  - {at: [3, 2], lives: 1}
  - {at: [6, 2]}
  - {at: [3, 0], facing: down}
inputs:
  - {player: 4, from: 1, to: 1.05, hold: [action]}
  - {player: 1, from: 1.15, to: 1.2, hold: [action]}
expect:
  - {seconds: 2, players: [{kills: 0}, {lives: 3}, {lives: 2}, {kills: 1}]}
