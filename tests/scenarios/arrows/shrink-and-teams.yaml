# A team wins when the ring takes the last of the others.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      .......
      .......
      .......
  round: {shrink_after_seconds: 1, shrink_every_seconds: 1}
  teams: {count: 2}
players:
  - {at: [0, 0], team: 1}
  - {at: [3, 2], team: 1}
  - {at: [6, 4], team: 2}
expect:
  - {seconds: 9, result: {team: 1, seconds: 2}}
