# The limit on picks does nothing once play has begun.
online: true
rules:
  mode: paint
  arena: {width: 7, height: 5, obstacle_percent: 0, trap_percent: 0}
  round: {pick_seconds: 1}
players:
  - {spawns: [[0, 0], [0, 4]]}
  - {spawns: [[6, 0], [6, 4]]}
expect:
  - {seconds: 3, result: null, players: [{at: [[0, 0], [0, 4]]}, {at: [[6, 0], [6, 4]]}]}
