# A step escapes a ring that closes in the same tick, and there is no way back.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
  round: {shrink_after_seconds: 1, shrink_every_seconds: 1}
players:
  - {at: [0, 2]}
  - {at: [3, 2]}
inputs:
  - {player: 1, from: 1.95, to: 2, hold: [right]}
  - {player: 1, from: 2.5, to: 2.55, hold: [left]}
expect:
  - {seconds: 2.9, players: [{at: [1, 2], lives: 3}, {}]}
  - {seconds: 9, result: {winner: 2, seconds: 3}}
