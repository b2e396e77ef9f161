# yaml-language-server: $schema=../rules.schema.json
mode: paint
version: 1
name: First coat

arena:
  theme: slate
  map: |
    ##.......##
    #..^^.^^..#
    ...^...^...
    .#...#...#.
    ...^...^...
    #..^^.^^..#
    ##.......##

players:
  respawn_seconds: 3

round:
  time_limit_seconds: 90
  wipeout: never

challenge:
  order: 10
  text: Every step paints a cell. Paint 24, and keep off the spikes and the edge.
  goal: paint
  count: 24
  two_stars: {wounds: 0, seconds: 45}
  three_stars: {steps: 22, seconds: 30}
  together: true
  player:
    characters: [knight, archer]
    spawns: [[0, 2], [0, 4]]
    painted: [[0, 2], [0, 4]]
  rival:
    level: still
    characters: [knight, archer]
    spawns: [[5, 2], [5, 4]]
