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
    #.....HHHHH.....#
    #..#..HHHHH..#..#
    ......HHHHH......
    .................
    ....#.......#....
    ........#........
    .HHHHH.....HHHHH.
    .HHHHH.....HHHHH.
    #HHHHH..#..HHHHH#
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
  move_every_seconds: 12

round:
  time_limit_seconds: 120

characters:                   # quicker, and with reaches that fit a hill
  knight: {seconds: 0.55, cooldown_seconds: 2.5}
  archer: {seconds: 0.55, cooldown_seconds: 2}
  bomber: {reach: 2, seconds: 0.5, cooldown_seconds: 5, fuse_seconds: 1}
  painter: {seconds: 0.5, cooldown_seconds: 2.5}
  runner: {reach: 3, seconds: 0.3, cooldown_seconds: 2}
  trapper: {reach: 2, seconds: 0.35, cooldown_seconds: 1.5}
