# yaml-language-server: $schema=../rules.schema.json
mode: paint
version: 1
name: One step ahead

arena:
  theme: ice
  map: |
    #^^...^^^...^
    ^^..^..^..^..
    ^..^^^...^^^.
    ..^^#^^^^^^..
    .^^^.^^#^^..^
    ..^^^^^.^^.^^
    ^...^#^^^^...

players:
  step_seconds: 0.6
  respawn_seconds: 1
  queue_commands: true

round:
  time_limit_seconds: 40
  wipeout: never

challenge:
  order: 100
  text: Tap the next step while this one is under way. It is kept, and you lose no time.
  goal: reach
  cells: [[12, 6]]
  two_stars: {seconds: 25}
  three_stars: {seconds: 21.5}
  player:
    characters: [knight, archer]
    spawns: [[2, 6], [3, 6]]
  rival:
    level: still
    characters: [knight, archer]
    spawns: [[4, 4], [7, 5]]
