# yaml-language-server: $schema=../rules.schema.json
mode: paint
version: 1
name: Out of step

arena:
  theme: sandstone
  map: |
    #################
    #.#^....#.....#.#
    #.#.#.###^###.#.#
    #.#.#...^...#.#.#
    #.#####.#.#.#.#.#
    #^#...#.#.#.#.#.#
    #.#.#.#.#.#.#.#.#
    #...#...#.#.....#
    #################

players:
  respawn_seconds: 3

round:
  time_limit_seconds: 90
  wipeout: never

challenge:
  order: 40
  text: Bring both to their flags. Move them together, and let walls hold one back.
  goal: reach
  cells: [[7, 1], [15, 1]]
  two_stars: {seconds: 39}
  three_stars: {seconds: 33, wounds: 0}
  player:
    characters: [knight, archer]
    spawns: [[1, 7], [9, 7]]
  rival:
    level: still
    characters: [knight, archer]
    spawns: [[1, 1], [13, 5]]
