# yaml-language-server: $schema=../rules.schema.json
# Slow arrows: two wide lanes in which to dodge them, and a narrow one in which to shoot them down.

mode: arrows
version: 1
name: Sidestep

arena:
  theme: snow
  map: |
    ##.................
    ...................
    ################.##
    ...................
    ...................
    ##.################
    ##.################
    ##.................
    ################.##
    ##############...##

players: {lives: 3, arrow_speed: 6, shot_cooldown_seconds: 2}
extra_life: {every_seconds: 0}
round: {time_limit_seconds: 90}

challenge:
  order: 110
  text: Reach the flag. These arrows are slow. Step out of their way, or shoot them down.
  goal: reach
  cells: [[14, 9]]
  player: {at: [0, 1], facing: right}
  bots:
    - {at: [18, 0], facing: left, level: turret, lives: 20}
    - {at: [18, 1], facing: left, level: turret, lives: 20}
    - {at: [0, 3], facing: right, level: turret, lives: 20}
    - {at: [0, 4], facing: right, level: turret, lives: 20}
    - {at: [18, 7], facing: left, level: turret, lives: 20}
  two_stars: {wounds: 1}
  three_stars: {wounds: 0, seconds: 18}
