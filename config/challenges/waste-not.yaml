# yaml-language-server: $schema=../rules.schema.json
# A quiver of one: each target drops the arrow that hit it, and its own.

mode: arrows
version: 1
name: Waste not

arena:
  theme: meadow
  map: |
    .....#.....#.....
    .....#.....#.....
    .................
    ..##....#....##..
    .......###.......
    ..##....#....##..
    .................
    .....#.....#.....
    .....#.....#.....

players: {lives: 2, quiver: 1}
extra_life: {every_seconds: 0}
round: {time_limit_seconds: 60}

challenge:
  order: 50
  text: Beat all six with the one arrow that you have. Step on a spent arrow to pick it up.
  goal: win
  player: {at: [0, 4], facing: right}
  bots:
    - {at: [5, 4], level: still, lives: 1}
    - {at: [8, 0], level: still, lives: 1}
    - {at: [8, 8], level: still, lives: 1}
    - {at: [16, 2], facing: left, level: turret, lives: 1}
    - {at: [16, 6], facing: left, level: turret, lives: 1}
    - {at: [11, 4], facing: right, level: turret, lives: 1}
  two_stars: {wounds: 0}
  three_stars: {shots: 6, seconds: 16}
