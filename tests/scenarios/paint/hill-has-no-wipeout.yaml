# The dead always return.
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
  - {characters: [knight, archer], spawns: [[0, 0], [0, 2]]}
  - {characters: [knight, archer], spawns: [[6, 4], [5, 4]]}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [switch]}
  - {player: 1, from: 0.1, to: 0.15, hold: [switch]}
  - {player: 1, from: 0.2, to: 0.25, hold: [left]}
expect:
  - {seconds: 2, players: [{at: [null, null]}, {}], result: null}
