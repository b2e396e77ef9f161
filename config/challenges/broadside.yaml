# yaml-language-server: $schema=../rules.schema.json
mode: arrows
version: 1
name: Broadside

arena:
  theme: meadow
  map: |
    #...................#
    #...................#
    #...................#
    ###..###..#..###..###
    .....................
    ...#......+......#...
    .....................
    ###..###..#..###..###
    #...................#
    #...................#
    #...................#

extra_life: {every_seconds: 0}
pickups: {every_seconds: 3, kinds: [spread]}
round: {time_limit_seconds: 90}

challenge:
  order: 180
  text: Two ranks, and 16 shots. Take spread and fall in behind a rank, to hit all three at once.
  goal: win
  player: {at: [0, 5], facing: right}
  partner: {at: [20, 5], facing: left}
  pickups:
    - {at: [10, 5], kind: spread}
  bots:
    - {at: [2, 0], level: patrol, lives: 4, facing: right}
    - {at: [2, 1], level: patrol, lives: 4, facing: right}
    - {at: [2, 2], level: patrol, lives: 4, facing: right}
    - {at: [18, 8], level: patrol, lives: 4, facing: left}
    - {at: [18, 9], level: patrol, lives: 4, facing: left}
    - {at: [18, 10], level: patrol, lives: 4, facing: left}
  limits: {shots: 16}
  two_stars: {shots: 11, wounds: 1}
  three_stars: {shots: 8, wounds: 0, seconds: 45}
