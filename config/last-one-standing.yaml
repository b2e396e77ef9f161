# yaml-language-server: $schema=rules.schema.json
# Last one standing: eight fighters with three lives each. Only a ghost's kill brings one back.
# Let the others thin each other out, or go for an extra life and be seen.

mode: arrows
version: 1
name: Last one standing
description: Eight fighters with three lives each. The dead shoot on as ghosts.

arena:
  width: 27
  height: 17
  obstacle_percent: 16

players:
  lives: 3
  max_lives: 5
  spawn_shield_seconds: 2     # time to find yourself in the crowd

extra_life:
  every_seconds: 10

bots:
  count: 7
  online_count: 7             # they give up their seats to people
  level: normal

round:
  respawn: never
  ghosts: true
  time_limit_seconds: 300     # so that hiding cannot win: then the most kills does
  countdown_seconds: 2
