# yaml-language-server: $schema=../rules.schema.json
mode: arrows
version: 1
name: Shoulder to shoulder

arena:
  theme: meadow
  map: |
    ##.....#.....#.....##
    #S..#...........#..S#
    ....#...##.##...#....
    .##.....#...#.....##.
    .S....#.......#....S.
    ...#..#...+...#..#...
    .S....#.......#....S.
    .##.....#...#.....##.
    ....#...##.##...#....
    #S..#...........#..S#
    ##.....#.....#.....##

players: {lives: 2, respawn_seconds: 3, spawn_shield_seconds: 1.5}
extra_life: {every_seconds: 0}
pickups: {every_seconds: 10, kinds: [shield, rapid]}
round: {respawn: always, time_limit_seconds: 90}
teams: {count: 2}

challenge:
  order: 140
  text: Your team-mate draws their arrows, and the dead return. Go round the side, and make ten kills.
  goal: kills
  count: 10
  player: {at: [1, 6], facing: right}
  partner: {at: [1, 9], facing: right}
  bots:
    - {at: [1, 4], level: normal, facing: right, lives: 4, team: 1}
    - {at: [19, 1], level: easy, facing: left}
    - {at: [19, 4], level: normal, facing: left}
    - {at: [19, 6], level: normal, facing: left}
    - {at: [19, 9], level: easy, facing: left}
  two_stars: {seconds: 75, wounds: 9}
  three_stars: {seconds: 65, wounds: 5}
