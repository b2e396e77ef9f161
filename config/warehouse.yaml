# yaml-language-server: $schema=rules.schema.json
# Warehouse: everyone starts in a bay that is shut with crates, and shoots a way out.
# Half of the crates hold a pickup, and the aisles open up as the round goes on.

mode: arrows
version: 1
name: Warehouse
description: Shoot your way through the crates. A race to seven kills.

arena:
  theme: desert
  map: |
    S..#....x.S.x....#..S
    ...x.xx.#...#.xx.x...
    #x##.xx.##x##.xx.##x#
    .....#.........#.....
    .xx.xx.x#x.x#x.xx.xx.
    x#..+..x.....x..+..#x
    S.x.#x.#..+..#.x#.x.S
    x#..+..x.....x..+..#x
    .xx.xx.x#x.x#x.xx.xx.
    .....#.........#.....
    #x##.xx.##x##.xx.##x#
    ...x.xx.#...#.xx.x...
    S..#....x.S.x....#..S

players:
  lives: 2
  max_lives: 3
  shot_cooldown_seconds: 0.7
  respawn_seconds: 2
  spawn_shield_seconds: 1.5

pickups:
  every_seconds: 10
  in_crates_percent: 50

bots:
  count: 3
  online_count: 4             # they give up their seats to people
  level: normal

round:
  respawn: always
  kill_limit: 7
  time_limit_seconds: 240     # if nobody has seven by then, the most kills wins
  countdown_seconds: 2
