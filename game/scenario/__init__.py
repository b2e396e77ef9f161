"""Staged matches with scripted keys and expected outcomes, read from YAML."""
