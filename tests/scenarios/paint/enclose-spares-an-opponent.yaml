# Not while an opponent stands in it, but as soon as the opponent has gone.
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
  players: {spawn_shield_seconds: 0}
players:
  - {characters: [knight, archer], spawns: [[1, 1], [6, 0]]}
  - {characters: [knight, archer], spawns: [[2, 2], [5, 4]]}
inputs:
  - {player: 1, from: 0, to: 1.5, hold: [right]}
  - {player: 1, from: 2, to: 3.5, hold: [down]}
  - {player: 1, from: 4, to: 5.5, hold: [left]}
  - {player: 1, from: 6, to: 6.5, hold: [up]}
  - {player: 1, from: 7.5, to: 7.55, hold: [right, action]}
expect:
  - {seconds: 7.5, players: [{cells: 7}, {}]}
  - {seconds: 9, players: [{cells: 8}, {at: [null, [5, 4]]}]}
