# One player's step makes no team-mate teeter, and one's death spends no team-mate's direction.
rules:
  mode: paint
  teams: {size: 2}
  arena: {width: 7, height: 5, obstacle_percent: 0, trap_percent: 0}
  players: {spawn_shield_seconds: 0}
players:
  - {spawns: [[1, 0]]}
  - {spawns: [[6, 0]]}
  - {spawns: [[0, 4]]}
  - {spawns: [[6, 4]]}
inputs:
  - {player: 1, from: 0, to: 3, hold: [right]}
  - {player: 3, from: 1, to: 1.05, hold: [left]}
expect:
  - {seconds: 3, players: [{at: [[4, 0]]}, {}, {at: [null]}, {}]}
