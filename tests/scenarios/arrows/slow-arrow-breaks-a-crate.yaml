# The crate stands until the arrow gets there, which then lies before it.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      ...x...
      .......
      .......
  players: {arrow_speed: 10, quiver: 1}
  pickups: {in_crates_percent: 0}
players:
  - {at: [0, 2], facing: right}
  - {at: [6, 2], facing: left}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [action]}
expect:
  - {seconds: 0.25, map: [".......", ".......", "...x...", ".......", "......."]}
  - {seconds: 0.3, map: [".......", ".......", ".......", ".......", "......."], lying_arrows: [[2, 2]]}
