"""Challenges: a staged round with a goal. `keys` is the file's section, and `attempt` judges it."""
