# A tap in the very tick that the queue is emptied is the next in it.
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
  - {player: 1, from: 1, to: 1.05, hold: [left]}
expect:
  - {seconds: 4, players: [{at: [[1, 2], [6, 0]]}, {}]}
