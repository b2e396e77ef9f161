# yaml-language-server: $schema=../rules.schema.json
# Walking and shooting, with nothing that shoots back.

mode: arrows
version: 1
name: Target practice

arena:
  theme: meadow
  map: |
    #.................#
    ...................
    ################...
    #..............#...
    ...............#...
    ...#########...#...
    ...#...........#...
    ...#..........##...
    ...#############...
    ...................
    #.................#

extra_life: {every_seconds: 0}
round: {time_limit_seconds: 120}

challenge:
  order: 10
  text: Arrows fly the way you last walked. Shoot all six targets; the last has three lives.
  goal: win
  player: {at: [1, 1], facing: right}
  partner: {at: [1, 0], facing: right}
  bots:
    - {at: [8, 1], facing: left, level: still, lives: 1}
    - {at: [17, 7], facing: up, level: still, lives: 1}
    - {at: [7, 10], facing: right, level: still, lives: 1}
    - {at: [1, 4], facing: down, level: still, lives: 1}
    - {at: [13, 3], facing: left, level: still, lives: 1}
    - {at: [4, 7], facing: right, level: still, lives: 3}
  two_stars: {seconds: 45}
  three_stars: {seconds: 22, shots: 8}
