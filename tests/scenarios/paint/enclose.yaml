# Floor that paint cuts off from the edge is painted. The loop may close at a corner.
rules:
  mode: paint
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
  territory: {enclose: true}
players:
  - {characters: [knight, archer], spawns: [[1, 1], [6, 0]]}
  - {characters: [knight, archer], spawns: [[6, 4], [5, 4]]}
inputs:
  - {player: 1, from: 0, to: 1.5, hold: [right]}
  - {player: 1, from: 2, to: 3.5, hold: [down]}
  - {player: 1, from: 4, to: 5.5, hold: [left]}
  - {player: 1, from: 6, to: 6.5, hold: [up]}
expect:
  - {seconds: 6.95, players: [{cells: 6}, {}]}
  - {seconds: 7, players: [{cells: 8}, {}], map: [".......", "..11...", ".111...", ".111...", "......."]}
