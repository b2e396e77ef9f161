"""The tolerant reader of YAML that people type. Start at `reader.py`."""
