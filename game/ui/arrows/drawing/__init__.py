"""How a round of Arrows is drawn. Start at `stage.py`."""
