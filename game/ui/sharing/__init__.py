"""Taking rules from a pasted code or a dropped file. Start at `offering.py`."""
