"""The classic, easy, normal and hard bots of Arrows."""
