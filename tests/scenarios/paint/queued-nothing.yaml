# A key that is only held on from the step's start is not kept.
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
  - {player: 1, from: 0, to: 0.9, hold: [right]}
expect:
  - {seconds: 3, players: [{at: [[2, 1], [6, 0]]}, {}]}
