"""Which part of a large arena each pane shows, and the marks and the map for the rest."""
