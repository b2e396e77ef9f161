# yaml-language-server: $schema=rules.schema.json
# Waves: one to four people hold a ruined keep against more and cleverer bots.
# Between two waves the dead return and the living are healed.

mode: arrows
version: 1
name: Waves
description: One to four together against waves of bots, each larger than the last.

arena:
  theme: snow
  map: |
    S........S........S
    ...#...........#...
    ..##..##...##..##..
    ......#.....#......
    ........+.+........
    .#..#.........#..#.
    S...#...#.#...#...S
    .#..#.........#..#.
    ........+.+........
    ......#.....#......
    ..##..##...##..##..
    ...#...........#...
    S........S........S

players:
  lives: 6
  max_lives: 7
  shot_cooldown_seconds: 0.8
  spawn_shield_seconds: 1

pickups:
  every_seconds: 12

waves:
  first_bots: 1
  first_level: easy
  cleverer_every: 8
  breather_seconds: 7

bots:
  level: normal

round:
  countdown_seconds: 2
