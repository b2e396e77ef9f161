# yaml-language-server: $schema=rules.schema.json
# Three arrows: a duel in which every arrow can be dodged, and then belongs to whoever fetches it.
# The pillars stop a miss early, so it lies between the two of you.

mode: arrows
version: 1
name: Three arrows
description: A duel with three slow arrows each. Dodge theirs, and pick them up.

arena:
  theme: desert
  map: |
    ##.........##
    #S....#.....#
    ...#.....#...
    .............
    .#...#.#...#.
    .............
    ...#.....#...
    #.....#....S#
    ##.........##

players:
  arrow_speed: 10
  quiver: 3
  shot_cooldown_seconds: 0.6

extra_life:
  every_seconds: 0

bots:
  count: 1
  level: normal

round:
  respawn: never
  countdown_seconds: 3
  shrink_after_seconds: 75    # so that nobody can hide for ever
