# The dead shooter still gets the kill.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
  players: {arrow_speed: 5}
  round: {respawn: always}
players:
  - {at: [0, 2], facing: right, lives: 1}
  - {at: [6, 2], lives: 1}
  - {at: [0, 1], facing: down}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
  - {player: 3, from: 0.1, to: 0.15, hold: [action]}
expect:
  - {seconds: 0.5, players: [{lives: 0, kills: 0}, {lives: 1}, {kills: 1}]}
  - {seconds: 1.2, players: [{kills: 1}, {lives: 0}, {}]}
