# yaml-language-server: $schema=../rules.schema.json
# Four guards in four yards, and one arrow to spare.

mode: arrows
version: 1
name: Five arrows

arena:
  theme: meadow
  map: |
    .......#####.......
    .##.##.......##.##.
    .#...#.##.##.#...#.
    .......#...#.......
    ##.#####...#####.##
    ##...............##
    ##.#####...#####.##
    .......#...#.......
    .#...#.##.##.#...#.
    .##.##.......##.##.
    .......#####.......

teams: {count: 2}
extra_life: {every_seconds: 0}
round: {time_limit_seconds: 90}

challenge:
  order: 80
  text: Four guards, five arrows. Come at each from behind, and shoot only when you cannot miss.
  goal: win
  player: {at: [9, 6], facing: up}
  partner: {at: [9, 4], facing: down}
  bots:
    - {at: [0, 0], facing: right, level: patrol, lives: 1}
    - {at: [18, 10], facing: left, level: patrol, lives: 1}
    - {at: [15, 2], facing: down, level: classic, lives: 1}
    - {at: [3, 8], facing: up, level: classic, lives: 1}
  limits: {shots: 5}
  two_stars: {wounds: 0}
  three_stars: {shots: 4, seconds: 24}
