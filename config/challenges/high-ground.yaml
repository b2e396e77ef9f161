# yaml-language-server: $schema=../rules.schema.json
# A hill that moves between three places, against two rivals who also fight each other.

mode: arrows
version: 1
name: High ground

arena:
  theme: desert
  map: |
    S......#.#......S
    ..#...........#..
    ..HH..#...#..HH..
    ..HH.........HH..
    .#.....###.....#.
    ....#.......#....
    .......HHH.......
    .##....HHH....##.
    .....#.....#.....
    ........S........

players: {lives: 2, respawn_seconds: 3, spawn_shield_seconds: 1}
extra_life: {every_seconds: 0}
hill: {seconds_to_win: 15, move_every_seconds: 10}
round: {time_limit_seconds: 90}

challenge:
  order: 120
  text: Hold the hill for 15 seconds in all. It counts only while you are alone on it, and it moves.
  goal: win
  player: {at: [8, 9], facing: up}
  bots:
    - {at: [0, 0], facing: right, level: easy}
    - {at: [16, 0], facing: left, level: easy}
  two_stars: {seconds: 45}
  three_stars: {seconds: 30, wounds: 1}
