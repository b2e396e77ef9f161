# With no person alive each bot has one life, and the ring closes fast.
rules:
  mode: arrows
  arena: {width: 7, height: 5, obstacle_percent: 0}
  round: {bots_finish: true}
players:
  - {at: [0, 2], lives: 0}
  - {at: [6, 0], bot: classic}
  - {at: [3, 2], bot: classic}
expect:
  - {seconds: 0.5, players: [{}, {lives: 1}, {lives: 1}], result: null}
  - {seconds: 1, result: {winner: 3, seconds: 0.75}}
