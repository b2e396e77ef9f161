"""A bot that plays online from a client's seat, as a person would."""

import time
from hashlib import blake2b
from secrets import randbelow
from typing import Any

from game.bots import LEVELS, level_in, make_bot
from game.bots.bot import Bot
from game.files.identity import identity
from game.party.guest import JoinRequest, PartyGuest
from game.party.messages import SetReady
from game.session.party import from_this_device
from game.session.prediction import Predictor
from game.session.recorder import Recorder
from game.session.report import ClientReport
from game.sim.dice import SEEDS
from game.sim.frame import IDLE, Frame, Ready
from game.sim.match import Event
from game.sim.series import Series


class BotPlayer:
    """A client whose inputs come from a bot. The bot sees what a window would show."""

    def __init__(
        self, level: str, request: JoinRequest, report: ClientReport | None = None
    ) -> None:
        # Not the installation's own identity, or a ban on a bot would keep its owner out.
        device = request.device or blake2b(identity(), digest_size=16, person=b"bot").digest()
        request = from_this_device(request._replace(device=device))
        self._guest = PartyGuest(request, time.perf_counter(), self._press, self._on_tick)
        self.client = self._guest.client
        self._ready_in = -1
        """The latest epoch in which it has marked itself ready."""
        self._level, self._report = level, report
        self._predictor = Predictor()
        self.recorder = Recorder(unattended=True, background=True)
        self._current: tuple[int, Bot[Any]] | None = None
        """The bot, and the round that it is for."""

    @property
    def seat(self) -> int | None:
        return next(iter(self.client.seats), None)

    def _press(self) -> int:
        series, seat, outbox = self.client.series, self.seat, self.client.outbox
        if series is None or seat is None or series.waiting:
            return IDLE
        # At a party that changes games, it plays one that lacks its level at the rules' level.
        if self._level not in LEVELS[series.rules.mode] and self._guest.view.state.game:
            self.client.end("other_game")
            return IDLE
        if series.match.result:
            self._ask_for_rematch(series, seat)
            return IDLE
        bot = self._bot(series, seat)
        # A pick shows only once it is confirmed; before that, the bot would make it again.
        if not outbox.orders:
            for pick in bot.orders(series.match):
                outbox.order(pick)
        return bot.press(self._predictor.on_screen(series, seat, outbox.unplayed))

    def _ask_for_rematch(self, series: Series, seat: int) -> None:
        mine, outbox = series.seats[seat], self.client.outbox
        if series.rules.result_ticks is None and mine and not mine.wants and not outbox.orders:
            outbox.order(Ready(seat))

    def _bot(self, series: Series, seat: int) -> Bot[Any]:
        if not self._current or (self._current[0], self._current[1].seat) != (series.rounds, seat):
            level = level_in(series.rules.mode, self._level, series.rules.bots.level)
            bot = make_bot(series.rules.mode, level, seat, randbelow(SEEDS))
            self._current = series.rounds, bot
        return self._current[1]

    def _on_tick(self, series: Series, frame: Frame, events: list[Event]) -> None:
        self._predictor.confirm(series.tick, frame, events)
        self.recorder.note(series, frame)
        self._guest.read()
        if (party := self._guest.view.state).phase == "lobby" and party.epoch != self._ready_in:
            self._ready_in = party.epoch
            self._guest.tell(SetReady(True))
        if self._report:
            self._report.note(series, events)
            self._report.note_seat(self.seat)
