# yaml-language-server: $schema=../rules.schema.json
# Every target stands on, or crosses, one of the four lines from the middle.

mode: arrows
version: 1
name: Stand your ground

arena:
  theme: snow
  map: |
    #####.....#####
    ###.........###
    ##..##...##..##
    #...#.....#...#
    ......#.#......
    ...............
    ......#.#......
    #...#.....#...#
    ##..##...##..##
    ###.........###
    #####.....#####

extra_life: {every_seconds: 0}
round: {time_limit_seconds: 120}

challenge:
  order: 30
  text: Turn on the spot and shoot. All seven come into line, and you have only 12 steps.
  goal: win
  player: {at: [7, 5], facing: up}
  bots:
    - {at: [7, 3], facing: down, level: still, lives: 1}
    - {at: [4, 5], facing: right, level: still, lives: 2}
    - {at: [10, 5], facing: left, level: still, lives: 2}
    - {at: [3, 1], facing: right, level: patrol, lives: 1}
    - {at: [12, 2], facing: down, level: patrol, lives: 1}
    - {at: [11, 9], facing: left, level: patrol, lives: 1}
    - {at: [2, 8], facing: up, level: patrol, lives: 1}
  limits: {steps: 12}
  two_stars: {steps: 0}
  three_stars: {seconds: 25, shots: 10}
