# The classic bot does not shoot at a team-mate.
rules:
  mode: arrows
  arena: {width: 7, height: 5, obstacle_percent: 0}
  teams: {count: 2, friendly_fire: true}
players:
  - {at: [0, 0], facing: right, team: 1, bot: classic}
  - {at: [3, 0], team: 1}
  - {at: [5, 0], team: 2}
expect:
  - {seconds: 1.5, players: [{}, {lives: 3}, {lives: 3}]}
