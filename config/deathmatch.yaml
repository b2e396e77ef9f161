# yaml-language-server: $schema=rules.schema.json
# Deathmatch: one hit kills, and the dead are back in two seconds.
# Whoever has the most kills after three minutes wins.

mode: arrows
version: 1
name: Deathmatch
description: One hit kills, and the most kills in three minutes wins.

arena:
  obstacle_percent: 18

players:
  lives: 1
  max_lives: 2                # an extra life is armour for one hit
  shot_cooldown_seconds: 0.7
  respawn_seconds: 2
  spawn_shield_seconds: 1.5   # it drops when you shoot

extra_life:
  every_seconds: 15

bots:
  count: 5
  online_count: 4             # they give up their seats to people
  level: normal

round:
  respawn: always
  time_limit_seconds: 180
  countdown_seconds: 2
