# An arrow turns neither towards a team-mate nor through an obstacle.
rules:
  mode: arrows
  arena:
    map: |
      .......
      ...#...
      .......
      .......
      .......
  teams: {count: 2, friendly_fire: true}
players:
  - {at: [0, 2], facing: right, team: 1, pickup: corner}
  - {at: [1, 0], team: 1}
  - {at: [3, 0], team: 2}
  - {at: [5, 4], team: 2}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 0.05, players: [{lives: 3}, {lives: 3}, {lives: 3}, {lives: 2}]}
