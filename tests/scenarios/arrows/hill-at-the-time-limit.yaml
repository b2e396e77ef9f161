# The longest on the hill wins, and kills do not count.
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
  round: {time_limit_seconds: 2}
players:
  - {at: [0, 2], facing: right}
  - {at: [3, 2], lives: 1}
inputs:
  - {player: 1, from: 0.5, to: 0.55, hold: [action]}
expect:
  - {seconds: 3, players: [{kills: 1}, {hill_seconds: 0.5}], result: {winner: 2, seconds: 2}}
