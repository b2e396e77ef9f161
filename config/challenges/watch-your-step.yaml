# yaml-language-server: $schema=../rules.schema.json
mode: paint
version: 1
name: Watch your step

arena:
  theme: slate
  map: |
    ##.......##
    #...#.#...#
    ..#.....#..
    ....#.#....
    ..#.....#..
    #...#.#...#
    ##.......##

players:
  step_seconds: 1.2
  respawn_seconds: 4

round:
  time_limit_seconds: 120
  wipeout: never

challenge:
  order: 130
  text: Throw a snare three cells, to where a rival is already stepping. Catch three.
  goal: kills
  count: 3
  two_stars: {seconds: 90}
  three_stars: {seconds: 55, shots: 6}
  together: true
  player:
    characters: [trapper, trapper]
    spawns: [[1, 1], [1, 5]]
  rival:
    level: easy
    characters: [painter, runner]
    spawns: [[9, 1], [9, 5]]
