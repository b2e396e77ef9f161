# The last team standing wins, with its dead. The win is no single player's.
rules:
  mode: arrows
  arena: {width: 7, height: 5, obstacle_percent: 0}
  teams: {count: 2}
players:
  - {at: [0, 0], facing: right, team: 2}
  - {at: [0, 4], team: 2, lives: 0}
  - {at: [4, 0], team: 1, lives: 1}
inputs:
  - {player: 1, from: 1, to: 2, hold: [action]}
expect:
  - {seconds: 1, result: null}
  - {seconds: 2, result: {winner: null, team: 2, seconds: 1.05}}
