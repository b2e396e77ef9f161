# yaml-language-server: $schema=rules.schema.json
# Paint the hill: two against two, for a hill that moves between three places.
# A team holds it while more than half of it has their paint, wherever they stand.

mode: paint
version: 1
name: Paint the hill
description: Two against two. Keep your paint on more than half of a moving hill.

arena:
  theme: slate
  map: |
    ###...........###
    #......HHH......#
    #...#..HHH..#...#
    .......HHH.......
    .................
    ......#...#......
    .................
    ..HHH.......HHH..
    ..HHH...#...HHH..
    #.HHH.......HHH.#
    #...............#

players:
  step_seconds: 0.5
  respawn_seconds: 4
  spawn_shield_seconds: 1.5
  queue_commands: true

teams:
  size: 2

hill:
  seconds_to_win: 30
  move_every_seconds: 15

round:
  time_limit_seconds: 120

characters:                   # quicker to strike, since their targets are quicker to leave
  knight: {seconds: 0.6, cooldown_seconds: 1.2}
  archer: {seconds: 0.7, cooldown_seconds: 2.5}
  bomber: {seconds: 0.5, cooldown_seconds: 5, fuse_seconds: 1}
  painter: {seconds: 0.5, cooldown_seconds: 3}
  runner: {seconds: 0.3, cooldown_seconds: 4}
  trapper: {seconds: 0.35, cooldown_seconds: 1}
