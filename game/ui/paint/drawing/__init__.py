"""How a match of Paint is drawn. Start at `stage.py`."""
