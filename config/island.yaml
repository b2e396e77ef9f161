# yaml-language-server: $schema=rules.schema.json
# Island: a ragged coast of traps, rocks for cover, and a lagoon in the middle.
# The causeways are the short way across, but leave little room to dodge.

mode: paint
version: 1
name: Island
description: A coast of traps, and causeways across a lagoon.

arena:
  theme: sandstone
  map: |
    ^^^^.....^^...^^^
    ^^.............^^
    ^...##......#...^
    ....#.......#....
    ......^^.^^......
    ^..#.........#..^
    ......^^.^^......
    ....#.......#....
    ^...#......##...^
    ^^.............^^
    ^^^...^^.....^^^^

players:
  step_seconds: 0.8
  respawn_seconds: 8

round:
  time_limit_seconds: 150
