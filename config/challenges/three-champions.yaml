# yaml-language-server: $schema=../rules.schema.json
mode: arrows
version: 1
name: Three champions

arena:
  theme: snow
  map: |
    .xxxxxxxxxxxxxxxxxxx#
    ###################x#
    #xxxxxxxx.#.#######x#
    #x#########.#######x#
    #...................#
    ...##...#...#...##...
    ...#.............#...
    ......#...+...#......
    .#....#..#.#..#....#.
    .+.................+.
    ...#....#...#....#...
    ...##...#...#...##...
    #.........#.........#
    ##....#.......#....##
    ####.............####

players: {lives: 5}
extra_life: {every_seconds: 8}
pickups: {in_crates_percent: 0}
round: {time_limit_seconds: 120}
teams: {count: 2}

challenge:
  order: 190
  text: Three hard bots. Beat each before the next digs its way out, and never run straight for long.
  goal: win
  player: {at: [10, 14], facing: up}
  pickups:
    - {at: [4, 14], kind: shield}
    - {at: [16, 14], kind: shield}
  bots:
    - {at: [11, 2], level: hard, lives: 2}
    - {at: [9, 2], level: hard, lives: 2, facing: left}
    - {at: [0, 0], level: hard, lives: 3, facing: right}
  two_stars: {wounds: 4}
  three_stars: {wounds: 2, seconds: 60}
