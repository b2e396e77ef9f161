# A round goes on while a dead person's team lives.
rules:
  mode: arrows
  arena: {width: 7, height: 5, obstacle_percent: 0}
  teams: {count: 3}
players:
  - {at: [0, 4], team: 1, lives: 0}
  - {at: [0, 0], facing: up, team: 1, lives: 1, bot: classic}
  - {at: [4, 0], facing: left, team: 2, bot: classic}
  - {at: [6, 4], team: 3, bot: classic}
expect:
  - {seconds: 1, players: [{lives: 0}, {lives: 1}, {}, {}], result: null}
