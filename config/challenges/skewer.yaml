# yaml-language-server: $schema=../rules.schema.json
mode: arrows
version: 1
name: Skewer

arena:
  theme: desert
  map: |
    ##...............##
    #.......#x#.......#
    ........#.#........
    ......#x#x#x#......
    ....#x#.#.#.#x#....
    ....#.#.#.#.#.#....
    ....#.#.#.#.#.#....
    ....#.#.#.#.#.#....
    ....#.#.#.#.#.#....
    ....#.#.#.#.#.#....
    ....#x#.#.#.#x#....
    ......#x#x#x#......
    ........#.#........
    #.......#x#.......#
    ##.+...........+.##

extra_life: {every_seconds: 0}
pickups: {every_seconds: 4, kinds: [pierce], in_crates_percent: 0}
round: {time_limit_seconds: 90}

challenge:
  order: 90
  text: Seven in cages, and five arrows. Pierce goes through everything, so wait until they line up.
  goal: win
  player: {at: [16, 1], facing: down}
  pickups:
    - {at: [15, 14], kind: pierce}
  bots:  # The five that pace meet on the middle row every six seconds.
    - {at: [9, 2], level: still, lives: 1}
    - {at: [9, 12], level: still, lives: 1, facing: up}
    - {at: [5, 6], level: patrol, lives: 1, facing: down}
    - {at: [7, 8], level: patrol, lives: 1, facing: up}
    - {at: [9, 6], level: patrol, lives: 1, facing: down}
    - {at: [11, 6], level: patrol, lives: 1, facing: down}
    - {at: [13, 8], level: patrol, lives: 1, facing: up}
  limits: {shots: 5}
  two_stars: {shots: 3}
  three_stars: {shots: 2, seconds: 30}
