"""What earlier releases offered in `ui`, where a row of `moved/ui.py` is not enough."""
