# An obstacle beside the shooter blocks that lane, and a team-mate stops another.
rules:
  mode: arrows
  arena:
    map: |
      .......
      #......
      .......
      .......
      .......
  teams: {count: 2}
players:
  - {at: [0, 2], facing: right, team: 1, pickup: spread}
  - {at: [3, 1], team: 2}
  - {at: [2, 3], team: 1}
  - {at: [5, 3], team: 2}
  - {at: [5, 2], team: 2}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 0.05, players: [{lives: 3}, {lives: 3}, {lives: 3}, {lives: 3}, {lives: 2}]}
