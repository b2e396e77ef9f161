# Kills add up by team.
rules:
  mode: arrows
  arena: {width: 7, height: 5, obstacle_percent: 0}
  teams: {count: 2}
  round: {respawn: always, kill_limit: 2}
players:
  - {at: [0, 0], facing: right, team: 1}
  - {at: [0, 4], facing: right, team: 1}
  - {at: [4, 0], team: 2, lives: 1}
  - {at: [4, 4], team: 2, lives: 1}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
  - {player: 2, from: 1, to: 2, hold: [action]}
expect:
  - {seconds: 1, result: null}
  - {seconds: 2, players: [{kills: 1}, {kills: 1}, {}, {}], result: {team: 1, seconds: 1.05}}
