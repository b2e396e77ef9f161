# yaml-language-server: $schema=../rules.schema.json
mode: paint
version: 1
name: Sword and bow

arena:
  theme: slate
  map: |
    ##.....##....##
    ....#......#..#
    ..#...#...#.#..
    ..#.#......^...
    #########......
    ....#....^^^^^.
    ..#...#..^...^.
    ..#.#....^...^.
    ##.....##^^^^^#

players:
  respawn_seconds: 20

round:
  time_limit_seconds: 90

challenge:
  order: 30
  text: Hold action, press a direction. Swords cut round corners. Down both at once.
  goal: win
  two_stars: {wounds: 0, seconds: 50}
  three_stars: {shots: 2, seconds: 34}
  together: true
  player:
    characters: [knight, archer]
    spawns: [[0, 1], [0, 6]]
    painted: [[0, 1], [0, 6]]
  rival:
    level: still
    characters: [painter, runner]
    spawns: [[11, 2], [12, 7]]
    painted: [
      [4, 0], [5, 0], [6, 0], [9, 0], [10, 0], [11, 0], [12, 0], [5, 1], [6, 1],
      [7, 1], [8, 1], [9, 1], [10, 1], [12, 1], [13, 1], [4, 2], [5, 2], [7, 2],
      [8, 2], [9, 2], [11, 2], [13, 2], [14, 2], [5, 3], [6, 3], [7, 3], [8, 3],
      [9, 3], [10, 3], [12, 3], [13, 3], [14, 3], [9, 4], [10, 4], [11, 4], [12, 4],
      [13, 4], [14, 4], [5, 5], [6, 5], [7, 5], [8, 5], [14, 5], [4, 6], [5, 6],
      [7, 6], [8, 6], [10, 6], [11, 6], [12, 6], [14, 6], [5, 7], [6, 7], [7, 7],
      [8, 7], [10, 7], [11, 7], [12, 7], [14, 7], [4, 8], [5, 8], [6, 8],
    ]
