# A piercing arrow passes a team-mate and does not hurt it.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
  teams: {count: 2}
players:
  - {at: [0, 2], facing: right, team: 1, pickup: pierce}
  - {at: [3, 2], team: 1}
  - {at: [6, 2], team: 2}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 0.05, players: [{lives: 3}, {lives: 3}, {lives: 2}]}
