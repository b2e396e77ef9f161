# yaml-language-server: $schema=rules.schema.json
# The rules of Arrows. Change a value and save: the next match uses it.
# A key that you delete takes its default. Delete this file to get all the defaults back.
# To draw your own arena, put a | after the map key and 5 or more rows below it, indented:
#     .......
#     ..#.#..

mode: arrows                  # the game that these rules are for
version: 1                    # the format of this file
name: Arrows                  # what menus and servers call these rules
description: ''               # a line about these rules, for menus

arena:
  width: 19                   # cells from left to right (5 to 200)
  height: 13                  # cells from top to bottom (5 to 200)
  obstacle_percent: 15        # the share of a random arena that is obstacles (0 to 40)
  map:                        # a drawn map: . floor, # obstacle, x crate, S start, + pickups, H hill
  crate_percent: 0            # the share of a random arena that is crates (0 to 40)
  theme: meadow               # how it looks (desert, meadow, random or snow)

players:
  lives: 3                    # lives at a start or a return (1 to 99)
  # max_lives: 4              # extra lives stop here; if left out, it rises with lives (1 to 99)
  step_seconds: 0.2           # the wait after a step (0 to 10)
  shot_cooldown_seconds: 1    # the wait after a shot (0 to 60)
  respawn_seconds: 5          # how long the dead wait before they return (0 to 600)
  spawn_shield_seconds: 0     # how long a shield lasts after a start or a return (0 to 60)
  idle_seconds: 90            # online, someone idle for this long who holds others up watches; 0 for never (0 to 3600)
  lag_compensation_seconds: 0.3 # online, the most lag that an arrow makes up for; 0 for none (0 to 0.5)
  arrow_speed: 0              # how many cells an arrow flies in a second; 0 for at once (0 to 200)
  quiver: 0                   # arrows at a start or a return; 0 for endless (0 to 99)

extra_life:
  every_seconds: 20           # how often one appears; 0 for never (0 to 3600)

bots:
  count: 3                    # bots in an offline game (1 to 7)
  online_count: 0             # bots in a hosted game; they give up their seats to people (0 to 7)
  level: classic              # how well they play (classic, easy, hard, normal or random)

round:
  respawn: online             # where the dead return (always, never or online)
  time_limit_seconds: 0       # then the most kills wins; 0 for no limit (0 to 86400)
  kill_limit: 0               # this many kills end the round; 0 for no limit (0 to 9999)
  result_seconds: 5           # how long the result shows (0 to 600)
  wins_needed: 0              # a cup: the first to win this many rounds; 0 for no cup (0 to 99)
  countdown_seconds: 0        # a count before the start (0 to 60)
  shrink_after_seconds: 0     # then the arena starts to close in; 0 for never (0 to 86400)
  shrink_every_seconds: 4     # the warning before each ring of cells closes (1 to 60)
  catch_up: false             # in a cup, whoever trails by two wins gets a step of handicap (true or false)
  ghosts: false               # whether those who cannot return shoot from the border (true or false)
  bots_finish: false          # whether bots quickly play the round out once all people are dead, as in a cup (true or false)

teams:
  count: 0                    # how many teams, from 2; 0 for none (0 to 4)
  friendly_fire: false        # whether an arrow hurts a team-mate (true or false)

pickups:
  every_seconds: 0            # how often one appears; 0 for never (0 to 3600)
  kinds: [shield, pierce, corner, spread, speed, rapid] # those that appear, each entry as often (any of corner, pierce, rapid, shield, speed or spread)
  in_crates_percent: 25       # the share of crates that hold one (0 to 100)
  shield_seconds: 15          # how long it lasts (0 to 3600)
  pierce_seconds: 12          # how long it lasts (0 to 3600)
  corner_seconds: 15          # how long it lasts (0 to 3600)
  spread_seconds: 10          # how long it lasts (0 to 3600)
  spread_reload_percent: 110  # its wait after a shot, in percent of the usual (1 to 1000)
  speed_seconds: 12           # how long it lasts (0 to 3600)
  speed_step_percent: 50      # its wait after a step, in percent of the usual (1 to 1000)
  rapid_seconds: 6            # how long it lasts (0 to 3600)
  rapid_reload_percent: 70    # its wait after a shot, in percent of the usual (1 to 1000)

hill:
  seconds_to_win: 0           # the first to hold the hill for this long in all wins; 0 for no hill (0 to 3600)
  move_every_seconds: 0       # how often it moves; 0 for never (0 to 3600)

waves:
  first_bots: 0               # bots in the first wave; 0 for no waves (0 to 99)
  more_bots: 1                # how many more each wave has than the last (1 to 99)
  first_level: classic        # how well the first wave plays (classic, easy, hard or normal)
  cleverer_every: 2           # the level rises after this many waves; 0 for never (0 to 99)
  bot_lives: 1                # the lives of each bot in a wave (1 to 99)
  breather_seconds: 4         # the pause between two waves (0 to 600)
