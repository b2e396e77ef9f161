# yaml-language-server: $schema=../rules.schema.json
mode: paint
version: 1
name: Seven islands

arena:
  theme: sandstone
  map: |
    ###^^.^^^.^^^.^^###
    #^^^...^...^...^^^#
    ^^^^^.^^^.^^^.^^^^^
    ^.^^^^^^###^^^^^^.^
    ...#...........#...
    ^.^^^^^^^^^^^^^^^.^
    ^^^^^^^.^^^.^^^^^^^
    #^^^^^...^...^^^^^#
    ###^^^^.^^^.^^^^###

players:
  respawn_seconds: 3

characters:
  bomber: {cooldown_seconds: 5}

round:
  time_limit_seconds: 90
  wipeout: never

challenge:
  order: 80
  text: A bomb flies three cells and paints a cross. Paint every island with nine.
  goal: shape
  limits: {shots: 9}
  cells: [
    [5, 0], [9, 0], [13, 0], [4, 1], [5, 1], [6, 1], [8, 1], [9, 1], [10, 1], [12, 1],
    [13, 1], [14, 1], [5, 2], [9, 2], [13, 2], [1, 3], [17, 3], [0, 4], [1, 4],
    [2, 4], [16, 4], [17, 4], [18, 4], [1, 5], [17, 5], [7, 6], [11, 6], [6, 7],
    [8, 7], [10, 7], [11, 7], [12, 7], [7, 8], [11, 8],
  ]
  two_stars: {shots: 7, seconds: 45}
  three_stars: {seconds: 30, wounds: 0}
  together: true
  player:
    characters: [bomber, bomber]
    spawns: [[7, 4], [11, 4]]
  rival:
    level: still
    characters: [knight, archer]
    spawns: [[9, 1], [7, 7]]
