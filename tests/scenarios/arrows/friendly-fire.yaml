# With friendly fire a team-mate can be killed, which scores nothing.
rules:
  mode: arrows
  arena: {width: 7, height: 5, obstacle_percent: 0}
  teams: {count: 2, friendly_fire: true}
  round: {kill_limit: 1}
players:
  - {at: [0, 0], facing: right, team: 1}
  - {at: [2, 0], team: 1, lives: 1}
  - {at: [4, 0], team: 2}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 1, players: [{kills: 0}, {lives: 0}, {lives: 3}], result: null}
