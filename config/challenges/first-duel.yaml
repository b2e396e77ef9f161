# yaml-language-server: $schema=../rules.schema.json
# A rival that hunts you, and starts with more lives than you do.

mode: arrows
version: 1
name: The hunter

arena:
  theme: desert
  map: |
    ##.....#####.....##
    #..+.....#........#
    ...##.........##...
    ...#...#...#...#...
    .......#...#.......
    ..#......+......#..
    .......#...#.......
    ...#...#...#...#...
    ...##.........##...
    #..+.....#........#
    ##.....#####.....##

players: {lives: 2, max_lives: 6}
extra_life: {every_seconds: 15}
round: {time_limit_seconds: 120}

challenge:
  order: 150
  text: This one hunts you, and has six lives to your two. Fetch more, then shoot and step aside.
  goal: win
  player: {at: [0, 5], facing: right}
  bots:
    - {at: [18, 5], facing: left, level: easy, lives: 6}
  extra_lives: [[3, 1], [3, 9]]
  two_stars: {collected: 2, wounds: 2}
  three_stars: {wounds: 0, seconds: 25}
