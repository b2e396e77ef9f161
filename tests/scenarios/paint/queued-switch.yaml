# A switch is a command too.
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
  - {player: 1, from: 0.3, to: 0.35, hold: [switch]}
expect:
  - {seconds: 0.95, players: [{selected: [1]}, {}]}
  - {seconds: 1.1, players: [{selected: [2]}, {}]}
