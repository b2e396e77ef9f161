# After a warning the outer ring closes. It kills through a shield, and takes what lies there.
rules:
  mode: arrows
  arena:
    map: |
      ...x...
      .......
      ...x...
      .......
      .......
  round: {shrink_after_seconds: 1, shrink_every_seconds: 1}
pickups: [{at: [6, 0], kind: speed}]
extra_lives: [[6, 4]]
players:
  - {at: [0, 2], pickup: shield}
  - {at: [1, 1]}
  - {at: [5, 3]}
expect:
  - {seconds: 1.95, rings: 0, players: [{lives: 3}, {}, {}]}
  - {seconds: 2, rings: 1, pickups: [], extra_lives: [], players: [{lives: 0}, {kills: 0}, {kills: 0}]}
  - {seconds: 2, map: ['#######', '#.....#', '#..x..#', '#.....#', '#######']}
  - {seconds: 9, rings: 2, result: {winner: null, seconds: 3}}
