"""A party's answers to the host: who is let in, and the orders that put its roster in the seats."""

from collections.abc import Callable, Collection, Mapping

from game.net.guest import Guest
from game.net.seating import MAX_WATCHERS, Bots, Seating, fits
from game.net.wire import Reason
from game.party.admission import Admission
from game.party.idling import idlers
from game.party.roster import Participant, Roster, is_same_person
from game.sim.frame import MAX_SEATS, Join, Leave, Order, Rename
from game.sim.series import Series

_GONE_AFTER = 2.0
"""A connection that is silent for this long is taken over by its owner's new one."""


class PartySeating(Seating):
    def __init__(self, roster: Roster, owner: bytes, bench: Callable[[Participant], None]) -> None:
        """`bench` makes a watcher of someone who is idle."""
        super().__init__(Bots(), owner)
        self.admission = Admission()
        self.is_party = False
        """Whether games change and players take turns. If not, there is room only for the seats."""
        self.queued: list[Order] = []
        """The party's own orders for the next frame."""
        self.arrivals: list[Participant] = []
        self._roster, self._bench = roster, bench
        self._has_had_guests = False
        self._occupants: dict[int, int] = {}
        """Which member each seat of the series holds."""

    @property
    def has_owner(self) -> bool:
        """False only until the host's own player has arrived."""
        return not self._owner or self._has_had_guests

    def game(self, series: Series) -> str:
        return "" if self.is_party else series.rules.mode

    def room(self, series: Series) -> int:
        return MAX_SEATS if self.is_party else len(series.seats)

    def admit(self, newcomer: Guest, series: Series, guests: Collection[Guest]) -> Reason | None:
        if self._takes_over(newcomer):
            return None
        if self.admission.is_banned(newcomer, guests):
            return "removed"
        if len(self._roster.people()) >= MAX_SEATS + MAX_WATCHERS:
            return "crowded"
        reason = super().admit(newcomer, series, guests)
        if reason == "full" and (idle := idlers(self._roster, series)):
            self._bench(idle[0])
        elif reason:
            return reason
        person = self._roster.add_person(newcomer)
        person.not_before = self.admission.dead_until(newcomer)
        self.arrivals.append(person)
        self._has_had_guests = True
        return None

    def start_with(self, players: Mapping[int, Participant]) -> None:
        """A series is about to be loaded that has these in its seats."""
        for member in self._roster.members:
            member.seat = None
        for seat, player in players.items():
            player.seat = seat
        self._occupants = {seat: player.number for seat, player in players.items()}
        self.queued = []
        self._tell_guests()

    def assign(self, series: Series, guests: Collection[Guest]) -> list[Order]:
        orders, self.queued = self.queued, []
        players = self._roster.seated()
        for seat in range(len(series.seats)):
            player = players.get(seat)
            if (changes := self._changes(series, seat, player)) and fits([*orders, *changes]):
                orders += changes
                self._occupants.pop(seat, None)
                if player:
                    self._occupants[seat] = player.number
        self._tell_guests()
        return orders

    def _changes(self, series: Series, seat: int, player: Participant | None) -> list[Order]:
        held = series.seats[seat]
        if held and player and self._occupants.get(seat) == player.number:
            return [] if held.name == player.name else [Rename(seat, player.name)]
        changes: list[Order] = [Leave(seat)] if held else []
        if player:
            new = player.as_seat(series.rules)
            changes.append(Join(seat, new.name, new.bot, new.team))
        return changes

    def _tell_guests(self) -> None:
        for member in self._roster.members:
            if guest := member.guest:
                is_in = (
                    member.seat is not None and self._occupants.get(member.seat) == member.number
                )
                guest.seat, guest.benched = member.seat if is_in else None, member.seat is None

    def _takes_over(self, newcomer: Guest) -> bool:
        """Give the newcomer the place of its own earlier connection, if that has gone silent."""
        for person in self._roster.people():
            old = person.guest
            if (
                old
                and is_same_person(person, newcomer)
                and old.watching == newcomer.watching
                and newcomer.heard_at - old.heard_at > _GONE_AFTER
            ):
                old.seat, old.is_replaced, person.guest = None, True, newcomer
                return True
        return False
