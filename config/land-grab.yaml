# yaml-language-server: $schema=rules.schema.json
# Land grab: draw a loop of paint, and all that lies inside it is yours, their paint too.
# An opponent who stands in a loop spoils it. Your own paint is the quick way to the next one.

mode: paint
version: 1
name: Land grab
description: Draw a loop of paint, and all inside it is yours.

arena:
  theme: sandstone
  map: |
    ###...............###
    #...................#
    #....#.........#....#
    .....................
    .....................
    .....................
    ..........#..........
    .....................
    .....................
    .....................
    #....#.........#....#
    #...................#
    ###...............###

players:
  step_seconds: 0.4
  respawn_seconds: 3
  spawn_shield_seconds: 1.5
  queue_commands: true

territory:
  enclose: true
  home_speed_percent: 160

round:
  time_limit_seconds: 60
  wipeout: never

characters:                   # quicker to strike, since their targets are quicker to leave
  knight: {seconds: 0.5, cooldown_seconds: 1}
  archer: {seconds: 0.6, cooldown_seconds: 2}
  bomber: {seconds: 0.4, cooldown_seconds: 4, fuse_seconds: 0.8}
  painter: {seconds: 0.4, cooldown_seconds: 2.4}
  runner: {seconds: 0.25, cooldown_seconds: 3.2}
  trapper: {seconds: 0.3, cooldown_seconds: 0.8}
