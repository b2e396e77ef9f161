# If the last of two teams kill each other, it is a draw.
rules:
  mode: arrows
  arena: {width: 7, height: 5, obstacle_percent: 0}
  teams: {count: 2}
players:
  - {at: [0, 0], facing: right, lives: 1}
  - {at: [4, 0], facing: left, lives: 1}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
  - {player: 2, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 1, result: {winner: null, team: null, seconds: 0.05}}
