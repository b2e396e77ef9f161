# yaml-language-server: $schema=../rules.schema.json
# Two turrets face each other. Each of the four in the corners aims at the next.

mode: arrows
version: 1
name: Crossfire

arena:
  theme: snow
  map: |
    .................
    .#######.#######.
    .###.........###.
    .##...##.##...##.
    .#....#...#....#.
    .................
    .#....#...#....#.
    .##...##.##...##.
    .###.........###.
    .#######.#######.
    .................

extra_life: {every_seconds: 0}
round: {time_limit_seconds: 75}

challenge:
  order: 100
  text: Fire no arrow. Step into a turret's line and out again, so that it shoots another.
  goal: crossfire
  count: 8
  player: {at: [8, 8], facing: up}
  bots:
    - {at: [4, 5], facing: right, level: turret, lives: 1}
    - {at: [12, 5], facing: left, level: turret, lives: 1}
    - {at: [0, 0], facing: right, level: turret, lives: 3}
    - {at: [16, 0], facing: down, level: turret, lives: 3}
    - {at: [16, 10], facing: left, level: turret, lives: 3}
    - {at: [0, 10], facing: up, level: turret, lives: 3}
  limits: {shots: 0}
  two_stars: {wounds: 0}
  three_stars: {seconds: 18}
