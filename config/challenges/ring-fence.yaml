# yaml-language-server: $schema=../rules.schema.json
mode: paint
version: 1
name: Ring fence

arena:
  theme: sandstone
  map: |
    ...........
    ...........
    ..^.....^..
    ...........
    ..^.....^..
    ...........
    ...........

players:
  step_seconds: 0.6
  respawn_seconds: 60

territory:
  enclose: true

round:
  time_limit_seconds: 60
  wipeout: never

challenge:
  order: 60
  text: Close a loop of paint, and all inside it is yours, unless a rival stands there. Shoot them from the edge.
  goal: paint
  count: 60
  two_stars: {steps: 45}
  three_stars: {steps: 30, seconds: 28}
  together: true
  player:
    characters: [archer, knight]
    spawns: [[0, 0], [0, 6]]
    painted: [[0, 0], [0, 6]]
  rival:
    level: still
    characters: [knight, archer]
    spawns: [[4, 3], [6, 3]]
