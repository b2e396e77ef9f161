# yaml-language-server: $schema=rules.schema.json
# Three arrows: a duel in which every arrow can be dodged, and then belongs to whoever fetches it.
# A miss lands behind its target, so a wild shot arms the other side.

mode: arrows
version: 1
name: Three arrows
description: A duel with three slow arrows each. Dodge theirs, and pick them up.

arena:
  theme: desert
  map: |
    ##......#......##
    #S..............#
    ....#.......#....
    .......#.#.......
    ..#...........#..
    .....#..+..#.....
    ..#...........#..
    .......#.#.......
    ....#.......#....
    #..............S#
    ##......#......##

players:
  lives: 4
  arrow_speed: 8
  quiver: 3

extra_life:
  every_seconds: 15           # in the middle, so that it costs something to run away

bots:
  count: 1
  level: normal

round:
  respawn: never
  ghosts: true
  countdown_seconds: 2
  shrink_after_seconds: 60
  shrink_every_seconds: 8
