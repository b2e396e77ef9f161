"""Paint: a fight for territory.

`board` is the state, and `match` runs it: `setup` before the clock starts, then `commands`,
`abilities` and `life_cycle` in every tick.
"""
