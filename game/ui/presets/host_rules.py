"""Keeps a party's rules the same as its host's choice, and as the files behind that choice."""

from game.files.rules.shipped_words import name_of
from game.session.host import HostSession
from game.sim.games import Rules
from game.text import joined
from game.ui.language import _
from game.ui.presets.choice import READ_AT_A_TIME, PresetChoice
from game.ui.screens.interfaces import Window

_SETTLE_SECONDS = 0.15
"""A large arena takes a while to make, so the rules are sent once a dial has stopped turning."""
_READ_FILES_EVERY = 0.7


def kept_choice(window: Window) -> PresetChoice:
    choice: PresetChoice = window.kept_state.get(PresetChoice) or PresetChoice()
    window.kept_state[PresetChoice] = choice
    return choice


class HostRules:
    def __init__(self, window: Window, session: HostSession) -> None:
        self._window, self.session = window, session
        self.choice = kept_choice(window)
        playlist = tuple(session.playlist)
        is_ours = playlist == self.choice.playlist() or playlist[0] == self.choice.given
        if len(playlist) == 1 and not is_ours:
            self.choice.adopt(playlist[0], in_play=True)
        self.blocker = ""
        """Why the chosen rules cannot be played, if they cannot."""
        self._checked: object = None
        self._sent = playlist, session.party.wins_needed if len(playlist) > 1 else 0
        self._wanted = self._sent
        self._since_change, self._since_reading = 0.0, _READ_FILES_EVERY

    def update(self, seconds: float) -> None:
        self._since_reading += seconds
        if self._since_reading >= _READ_FILES_EVERY:
            self._read_files()
        wanted = self._choice_now()
        self._since_change = self._since_change + seconds if wanted == self._wanted else 0
        self._wanted = wanted
        if self._since_change >= _SETTLE_SECONDS:
            self.send()

    def send(self) -> None:
        """Give the party the chosen rules now, unless there is a `blocker`."""
        playlist, wins = wanted = self._choice_now()
        players = sum(one.slot is not None for one in self.session.party.members)
        unread = [one.trouble for one in self.choice.to_play() if not one.was_read]
        if self._checked != (wanted, players, unread):
            self._checked = wanted, players, unread
            self.blocker = self.file_fault() if unread else _flaw(playlist, players)
        if wanted != self._sent and not self.blocker:
            self._sent, self.choice.given = wanted, playlist[0]
            self.session.command(lambda party: party.set_playlist(list(playlist), wins))

    def file_fault(self) -> str:
        """The first fault in a file that is to be played, or empty."""
        for preset in self.choice.to_play():
            if preset.trouble and preset.path:
                problem = preset.trouble.problems[0]
                line = _("line {line}", line=problem.line) if problem.line else ""
                where = [preset.path.name, line, problem.key]
                return joined([", ".join(filter(None, where)), problem.cause], ": ")
        return ""

    def _choice_now(self) -> tuple[tuple[Rules, ...], int]:
        return self.choice.playlist(), self.choice.cup_wins if self.choice.has_list else 0

    def _read_files(self) -> None:
        self._since_reading = 0
        for preset in self.choice.refresh(READ_AT_A_TIME):
            if preset.path and not preset.trouble:
                self._window.toast(
                    _("{file} was edited, and the party follows it.", file=preset.path.name)
                )
                for warning in preset.warnings:
                    self._window.toast(warning)


def _flaw(playlist: tuple[Rules, ...], players: int) -> str:
    for rules in playlist:
        seated = min(max(players, rules.players_needed), rules.most_players)
        if flaw := next(rules.flaws(rules.fighters(seated)), None):
            return _("{name} cannot be played: {cause}", name=name_of(rules), cause=flaw.cause)
    return ""
