# An obstacle is no part of a loop.
rules:
  mode: paint
  arena:
    map: |
      .......
      .......
      .#.....
      .......
      .......
  territory: {enclose: true}
players:
  - {characters: [knight, archer], spawns: [[1, 1], [6, 0]]}
  - {characters: [knight, archer], spawns: [[6, 4], [5, 4]]}
inputs:
  - {player: 1, from: 0, to: 1.5, hold: [right]}
  - {player: 1, from: 2, to: 3.5, hold: [down]}
  - {player: 1, from: 4, to: 5.5, hold: [left]}
expect:
  - {seconds: 7, players: [{cells: 6}, {}]}
