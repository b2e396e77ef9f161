"""Measurements against the targets. `run.py` lists the groups, each of which is a module."""
