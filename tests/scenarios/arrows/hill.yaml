# The first to stand on it alone for two seconds in all wins.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      ...HH..
      .......
      .......
  hill: {seconds_to_win: 2}
players:
  - {at: [3, 2]}
  - {at: [6, 4]}
inputs:
  - {player: 1, from: 1, to: 1.05, hold: [up]}
  - {player: 1, from: 2, to: 2.05, hold: [down]}
expect:
  - {seconds: 2, hill: [[3, 2], [4, 2]], players: [{hill_seconds: 1}, {hill_seconds: 0}], result: null}
  - {seconds: 4, result: {winner: 1, seconds: 3}}
