# yaml-language-server: $schema=../rules.schema.json
mode: arrows
version: 1
name: Ambush

arena:
  theme: desert
  map: |
    ..xxxxx....#....xxxxx..
    ..#####.##.#.##.#####..
    ###...x..#...#..x...###
    ###.#.##.#x#x#.##.#.###
    ....#..x.......x..#....
    .####.##.##.##.##.####.
    .#.x...#.......#...x.#.
    .x.#.#.x..#.#..x.#.#.x.
    .#.x...#.......#...x.#.
    .####.##.##.##.##.####.
    ....#..x.......x..#....
    ###.#.##.#x#x#.##.#.###
    ###...x..#...#..x...###
    ..#####.##.#.##.#####..
    ..xxxxxxxxx#xxxxxxxxx..

players: {lives: 5}
extra_life: {every_seconds: 0}
pickups: {in_crates_percent: 0}
round: {time_limit_seconds: 120}
teams: {count: 2}

challenge:
  order: 160
  text: Six are breaking in through the crates. Go and meet the nearest, before the rest get through.
  goal: win
  player: {at: [11, 6], facing: up}
  partner: {at: [11, 8], facing: down}
  pickups:
    - {at: [11, 7], kind: shield}
    - {at: [9, 7], kind: pierce}
  extra_lives: [[13, 7]]
  bots:
    - {at: [0, 7], level: easy, lives: 1, facing: right}
    - {at: [22, 7], level: easy, lives: 1, facing: left}
    - {at: [0, 0], level: normal, lives: 1, facing: right}
    - {at: [22, 0], level: easy, lives: 2, facing: left}
    - {at: [0, 14], level: easy, lives: 2, facing: right}
    - {at: [22, 14], level: normal, lives: 2, facing: left}
  two_stars: {wounds: 3}
  three_stars: {wounds: 1, seconds: 45}
