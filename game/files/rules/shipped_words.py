"""The names and lines of the game's own rules files, as messages.

Files, replays and the network hold them in English, so each machine shows them in its own language.
"""

NAME, LINE = "name of rules", "line of rules"
"""Their contexts in a catalogue."""
