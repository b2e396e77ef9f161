# Those who name no team fill up the smallest.
rules:
  mode: arrows
  arena: {width: 7, height: 5, obstacle_percent: 0}
  teams: {count: 3}
players:
  - {}
  - {team: 1}
  - {}
  - {team: 1}
  - {}
expect:
  - {seconds: 0, players: [{team: 2}, {team: 1}, {team: 3}, {team: 1}, {team: 2}]}
