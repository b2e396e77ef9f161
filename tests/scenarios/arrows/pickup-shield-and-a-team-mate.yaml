# A team-mate's arrow does not use up a shield.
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
  - {at: [0, 2], facing: right, team: 1}
  - {at: [3, 2], team: 1, pickup: shield}
  - {at: [6, 4], team: 2}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 1, players: [{}, {lives: 3, pickup: shield}, {}]}
