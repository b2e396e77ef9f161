# At the time limit the team with most kills wins, though its players tie. The dead keep their team.
rules:
  mode: arrows
  arena: {width: 7, height: 5, obstacle_percent: 0}
  teams: {count: 2}
  round: {respawn: always, time_limit_seconds: 6}
players:
  - {at: [0, 0], facing: right, team: 1}
  - {at: [0, 4], facing: right, team: 1}
  - {at: [4, 0], team: 2, lives: 1}
  - {at: [4, 4], team: 2, lives: 1}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
  - {player: 2, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 6, players: [{}, {}, {team: 2, lives: 3}, {team: 2}], result: {team: 1}}
