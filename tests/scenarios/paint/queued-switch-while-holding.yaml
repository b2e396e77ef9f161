# A direction that is only held on is no part of a queued switch.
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
  - {characters: [knight, archer], spawns: [[1, 1], [1, 3]]}
  - {characters: [knight, archer], spawns: [[6, 4], [5, 4]]}
inputs:
  - {player: 1, from: 0, to: 0.6, hold: [right]}
  - {player: 1, from: 0.3, to: 0.35, hold: [switch]}
expect:
  - {seconds: 3, players: [{at: [[2, 1], [1, 3]], selected: [2]}, {}]}
