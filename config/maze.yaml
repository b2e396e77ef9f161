# yaml-language-server: $schema=rules.schema.json
# Maze: a race to five kills, through short corridors around an open hall.
# There are no dead ends, so whoever chases you can be met from behind.

mode: arrows
version: 1
name: Maze
description: A race to five kills, in a maze with no dead ends.

arena:
  map: |
    .....#.........#.....
    .###.#.###.###.#.###.
    .#.......#.#.......#.
    .#.##.##.....##.##.#.
    ...#...#.###.#...#...
    ##.#.#.........#.#.##
    .....#.#.....#.#.....
    .###...#.....#...###.
    .....#.#.....#.#.....
    ##.#.#.........#.#.##
    ...#...#.###.#...#...
    .#.##.##.....##.##.#.
    .#.......#.#.......#.
    .###.#.###.###.#.###.
    .....#.........#.....

players:
  lives: 2
  max_lives: 3
  step_seconds: 0.15
  respawn_seconds: 3
  spawn_shield_seconds: 1

bots:
  count: 3
  online_count: 3             # they give up their seats to people
  level: hard

round:
  respawn: always
  kill_limit: 5
  time_limit_seconds: 300     # if nobody has five by then, the most kills wins
  countdown_seconds: 2
