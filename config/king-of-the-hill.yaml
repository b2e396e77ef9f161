# yaml-language-server: $schema=rules.schema.json
# King of the hill: eight fight for a hill that moves between four courts.
# It counts only while you are alone on it, and the dead are soon back.

mode: arrows
version: 1
name: King of the hill
description: Eight fight for a hill that moves. Stand on it alone for 10 seconds in all.

arena:
  map: |
    ....S....#....S....
    ..#.....###.....#..
    .##...#.....#...##.
    ........HHH........
    S...#...HHH...#...S
    ..#....#...#....#..
    ....HH.......HH....
    ##..HH...#...HH..##
    ....HH.......HH....
    ..#....#...#....#..
    S...#...HHH...#...S
    ........HHH........
    .##...#.....#...##.
    ..#.....###.....#..
    ....S....#....S....

players:
  lives: 2
  max_lives: 3
  respawn_seconds: 4
  spawn_shield_seconds: 2

hill:
  seconds_to_win: 10
  move_every_seconds: 15

bots:
  count: 7
  online_count: 7             # they give up their seats to people
  level: normal

round:
  time_limit_seconds: 180     # then the longest on the hill wins
  countdown_seconds: 2
