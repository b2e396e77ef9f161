# A dead player does not take over its team-mate's character, and leads its own once it is back.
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
  - {player: 3, from: 0, to: 0.05, hold: [left]}
  - {player: 3, from: 2, to: 4, hold: [right]}
  - {player: 3, from: 12, to: 12.05, hold: [up]}
expect:
  - {seconds: 5, result: null, players: [{at: [[0, 0]]}, {}, {at: [null], selected: []}, {}]}
  - {seconds: 13, players: [{at: [[0, 0]]}, {}, {at: [[0, 3]], selected: [2]}, {}]}
