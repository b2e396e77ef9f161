# yaml-language-server: $schema=rules.schema.json
# Snow fort: the pickups are in the fort, and its gates are crates.
# The ring closes on the fort, so everyone ends up there. Three rounds take the cup.

mode: arrows
version: 1
name: Snow fort
description: Break into the fort before the ring closes on it. Three rounds take the cup.

arena:
  theme: snow
  map: |
    S...#....S....#...S
    ..#....x###x....#..
    .xx.............xx.
    ....##x##x##x##....
    #...#+.......+#...#
    ..#.x..#x.x#..x.#..
    .#..#..x...x..#..#.
    S#..x....+....x..#S
    .#..#..x...x..#..#.
    ..#.x..#x.x#..x.#..
    #...#+.......+#...#
    ....##x##x##x##....
    .xx.............xx.
    ..#....x###x....#..
    S...#....S....#...S

players:
  lives: 4
  max_lives: 5
  spawn_shield_seconds: 2

pickups:
  every_seconds: 3

bots:
  count: 3
  online_count: 4             # they give up their seats to people
  level: normal

round:
  respawn: never
  ghosts: true
  wins_needed: 3
  countdown_seconds: 2
  shrink_after_seconds: 10
