# yaml-language-server: $schema=../rules.schema.json
# The straight ways are the thickest. The thin ones join the caves.

mode: arrows
version: 1
name: Dig deep

arena:
  theme: desert
  map: |
    ##...xxx#...#xx...#
    #....x..x...xxx....
    #..xxx..#xxx#xxx...
    #xxx##x##xxx##xx#x#
    #xx..xx#xxxxx#..x.#
    ...x..x.x...xx..#..
    ...xxxx#x...xx#xx..
    ...xxx##xxxxx##xxx#
    #x##xx..#xx#..xxxx#
    #..x.x..xx.x..#x...
    ##...#xxx..#xxxx...

pickups: {in_crates_percent: 0}
extra_life: {every_seconds: 0}
round: {time_limit_seconds: 90}

challenge:
  order: 40
  text: An arrow breaks a crate. Dig to all three flags, and look for the thinnest walls first.
  goal: reach
  cells: [[10, 0], [17, 1], [17, 10]]
  player: {at: [1, 6], facing: right}
  limits: {shots: 20}
  two_stars: {shots: 13}
  three_stars: {shots: 10, seconds: 24}
