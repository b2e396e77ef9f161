# yaml-language-server: $schema=rules.schema.json
# Paint for four: two against two, and each player leads one character.
# Both of a team move at once, so the arena is a little larger.

mode: paint
version: 1
name: Paint for four
description: Two against two, and each player leads one character.

arena:
  width: 19
  height: 13
  theme: random

players:
  step_seconds: 0.75

teams:
  size: 2
