# A turn that is tapped while the first direction stays down is kept.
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
  - {player: 1, from: 0, to: 0.3, hold: [right]}
  - {player: 1, from: 0.3, to: 0.4, hold: [down]}
  - {player: 1, from: 0.4, to: 1.5, hold: [right]}
expect:
  - {seconds: 3, players: [{at: [[2, 2], [6, 0]]}, {}]}
