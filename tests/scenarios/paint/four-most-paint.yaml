# A team's paint is that of both its players.
rules:
  mode: paint
  teams: {size: 2}
  arena: {width: 7, height: 5, obstacle_percent: 0, trap_percent: 0}
  players: {spawn_shield_seconds: 0}
  round: {time_limit_seconds: 2}
players:
  - {spawns: [[0, 0]]}
  - {spawns: [[6, 0]]}
  - {spawns: [[0, 4]]}
  - {spawns: [[6, 4]]}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [right]}
  - {player: 2, from: 0, to: 0.05, hold: [left]}
  - {player: 3, from: 0, to: 0.05, hold: [right]}
expect:
  - {seconds: 2, result: {winner: null, team: 1}, players: [{cells: 2}, {cells: 1}, {}, {}]}
