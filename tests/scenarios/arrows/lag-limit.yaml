# The rules cap a lag: of 0.5 s, only 0.1 s is made up for.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
  players: {lag_compensation_seconds: 0.1}
players:
  - {at: [0, 1], facing: right, lag_seconds: 0.5}
  - {at: [3, 1]}
  - {at: [0, 3], facing: right, lag_seconds: 0.5}
  - {at: [3, 3]}
inputs:
  - {player: 2, from: 1, to: 1.05, hold: [up]}
  - {player: 4, from: 1, to: 1.05, hold: [down]}
  - {player: 1, from: 1.05, to: 1.1, hold: [action]}
  - {player: 3, from: 1.1, to: 1.15, hold: [action]}
expect:
  - {seconds: 2, players: [{}, {lives: 2}, {}, {lives: 3}]}
