# yaml-language-server: $schema=../rules.schema.json
mode: paint
version: 1
name: Twin peaks

arena:
  theme: sandstone
  map: |
    ##.........##
    #....HHH....#
    ..#..HHH..#..
    .....HHH.....
    ...#.....#...
    .....HHH.....
    ..#..HHH..#..
    #....HHH....#
    ##.........##

players:
  step_seconds: 0.7
  respawn_seconds: 4

hill:
  seconds_to_win: 25
  move_every_seconds: 15

round:
  time_limit_seconds: 120

challenge:
  order: 70
  text: Keep your paint on over half of the hill for 25 seconds. It moves, so paint the next one early.
  goal: win
  two_stars: {seconds: 50}
  three_stars: {seconds: 36, wounds: 0}
  together: true
  player:
    characters: [painter, knight]
    spawns: [[1, 3], [1, 5]]
  rival:
    level: easy
    characters: [painter, runner]
    spawns: [[11, 3], [11, 5]]
