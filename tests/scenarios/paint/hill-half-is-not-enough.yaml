# With nobody on it for longer, the time limit is a draw, whoever has more paint.
rules:
  mode: paint
  arena:
    map: |
      .......
      ..HH...
      .......
      .......
      .......
  hill: {seconds_to_win: 2}
  round: {time_limit_seconds: 3}
players:
  - {characters: [knight, archer], spawns: [[1, 1], [6, 0]]}
  - {characters: [knight, archer], spawns: [[6, 4], [5, 4]]}
inputs:
  - {player: 1, from: 0, to: 0.5, hold: [right]}
expect:
  - {seconds: 4, players: [{cells: 1, hill_seconds: 0}, {}], result: {winner: null, seconds: 3}}
