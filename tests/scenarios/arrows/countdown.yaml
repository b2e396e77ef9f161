# A scenario's time starts after the countdown, which uses up neither a shield nor the time limit.
rules:
  mode: arrows
  arena: {width: 7, height: 5, obstacle_percent: 0}
  players: {spawn_shield_seconds: 1}
  round: {countdown_seconds: 3, time_limit_seconds: 2}
players:
  - {at: [0, 0], facing: right}
  - {at: [4, 0]}
inputs:
  - {player: 1, from: 0, to: 2, hold: [action]}
expect:
  - {seconds: 1, players: [{}, {lives: 3}], result: null}
  - {seconds: 2, players: [{}, {lives: 2}], result: {seconds: 2}}
