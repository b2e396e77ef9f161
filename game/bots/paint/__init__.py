"""Paint's bots.

`sight` is what a bot has observed, `plan` scores every command against that, and `player` turns
the best into key presses. The levels differ only by the numbers in `skill`.
"""
