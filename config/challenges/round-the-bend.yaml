# yaml-language-server: $schema=../rules.schema.json
mode: arrows
version: 1
name: Round the bend

arena:
  theme: snow
  map: |
    ##..####.############
    #...####.####.......#
    ....####.#######.####
    ...................##
    ..+.#################
    ....#######.....#####
    ....#########.#######
    .....................
    ..+.###############.#
    ....###############.#
    ..+.#################
    ...................##
    ....######.#####.####
    #...######.####...###
    ##..######.##########

extra_life: {every_seconds: 0}
pickups: {every_seconds: 3, kinds: [corner]}
round: {time_limit_seconds: 90}

challenge:
  order: 170
  text: The snow is deep, and you have 60 steps. Each corner pickup bends one arrow to whoever it passes.
  goal: win
  player: {at: [0, 7], facing: right}
  pickups:
    - {at: [2, 4], kind: corner}
    - {at: [2, 8], kind: corner}
    - {at: [2, 10], kind: corner}
  bots:
    - {at: [8, 0], level: turret, lives: 1}
    - {at: [13, 1], level: patrol, lives: 1, facing: right}
    - {at: [15, 5], level: patrol, lives: 1, facing: left}
    - {at: [19, 9], level: turret, lives: 1, facing: up}
    - {at: [10, 14], level: turret, lives: 1, facing: up}
    - {at: [15, 13], level: patrol, lives: 1, facing: right}
  limits: {steps: 60}
  two_stars: {steps: 42}
  three_stars: {steps: 30, shots: 6}
