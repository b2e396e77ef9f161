# yaml-language-server: $schema=rules.schema.json
# The rules of Paint. Change a value and save: the next match uses it.
# A key that you delete takes its default. Delete this file to get all the defaults back.
# To draw your own arena, put a | after the map key and 5 or more rows below it, indented:
#     .......
#     ..#.#..

mode: paint                   # the game that these rules are for
version: 1                    # the format of this file
name: Paint                   # what menus and servers call these rules
description: ''               # a line about these rules, for menus

arena:
  width: 17                   # cells from left to right (5 to 200)
  height: 11                  # cells from top to bottom (5 to 200)
  obstacle_percent: 10        # the share of a random arena that is obstacles (0 to 40)
  trap_percent: 4             # the share of a random arena that is traps (0 to 40)
  map:                        # a drawn map of . floor, # obstacles, ^ traps and H hill
  theme: slate                # how it looks (ice, random, sandstone or slate)

players:
  step_seconds: 1             # how long a step takes (0 to 10)
  respawn_seconds: 10         # how long the dead wait before they return (0 to 600)
  spawn_shield_seconds: 3     # how long a shield lasts after a start or a return (0 to 60)
  edge_wait_seconds: 0.3      # how long after a step a held key teeters before a fall or a trap (0 to 10)
  idle_seconds: 90            # online, someone idle for this long who holds others up watches; 0 for never (0 to 3600)
  queue_commands: false       # whether one command given during a step is kept and carried out next (true or false)

bots:
  level: normal               # how well the bot plays (easy, hard, normal or random)

round:
  time_limit_seconds: 120     # then the most paint wins (1 to 86400)
  wipeout: both_down          # when two dead characters lose the match (both_down, never or same_moment)
  wins_needed: 0              # a cup: the first to win this many rounds; 0 for no cup (0 to 99)
  pick_seconds: 45            # online, picks that are not made by then are made at random; 0 for no limit (0 to 600)
  catch_up: false             # in a cup, whoever trails by two wins gets a step of handicap (true or false)

characters:                   # change one, or add your own from the six abilities
  knight:
    ability: slash            # what the action does (bomb, dash, shoot, slash, snare or splash)
    reach: 1                  # how far it goes, in cells (1 to 199)
    seconds: 0.8              # the wind-up before it takes effect (0 to 60)
    cooldown_seconds: 2       # from one wind-up's start to the next (0 to 600)
  archer:
    ability: shoot            # what the action does (bomb, dash, shoot, slash, snare or splash)
    reach: 5                  # how far it goes, in cells (1 to 199)
    seconds: 0.9              # the wind-up before it takes effect (0 to 60)
    cooldown_seconds: 5       # from one wind-up's start to the next (0 to 600)
  bomber:
    ability: bomb             # what the action does (bomb, dash, shoot, slash, snare or splash)
    reach: 3                  # how far it goes, in cells (1 to 199)
    seconds: 1                # the wind-up before it takes effect (0 to 60)
    cooldown_seconds: 10      # from one wind-up's start to the next (0 to 600)
    fuse_seconds: 2           # from a bomb's landing to its blast (0 to 60)
  painter:
    ability: splash           # what the action does (bomb, dash, shoot, slash, snare or splash)
    reach: 4                  # how far it goes, in cells (1 to 199)
    seconds: 1                # the wind-up before it takes effect (0 to 60)
    cooldown_seconds: 6       # from one wind-up's start to the next (0 to 600)
  runner:
    ability: dash             # what the action does (bomb, dash, shoot, slash, snare or splash)
    reach: 2                  # how far it goes, in cells (1 to 199)
    seconds: 0.6              # the wind-up before it takes effect (0 to 60)
    cooldown_seconds: 8       # from one wind-up's start to the next (0 to 600)
  trapper:
    ability: snare            # what the action does (bomb, dash, shoot, slash, snare or splash)
    reach: 3                  # how far it goes, in cells (1 to 199)
    seconds: 0.5              # the wind-up before it takes effect (0 to 60)
    cooldown_seconds: 2       # from one wind-up's start to the next (0 to 600)

teams:
  size: 1                     # players in a team; with 2, each leads one character (1 to 2)

territory:
  enclose: false              # whether floor that your paint surrounds becomes yours (true or false)
  home_speed_percent: 100     # the speed of a step onto your own paint (10 to 1000)

hill:
  seconds_to_win: 0           # the first to hold the hill for this long in all wins; 0 for no hill (0 to 3600)
  move_every_seconds: 0       # how often it moves; 0 for never (0 to 3600)
