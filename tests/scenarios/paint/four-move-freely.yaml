# Each of four leads one character, and is free while its team-mate steps. Switch does nothing.
rules:
  mode: paint
  teams: {size: 2}
  arena: {width: 7, height: 5, obstacle_percent: 0, trap_percent: 0}
  players: {spawn_shield_seconds: 0}
players:
  - {team: 1, spawns: [[0, 0]]}
  - {team: 2, spawns: [[6, 0]]}
  - {team: 1, spawns: [[0, 4]]}
  - {team: 2, spawns: [[6, 4]]}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [right, switch]}
  - {player: 3, from: 0.5, to: 0.55, hold: [up]}
expect:
  - seconds: 1
    players:
      - {team: 1, selected: [1], at: [[1, 0]], cells: 1}
      - {team: 2, selected: [1], at: [[6, 0]], cells: 0}
      - {team: 1, selected: [2], cells: 1}
      - {team: 2, selected: [2], at: [[6, 4]]}
  - {seconds: 1.5, map: [".1.....", ".......", ".......", "1......", "......."]}
