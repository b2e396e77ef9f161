# Only the latest is kept.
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
  - {player: 1, from: 0.6, to: 0.65, hold: [up]}
expect:
  - {seconds: 4, players: [{at: [[2, 0], [6, 0]]}, {}]}
