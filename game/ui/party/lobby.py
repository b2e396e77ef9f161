"""A party's lobby, at the host and at its guests."""

from game.ui.match.screen import MatchScreen


class Lobby(MatchScreen):
    title = "Party"
