"""The map being edited with its tools and faults, and how it is drawn."""
