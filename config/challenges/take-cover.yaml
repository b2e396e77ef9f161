# yaml-language-server: $schema=../rules.schema.json
# Three lanes, each with a turret at its end, and each with less cover than the last.

mode: arrows
version: 1
name: Take cover

arena:
  theme: desert
  map: |
    ...##.##.##.##.####
    ...................
    ...##.##.##.##.#.##
    ###############...#
    ####.###.###.###.##
    .................##
    ##.#.###.###.######
    #...###############
    ##.####.####.###...
    ##.................
    #######.####.###...

players: {lives: 8, max_lives: 10, shot_cooldown_seconds: 2}
extra_life: {every_seconds: 0}
round: {time_limit_seconds: 120}

challenge:
  order: 20
  text: Reach the flag. Let each turret see you, duck aside, and run while it reloads.
  goal: reach
  cells: [[18, 10]]
  player: {at: [1, 2], facing: right}
  partner: {at: [1, 0], facing: right}
  bots:
    - {at: [18, 1], facing: left, level: turret, lives: 5}
    - {at: [0, 5], facing: right, level: turret, lives: 5}
    - {at: [18, 9], facing: left, level: turret, lives: 5}
  extra_lives: [[16, 3], [2, 7]]
  two_stars: {wounds: 2}
  three_stars: {wounds: 0, seconds: 24}
