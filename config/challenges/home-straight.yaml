# yaml-language-server: $schema=../rules.schema.json
mode: paint
version: 1
name: Home straight

arena:
  theme: slate
  map: |
    ...............
    ...............
    ...............
    .......#.......
    .....#...#.....
    ...............
    ...............

players:
  step_seconds: 2

territory:
  home_speed_percent: 500

round:
  time_limit_seconds: 26
  wipeout: never

challenge:
  order: 90
  text: Steps onto your own paint are five times as quick. The straight way to the flag is too slow.
  goal: reach
  cells: [[14, 3]]
  two_stars: {seconds: 19}
  three_stars: {seconds: 15.5}
  player:
    characters: [knight, archer]
    spawns: [[0, 3], [0, 4]]
    painted: [
      [2, 0], [3, 0], [4, 0], [5, 0], [9, 0], [10, 0], [11, 0], [12, 0], [2, 1],
      [5, 1], [9, 1], [12, 1], [2, 2], [5, 2], [6, 2], [8, 2], [9, 2], [12, 2],
      [13, 2], [0, 3], [1, 3], [2, 3], [0, 4], [13, 4], [0, 5], [13, 5], [0, 6],
      [1, 6], [2, 6], [3, 6], [4, 6], [7, 6], [8, 6], [9, 6], [10, 6], [11, 6],
      [12, 6], [13, 6],
    ]
  rival:
    level: still
    characters: [knight, archer]
    spawns: [[7, 0], [7, 4]]
