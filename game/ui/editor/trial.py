"""*Try it*: a match against bots that leads back to the drawing, however it ends."""

from secrets import randbelow

from game.session.local import LocalSession, local_seats
from game.sim.dice import SHORT_SEEDS
from game.sim.games import Rules
from game.sim.interface import with_keys
from game.sim.series import Series
from game.ui.controls.input_buffer import InputBuffer
from game.ui.editor.pages import EditorView
from game.ui.match.controller import MatchController
from game.ui.match.routes import screen_for


class Trial(MatchController):
    """A party that the editor was opened from stays the window's session, and goes on meanwhile."""

    leave_label = "Editor"

    def __init__(self, editor: EditorView, rules: Rules) -> None:
        self.editor = editor
        rules = with_keys(rules, "round", wins_needed=0)
        seats = local_seats(rules, ["You"], max(1, rules.offline_bots(1)))
        keys = InputBuffer()
        super().__init__(
            editor.window,
            LocalSession(Series.new(rules, randbelow(SHORT_SEEDS), seats), [keys.sample]),
            [keys],
            screen_for,
            lambda: Trial(editor, rules),
            lambda level: Trial(editor, with_keys(rules, "bots", level=level)),
        )

    def take_window(self) -> None:
        party = self.editor.party
        self.window.keep(party.session if party else self.session, self)

    def run(self, seconds: float) -> None:
        if party := self.editor.party:
            party.advance(seconds)
        if not self.window.shown.pauses_play:
            super().run(seconds)

    def leave(self) -> None:
        party = self.editor.party
        self.window.keep(party.session if party else None, party)
        self.window.show(self.editor)
