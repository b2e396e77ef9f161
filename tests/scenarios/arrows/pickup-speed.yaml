# With speed, the wait after a step is shorter.
rules:
  mode: arrows
  arena:
    map: |
      ...#...
      .......
      .......
      .......
      .......
  players: {step_seconds: 2}
players:
  - {at: [0, 0], pickup: speed}
  - {at: [0, 4]}
inputs:
  - {player: 1, from: 0, to: 1.95, hold: [right]}
  - {player: 2, from: 0, to: 1.95, hold: [right]}
expect:
  - {seconds: 1.95, players: [{at: [2, 0]}, {at: [1, 4]}]}
