# yaml-language-server: $schema=rules.schema.json
# Team cup: two teams, the dead are ghosts, and the first team to win three rounds takes the cup.
# A team-mate stops your arrow, so spread out.

mode: arrows
version: 1
name: Team cup
description: Two teams, and the dead are ghosts. The first to win three rounds takes the cup.

arena:
  width: 25
  height: 15
  obstacle_percent: 20

players:
  lives: 5
  max_lives: 6
  spawn_shield_seconds: 1

extra_life:
  every_seconds: 10

bots:
  count: 5
  online_count: 5             # they give up their seats to people
  level: normal

round:
  respawn: never
  ghosts: true
  time_limit_seconds: 120     # so that hiding cannot win: then the most kills does
  wins_needed: 3
  countdown_seconds: 2

teams:
  count: 2
