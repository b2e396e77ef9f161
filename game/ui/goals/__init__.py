"""How a challenge's goal, limits and stars are worded and drawn."""
