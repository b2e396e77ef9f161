# At 200%, a step onto one's own paint takes half as long, and any other as long as ever.
rules:
  mode: paint
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
  territory: {home_speed_percent: 200}
players:
  - {characters: [knight, archer], spawns: [[1, 1], [6, 0]]}
  - {characters: [knight, archer], spawns: [[6, 4], [5, 4]]}
inputs:
  - {player: 1, from: 0, to: 1.5, hold: [right]}
  - {player: 1, from: 2, to: 2.6, hold: [left]}
expect:
  - {seconds: 2.2, players: [{at: [[3, 1], [6, 0]]}, {}]}
  - {seconds: 2.25, players: [{at: [[2, 1], [6, 0]]}, {}]}
  - {seconds: 3.45, players: [{cells: 2}, {}]}
  - {seconds: 3.5, players: [{cells: 3}, {}]}
