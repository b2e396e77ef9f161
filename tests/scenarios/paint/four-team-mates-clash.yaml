# Team-mates who step for one cell both stay, and neither's attack hurts the other.
rules:
  mode: paint
  teams: {size: 2}
  arena: {width: 7, height: 5, obstacle_percent: 0, trap_percent: 0}
  players: {spawn_shield_seconds: 0}
players:
  - {characters: [archer], spawns: [[0, 0]]}
  - {spawns: [[6, 3]]}
  - {spawns: [[2, 0]]}
  - {spawns: [[6, 4]]}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [right]}
  - {player: 3, from: 0, to: 0.05, hold: [left]}
  - {player: 1, from: 1, to: 1.05, hold: [right, action]}
expect:
  - {seconds: 3, players: [{at: [[0, 0]], cells: 0}, {}, {at: [[2, 0]]}, {}]}
