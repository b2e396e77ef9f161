# yaml-language-server: $schema=../rules.schema.json
mode: paint
version: 1
name: Black ice

arena:
  theme: ice
  map: |
    .#.......#...
    .#.###...#.#.
    .#.###.###.#.
    .......#.....
    #..#.#.#.#..#
    .....#.......
    .#.###.###.#.
    .#.#...###.#.
    ...#.......#.

players:
  step_seconds: 1.5
  respawn_seconds: 3

characters:
  runner: {reach: 12, cooldown_seconds: 0}

round:
  time_limit_seconds: 75
  wipeout: never

challenge:
  order: 50
  text: Here a dash slides until something stops it, and walking is slow. Paint all the ice in time.
  goal: paint
  count: 75
  two_stars: {seconds: 45}
  three_stars: {seconds: 28, steps: 0}
  together: true
  player:
    characters: [runner, runner]
    spawns: [[0, 0], [12, 8]]
    painted: [[0, 0], [12, 8]]
  rival:
    level: still
    characters: [knight, archer]
    spawns: [[1, 4], [11, 4]]
