# More than half of the hill holds it, wherever the painter then goes.
rules:
  mode: paint
  arena:
    map: |
      .......
      ..HHH..
      .......
      .......
      .......
  hill: {seconds_to_win: 2}
players:
  - {characters: [knight, archer], spawns: [[1, 1], [6, 0]]}
  - {characters: [knight, archer], spawns: [[6, 4], [5, 4]]}
inputs:
  - {player: 1, from: 0, to: 1.5, hold: [right]}
  - {player: 1, from: 2, to: 2.5, hold: [down]}
expect:
  - {seconds: 1.95, hill: [[2, 1], [3, 1], [4, 1]], players: [{hill_seconds: 0}, {}]}
  - {seconds: 3, players: [{hill_seconds: 1.05}, {hill_seconds: 0}]}
  - {seconds: 5, result: {winner: 1, seconds: 3.95}}
