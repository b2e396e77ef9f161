# yaml-language-server: $schema=../rules.schema.json
mode: paint
version: 1
name: Two hearts

arena:
  theme: sandstone
  map: |
    #.......#.......#
    .................
    .................
    .................
    .................
    .................
    #.......#.......#
    ##.....###.....##

players:
  respawn_seconds: 3

round:
  time_limit_seconds: 120
  wipeout: never

challenge:
  order: 20
  text: Switch once for your other character, twice for both. Paint the two hearts.
  goal: shape
  cells: [
    [1, 1], [2, 1], [3, 1], [5, 1], [6, 1], [7, 1], [9, 1], [10, 1], [11, 1],
    [13, 1], [14, 1], [15, 1], [1, 2], [3, 2], [4, 2], [5, 2], [7, 2], [9, 2],
    [11, 2], [12, 2], [13, 2], [15, 2], [1, 3], [7, 3], [9, 3], [15, 3], [1, 4],
    [2, 4], [6, 4], [7, 4], [9, 4], [10, 4], [14, 4], [15, 4], [2, 5], [3, 5],
    [5, 5], [6, 5], [10, 5], [11, 5], [13, 5], [14, 5], [3, 6], [4, 6], [5, 6],
    [11, 6], [12, 6], [13, 6],
  ]
  two_stars: {seconds: 44}
  three_stars: {seconds: 32, stray: 0}
  together: true
  player:
    characters: [knight, archer]
    spawns: [[1, 1], [9, 1]]
    painted: [[1, 1], [9, 1]]
  rival:
    level: still
    characters: [knight, archer]
    spawns: [[4, 3], [12, 3]]
