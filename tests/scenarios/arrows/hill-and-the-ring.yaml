# It loses the cells that close.
rules:
  mode: arrows
  arena:
    map: |
      .......
      .......
      HH.....
      .......
      .......
  hill: {seconds_to_win: 20}
  round: {shrink_after_seconds: 0.5, shrink_every_seconds: 1}
players:
  - {at: [3, 2]}
  - {at: [4, 2]}
expect:
  - {seconds: 1, hill: [[0, 2], [1, 2]]}
  - {seconds: 2, hill: [[1, 2]]}
