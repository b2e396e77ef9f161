# yaml-language-server: $schema=../rules.schema.json
mode: arrows
version: 1
name: Eye of the storm

arena:
  theme: snow
  map: |
    .................
    .................
    ..###.##x##.###..
    ..#...........#..
    ..#.#x##.##x#.#..
    ....x.......x....
    ..#.#.#x#x#.#.#..
    ..#.#.x...x.#.#..
    ..x...#...#...x..
    ..#.#.x...x.#.#..
    ..#.#.#x#x#.#.#..
    ....x.......x....
    ..#.#x##.##x#.#..
    ..#...........#..
    ..###.##x##.###..
    .................
    .................

players: {lives: 5}
extra_life: {every_seconds: 0}
pickups: {in_crates_percent: 0}
round: {time_limit_seconds: 39, shrink_after_seconds: 4, shrink_every_seconds: 4.5}
teams: {count: 4}

challenge:
  order: 70
  text: The ring closes on you and on three rival teams. Work your way inwards, and be alive at the end.
  goal: survive
  player: {at: [7, 16], facing: up}
  partner: {at: [9, 16], facing: up}
  extra_lives: [[8, 8]]
  bots:
    - {at: [0, 0], level: easy, team: 2}
    - {at: [0, 8], level: easy, team: 3}
    - {at: [16, 0], level: easy, team: 4}
    - {at: [16, 8], level: easy, team: 2}
    - {at: [8, 0], level: easy, team: 3}
  two_stars: {wounds: 3}
  three_stars: {wounds: 2, kills: 3}
