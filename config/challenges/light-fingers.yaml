# yaml-language-server: $schema=../rules.schema.json
# Six patrols pace six streets. The doorways and yards between them are safe.

mode: arrows
version: 1
name: Light fingers

arena:
  theme: meadow
  map: |
    #.................#
    ..###.###.###.###..
    #.#.....#.#.....#.#
    #.###.###.###.###.#
    ...................
    #.##.####.####.##.#
    ...................
    #.###.###.###.###.#
    #.#.....#.#.....#.#
    ..###.###.###.###..
    #.................#

players: {lives: 2, max_lives: 3}
extra_life: {every_seconds: 0}
round: {time_limit_seconds: 90}

challenge:
  order: 60
  text: Take all six extra lives, and fire no arrow. A patrol sees only ahead, so walk behind it.
  goal: collect
  count: 6
  player: {at: [3, 8], facing: right}
  partner: {at: [15, 8], facing: left}
  bots:
    - {at: [4, 0], facing: right, level: patrol}
    - {at: [15, 4], facing: left, level: patrol}
    - {at: [3, 6], facing: right, level: patrol}
    - {at: [14, 10], facing: left, level: patrol}
    - {at: [1, 2], facing: down, level: patrol}
    - {at: [17, 8], facing: up, level: patrol}
  extra_lives: [[3, 2], [15, 2], [18, 1], [9, 5], [0, 9], [11, 8]]
  limits: {shots: 0, wounds: 4}
  two_stars: {wounds: 1}
  three_stars: {wounds: 0, seconds: 26}
