# Nobody holds it while two sides stand on it. A corpse does not count, and the dead return.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      ...HH..
      .......
      .......
  hill: {seconds_to_win: 20}
  round: {respawn: never}
players:
  - {at: [3, 2], facing: right}
  - {at: [4, 2], lives: 1}
inputs:
  - {player: 1, from: 1, to: 1.05, hold: [action]}
expect:
  - {seconds: 1, players: [{hill_seconds: 0}, {hill_seconds: 0}]}
  - {seconds: 2, players: [{hill_seconds: 1}, {lives: 0}], result: null}
  - {seconds: 6.05, players: [{}, {lives: 3}]}
