# yaml-language-server: $schema=../rules.schema.json
# Four waves, which come in from the corners: two that wander, and two that hunt.

mode: arrows
version: 1
name: Hold the line

arena:
  theme: snow
  map: |
    S....#.....#....S
    .................
    ..##...#.#...##..
    ..#...........#..
    .....#.....#.....
    ..#...........#..
    ..##...#.#...##..
    .................
    S....#.....#....S

players: {lives: 3}
extra_life: {every_seconds: 0}
waves: {first_bots: 1, cleverer_every: 2, breather_seconds: 3}
round: {time_limit_seconds: 120}

challenge:
  order: 130
  text: Beat four waves, each larger than the last. Between two, your wounds heal and the dead return.
  goal: waves
  count: 4
  player: {at: [7, 4], facing: left}
  partner: {at: [9, 4], facing: right}
  two_stars: {wounds: 2}
  three_stars: {wounds: 0, seconds: 50}
