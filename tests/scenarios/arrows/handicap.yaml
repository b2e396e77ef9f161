# A handicap gives more lives, and room for an extra one.
rules:
  mode: arrows
  arena: {width: 7, height: 5, obstacle_percent: 0}
players:
  - {at: [0, 0], handicap: 1}
  - {at: [6, 4]}
extra_lives: [[1, 0]]
inputs:
  - {player: 1, from: 0.5, to: 0.55, hold: [right]}
expect:
  - {seconds: 0.5, players: [{lives: 4, handicap: 1}, {lives: 3}]}
  - {seconds: 1, players: [{lives: 5}, {lives: 3}]}
