# The last fighter alive wins, though a ghost is aiming at it.
rules:
  mode: arrows
  arena: {width: 7, height: 5, obstacle_percent: 0}
  round: {ghosts: true}
players:
  - {at: [0, 2], lives: 0}
  - {at: [3, 2], facing: down, lives: 1}
  - {at: [3, 4], lives: 1}
inputs:
  - {player: 1, from: 1, to: 3, hold: [action]}
  - {player: 2, from: 1.5, to: 1.55, hold: [action]}
expect:
  - {seconds: 3, result: {winner: 2, seconds: 1.55}}
