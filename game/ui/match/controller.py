"""Joins a session to the window: the local players' inputs, the sound, and the right screen."""

from collections.abc import Callable, Sequence

from game.party.messages import SetName
from game.session.online import OnlineSession
from game.session.recorder import Unrecorded
from game.session.session import Session
from game.sim.frame import plain_name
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

    screen: MatchScreen
    leave_label = "Main menu"
    """Where `leave` leads."""
    new_round_label = "New round"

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
        self.inputs = list(hands)
        """One for each local player, in the order of `session.seat_by_player`."""
        self.first_input = hands[0] if hands else None
        """That of the player who goes by the name in the settings."""
        self._name, self._mode = window.settings.name, session.series.rules.mode
        self.new_round = new_round
        self.play_level = play_level
        """Starts the same match against bots of another level."""
        self._screen_for = screen_for
        self.chat = ChatBox(window, session, lambda: self.screen)
        self.take_window()
        self._make_screen()
        window.show(self.screen)

    def take_window(self) -> None:
        self.window.keep(self.session, self)

    def run(self, seconds: float) -> None:
        """Let time pass, and move on to the screen that the session then calls for."""
        stage, events = self.stage, self.advance(seconds)
        if isinstance(self.session, OnlineSession):
            self._follow_players(self.session)
        if self._mode != self.session.series.rules.mode:
            self._mode = self.session.series.rules.mode
            self.window.easel.start_afresh()
        is_stale = stage is not self.stage and not self.screen.is_lobby
        if is_stale or type(self.screen) is not self._screen_for(self.session):
            was_on_top = self.window.current_view is self.screen or self.screen.is_lobby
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

    def add_player(self, name: str) -> None:
        """One more person at this machine joins the party."""
        if isinstance(self.session, OnlineSession):
            self.inputs.append(buffer := InputBuffer())
            self.session.add_player(name, buffer.sample)

    def remove_player(self, index: int) -> None:
        if isinstance(self.session, OnlineSession) and len(self.inputs) > 1:
            self.session.remove_player(index)
            del self.inputs[index]
            keymap = self.window.keymap
            keymap.devices = keymap.devices[:index] + keymap.devices[index + 1 :]

    def let_go(self) -> None:
        for buffer in self.inputs:
            buffer.let_go()

    def leave(self) -> None:
        self.window.show_main_menu()

    def _follow_players(self, session: OnlineSession) -> None:
        """Drop those whom the host has put out, and pass on a name from the settings."""
        for index in reversed(range(len(session.players))):
            if session.players[index].ending and not session.ending and len(self.inputs) > 1:
                self.window.toast(session.cause(index))
                self.remove_player(index)
        if (name := self.window.settings.name) != self._name and self.first_input in self.inputs:
            self._name = name
            session.tell(SetName(plain_name(name)), self.inputs.index(self.first_input))

    def _anticipate(self) -> None:
        session, match = self.session, self.session.series.match
        pose = GAMES[match.rules.mode].anticipate
        if pose and match.in_play and not match.result:
            for seat, buffer in zip(session.seat_by_player, self.inputs, strict=False):
                if seat is not None and (held := buffer.pending()):
                    pose(self.stage, seat, *preview(session.foreseen(seat), seat, held))

    def _make_screen(self) -> None:
        for buffer in self.inputs:
            buffer.grace = GAMES[self.session.series.rules.mode].input_grace
        self.screen = self._screen_for(self.session)(self)
