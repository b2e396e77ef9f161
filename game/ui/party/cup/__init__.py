"""A cup's standings and its podium."""
