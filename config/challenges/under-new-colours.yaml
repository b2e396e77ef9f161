# yaml-language-server: $schema=../rules.schema.json
mode: paint
version: 1
name: Under new colours

arena:
  theme: slate
  map: |
    ##.........##
    #...........#
    ...#..^..#...
    .............
    ...#..^..#...
    #...........#
    ##.........##

characters:
  painter: {cooldown_seconds: 4}

round:
  time_limit_seconds: 60

challenge:
  order: 110
  text: The whole hall is theirs. Splash along the rows, and be ahead at the end.
  goal: win
  two_stars: {lead: 12}
  three_stars: {lead: 25, wounds: 0}
  together: true
  player:
    characters: [painter, painter]
    spawns: [[1, 1], [1, 5]]
    painted: [[1, 1], [1, 5]]
  rival:
    level: easy
    characters: [knight, trapper]
    spawns: [[11, 1], [11, 5]]
    painted: [
      [2, 0], [3, 0], [4, 0], [5, 0], [6, 0], [7, 0], [8, 0], [9, 0], [10, 0],
      [2, 1], [3, 1], [4, 1], [5, 1], [6, 1], [7, 1], [8, 1], [9, 1], [10, 1],
      [11, 1], [0, 2], [1, 2], [2, 2], [4, 2], [5, 2], [7, 2], [8, 2], [10, 2],
      [11, 2], [12, 2], [0, 3], [1, 3], [2, 3], [3, 3], [4, 3], [5, 3], [6, 3],
      [7, 3], [8, 3], [9, 3], [10, 3], [11, 3], [12, 3], [0, 4], [1, 4], [2, 4],
      [4, 4], [5, 4], [7, 4], [8, 4], [10, 4], [11, 4], [12, 4], [2, 5], [3, 5],
      [4, 5], [5, 5], [6, 5], [7, 5], [8, 5], [9, 5], [10, 5], [11, 5], [2, 6],
      [3, 6], [4, 6], [5, 6], [6, 6], [7, 6], [8, 6], [9, 6], [10, 6],
    ]
