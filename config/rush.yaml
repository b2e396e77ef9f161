# yaml-language-server: $schema=rules.schema.json
# Rush: one minute on a small arena, at well over twice the pace.
# The dead are soon back and a wipeout loses nothing but time, so only paint counts.

mode: paint
version: 1
name: Rush
description: One minute on a small arena, at well over twice the pace.

arena:
  width: 15
  height: 9
  obstacle_percent: 8
  trap_percent: 2
  theme: ice

players:
  step_seconds: 0.4
  respawn_seconds: 3
  spawn_shield_seconds: 1.5

round:
  time_limit_seconds: 60
  wipeout: never

characters:                   # quicker to strike, since their targets are quicker to leave
  knight: {seconds: 0.5, cooldown_seconds: 1}
  archer: {seconds: 0.6, cooldown_seconds: 2}
  bomber: {seconds: 0.4, cooldown_seconds: 4, fuse_seconds: 0.8}
  painter: {seconds: 0.4, cooldown_seconds: 2.4}
  runner: {seconds: 0.25, cooldown_seconds: 3.2}
  trapper: {seconds: 0.3, cooldown_seconds: 0.8}
