name: One target
arena:
  map: |
    .......
    .......
    .......
    .......
    .......
players: {spawn_shield_seconds: 0}
round: {time_limit_seconds: 40, countdown_seconds: 1}
challenge:
  text: Shoot the target.
  player: {at: [0, 0], facing: right}
  partner: {at: [0, 4]}
  bots:
    - {at: [5, 0], lives: 1, level: still}
  two_stars: {seconds: 20}
  three_stars: {seconds: 10}
