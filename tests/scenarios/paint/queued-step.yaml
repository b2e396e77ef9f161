# A tap during a step is carried out next, once.
rules:
  mode: paint
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
  players: {queue_commands: true}
players:
  - {characters: [knight, archer], spawns: [[1, 1], [6, 0]]}
  - {characters: [knight, archer], spawns: [[6, 4], [5, 4]]}
inputs:
  - {player: 1, from: 0, to: 0.05, hold: [right]}
  - {player: 1, from: 0.3, to: 0.35, hold: [down]}
expect:
  - {seconds: 2, players: [{at: [[2, 2], [6, 0]], cells: 2}, {}]}
  - {seconds: 4, players: [{cells: 2}, {}]}
