# A ghost's shot comes a second after it aims, passes rocks and crates, and a kill brings it back.
rules:
  mode: arrows
  arena:
    map: |
      .......
      ..#x...
      .......
      .......
      .......
  round: {ghosts: true}
players:
  - {at: [0, 2], lives: 0}
  - {at: [5, 1], lives: 1}
  - {at: [6, 4]}
inputs:
  - {player: 1, from: 0.5, to: 0.55, hold: [up]}
  - {player: 1, from: 1, to: 1.05, hold: [action]}
  - {player: 1, from: 1.2, to: 1.8, hold: [down]}
expect:
  - {seconds: 0.5, players: [{ghost: [-1, 2]}, {}, {}]}
  - {seconds: 2, players: [{ghost: [-1, 1], lives: 0}, {lives: 1}, {}]}
  - {seconds: 2.05, players: [{ghost: null, lives: 1, kills: 1}, {lives: 0}, {}], result: null}
