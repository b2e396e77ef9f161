"""The base screens of a match, which each game extends, and its chat and questions."""
