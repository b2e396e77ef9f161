# yaml-language-server: $schema=rules.schema.json
# Mayhem: pickups, crates and a closing ring, on a new arena in every round.
# Nobody comes back, and the ring sees to it that nobody waits long.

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
  lives: 4
  max_lives: 5
  spawn_shield_seconds: 2

pickups:
  every_seconds: 4
  in_crates_percent: 40

bots:
  count: 3
  online_count: 4             # they give up their seats to people
  level: normal

round:
  respawn: never
  countdown_seconds: 3
  shrink_after_seconds: 10
