# Without friendly fire, a team-mate stops an arrow and is not hurt.
rules:
  mode: arrows
  arena: {width: 7, height: 5, obstacle_percent: 0}
  teams: {count: 2}
players:
  - {at: [0, 0], facing: right, team: 1}
  - {at: [2, 0], team: 1, lives: 1}
  - {at: [4, 0], team: 2}
inputs:
  - {player: 1, from: 0, to: 3, hold: [action]}
expect:
  - {seconds: 3, players: [{kills: 0}, {lives: 1}, {lives: 3}]}
