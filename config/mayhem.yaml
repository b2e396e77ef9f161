# yaml-language-server: $schema=rules.schema.json
# Mayhem: pickups, crates and a closing ring, on a new arena in every round.
# The dead are ghosts, and the ring sees to it that nobody waits long.

mode: arrows
version: 1
name: Mayhem
description: Pickups, crates and a closing ring. The last one standing wins.

arena:
  width: 21
  height: 15
  obstacle_percent: 12
  crate_percent: 14
  theme: random

players:
  lives: 8
  max_lives: 9
  shot_cooldown_seconds: 1.2
  spawn_shield_seconds: 2

extra_life:
  every_seconds: 5

pickups:
  every_seconds: 4
  in_crates_percent: 40

bots:
  count: 3
  online_count: 4             # they give up their seats to people
  level: normal

round:
  respawn: never
  ghosts: true
  countdown_seconds: 2
  shrink_after_seconds: 25
  shrink_every_seconds: 5
