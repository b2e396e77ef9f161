"""Joins a session to the window: the local players' inputs, the sound, and the right screen."""

from collections.abc import Callable, Sequence

from game.session.recorder import Unrecorded
from game.session.session import Session
from game.sim.series import Joined, Left
from game.ui.controls.input_buffer import InputBuffer
from game.ui.games import GAMES
from game.ui.interfaces import Window
from game.ui.match.anticipation import preview
from game.ui.match.screen import MatchScreen
from game.ui.match.stage_holder import StageHolder
from game.ui.party.chat_box import ChatBox
from game.ui.widgets import Callback


class MatchController(StageHolder):
    """The window runs one for as long as its session lasts."""

    def __init__(
        self,
        window: Window,
        session: Session,
        hands: Sequence[InputBuffer],
        screen_for: Callable[[Session], type[MatchScreen]],
        new_round: Callback | None,
        play_level: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__(session)
        self.window = window
        self.inputs = hands
        self.new_round = new_round
        self.play_level = play_level
        """Starts the same match against bots of another level."""
        self._screen_for = screen_for
        self.chat = ChatBox(window, session, lambda: self.screen)
        window.keep(session, self)
        self._make_screen()
        window.show(self.screen)

    def run(self, seconds: float) -> None:
        """Let time pass, and move on to the screen that the session then calls for."""
        stage, events = self.stage, self.advance(seconds)
        if stage is not self.stage or type(self.screen) is not self._screen_for(self.session):
            was_on_top = self.window.current_view is self.screen
            self._make_screen()
            if was_on_top or self.screen.urgent:
                self.window.show(self.screen)
        self._anticipate()
        self.chat.update(seconds)
        self.window.mixer.hear(events, self.session)
        for event in events:
            self.screen.notice(event)
            if isinstance(event, Unrecorded):
                self.window.toast(str(event))
            elif isinstance(event, Joined | Left) and event.seat not in self.session.seats:
                self.window.toast(
                    f"{event.name} {'joined' if isinstance(event, Joined) else 'left'}."
                )

    @property
    def slows_last_moment(self) -> bool:
        return not self.window.settings.reduced_motion

    def let_go(self) -> None:
        for buffer in self.inputs:
            buffer.let_go()

    def leave(self) -> None:
        self.window.show_main_menu()

    def _anticipate(self) -> None:
        session, match = self.session, self.session.series.match
        pose = GAMES[match.rules.mode].anticipate
        if pose and match.in_play and not match.result:
            for seat, buffer in zip(session.seats, self.inputs, strict=False):
                if held := buffer.pending():
                    pose(self.stage, seat, *preview(session.foreseen(seat), seat, held))

    def _make_screen(self) -> None:
        for buffer in self.inputs:
            buffer.grace = GAMES[self.session.series.rules.mode].input_grace
        self.screen = self._screen_for(self.session)(self)
