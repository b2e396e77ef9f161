"""A party: its lobby, its chat, and the screens of a cup."""
