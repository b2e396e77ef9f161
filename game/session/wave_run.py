"""How far a round against waves has come, for the record of the best wave."""

from game.sim.match import Event
from game.sim.series import Series


class WaveRecord(Event, frozen=True):
    """A run has ended, and has been compared with the stored best."""

    wave: int
    people: int
    best_before: int
    """0 if there was none."""

    @property
    def is_new_best(self) -> bool:
        return self.wave > self.best_before


class WaveRun:
    def __init__(self) -> None:
        self.wave = 0
        self.people = 0
        """The most who have played at once."""
        self._had_bots = False

    @property
    def counts(self) -> bool:
        """Whether it can be a best run. One in which bots have helped cannot."""
        return bool(self.wave and self.people) and not self._had_bots

    def follow(self, series: Series) -> None:
        """Call after each tick. A challenge has its stars instead."""
        if series.match.wave_reached and not series.attempt:
            raiders = series.rules.own_bots
            players = [seat for number, seat in series.seated() if number not in raiders]
            self.wave = series.match.wave_reached
            self.people = max(self.people, len(players))
            self._had_bots |= any(seat.bot for seat in players)
