# yaml-language-server: $schema=../rules.schema.json
mode: paint
version: 1
name: The old master

arena:
  theme: ice
  map: |
    ##.....#.....##
    #....^...^....#
    ...#.......#...
    ......#.#......
    .^.....^.....^.
    ......#.#......
    ...#.......#...
    #....^...^....#
    ##.....#.....##

round:
  time_limit_seconds: 90

challenge:
  order: 120
  text: The best rival there is, and it has a head start. Have more cells at the end, or down both at once.
  goal: win
  two_stars: {lead: 5}
  three_stars: {lead: 10, wounds: 0}
  together: true
  player:
    characters: [painter, archer]
    spawns: [[2, 2], [2, 6]]
    painted: [[2, 2], [2, 6]]
  rival:
    level: hard
    characters: [painter, archer]
    spawns: [[12, 2], [12, 6]]
    painted: [
      [11, 0], [12, 0], [12, 1], [13, 1], [12, 2], [13, 2], [14, 2], [13, 3], [14, 3],
      [14, 4], [13, 5], [14, 5], [12, 6], [13, 6], [14, 6], [12, 7], [13, 7], [11, 8],
      [12, 8],
    ]
