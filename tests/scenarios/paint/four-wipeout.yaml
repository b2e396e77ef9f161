# A team whose two players are both dead loses, and the other team wins as a team.
rules:
  mode: paint
  teams: {size: 2}
  arena: {width: 7, height: 5, obstacle_percent: 0, trap_percent: 0}
  players: {spawn_shield_seconds: 0}
players:
  - {spawns: [[0, 0]]}
  - {spawns: [[6, 0]]}
  - {spawns: [[0, 4]]}
  - {spawns: [[6, 4]]}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [up]}
  - {player: 3, from: 1, to: 1.05, hold: [down]}
expect:
  - {seconds: 1.95, result: null}
  - {seconds: 2, result: {winner: null, team: 2, seconds: 2}}
