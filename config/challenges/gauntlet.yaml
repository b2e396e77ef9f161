# yaml-language-server: $schema=../rules.schema.json
mode: arrows
version: 1
name: The gauntlet

arena:
  theme: desert
  map: |
    ...##.#####.####.####
    .....................
    ...################.#
    ####.####.#####.###.#
    ....................#
    #.###################
    #.##.#####.#####.####
    #....................
    ###################.#
    ###.#####.######.##.#
    ....................#
    #.###################
    #.##.######.#####....
    #....................
    #################....

players: {lives: 5, step_seconds: 0.3, shot_cooldown_seconds: 0.8}
extra_life: {every_seconds: 0}
round: {time_limit_seconds: 90}

challenge:
  order: 200
  text: Reach the far end, and do not shoot. Draw each turret's arrow, duck, and run while it reloads.
  goal: reach
  cells: [[19, 14]]
  player: {at: [0, 0], facing: right}
  pickups:
    - {at: [2, 0], kind: speed}
    - {at: [19, 3], kind: speed}
    - {at: [1, 6], kind: speed}
    - {at: [19, 9], kind: speed}
    - {at: [1, 12], kind: speed}
  extra_lives: [[1, 5], [1, 11]]
  bots:
    - {at: [20, 1], level: turret, facing: left}
    - {at: [0, 4], level: turret, facing: right}
    - {at: [20, 7], level: turret, facing: left}
    - {at: [0, 10], level: turret, facing: right}
    - {at: [20, 13], level: turret, facing: left}
  limits: {shots: 0}
  two_stars: {wounds: 2}
  three_stars: {wounds: 0, seconds: 36}
