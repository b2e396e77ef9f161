"""Who is in a party: people and bots, their slots and their teams."""

from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count

from game.bots import level_in
from game.bots.controller import bot_seat
from game.party.machine import Machine, Marks
from game.party.messages import Introduction, News
from game.sim.frame import MAX_SEATS, MISSING
from game.sim.games import Rules
from game.sim.match import Seat

_GONE_AFTER = 2.0


@dataclass(eq=False)
class Participant:
    """What the host keeps about a member. `Member` explains the fields that it shares."""

    number: int
    name: str
    machine: Machine | None = None
    """None for a bot."""
    player: int = 0
    """Its index at that machine."""
    known_as: tuple[bytes, str] = (b"", "")
    """Its device and the name that it gave, by which it is known if it comes back."""
    watching: bool = False
    level: str = ""
    filler: bool = False
    """Whether it is a bot that nobody chose, and that goes when it is not needed."""
    slot: int | None = None
    team: int = 0
    ready: bool = False
    idle: bool = False
    last_round: int = 0
    """The latest round in which it had a seat."""
    last_input: int = 0
    quiet_ticks: int = 0
    not_before: int = 0
    """It gets no seat before this tick."""
    was_renamed: bool = False

    @property
    def at_host(self) -> bool:
        return self.machine is not None and self.machine.connection is None

    @property
    def marks(self) -> Marks:
        return self.machine.marks(self.known_as[0]) if self.machine else []

    def is_same(self, newcomer: Introduction) -> bool:
        return bool(newcomer.device) and self.known_as == (newcomer.device, newcomer.name)

    def has_moved_to(self, machine: Machine, newcomer: Introduction) -> bool:
        """Whether the newcomer is this person, whose earlier connection has gone silent."""
        old, new = self.machine and self.machine.connection, machine.connection
        is_silent = old and new and new.heard_at - old.heard_at > _GONE_AFTER
        return bool(is_silent) and self.watching == newcomer.watching and self.is_same(newcomer)

    def note_input(self, held: int) -> None:
        """Call in each tick in which it has a seat."""
        if held in (MISSING, self.last_input):
            self.quiet_ticks += 1
        else:
            self.last_input, self.quiet_ticks = held, 0

    def as_seat(self, rules: Rules) -> Seat:
        level = "" if self.machine else level_in(rules.mode, self.level, rules.bots.level)
        return Seat(self.name, level, team=self.team if rules.team_count else 0)


class Roster:
    """The members in the order of their coming. People go before bots for the eight slots."""

    def __init__(self, on_removal: Callable[[Participant], object]) -> None:
        self.members: list[Participant] = []
        self._on_removal = on_removal
        self._numbers = count(1)
        self._departed: deque[Participant] = deque(maxlen=32)

    def people(self) -> list[Participant]:
        return [one for one in self.members if one.machine]

    def at(self, machine: Machine) -> list[Participant]:
        return [one for one in self.members if one.machine is machine]

    def bots(self) -> list[Participant]:
        return [one for one in self.members if not one.machine]

    def slotted(self) -> list[Participant]:
        return [one for one in self.members if one.slot is not None]

    def find(self, number: int) -> Participant | None:
        return next((one for one in self.members if one.number == number), None)

    def machines(self) -> list[Machine]:
        return list({one.machine: None for one in self.members if one.machine})

    def tell_all(self, news: News) -> None:
        for machine in self.machines():
            machine.news.append(news)

    def add_person(self, machine: Machine, player: int, newcomer: Introduction) -> Participant:
        """Someone who comes back gets the same number and team, and the same slot if it is free."""
        known_as = newcomer.device, newcomer.name
        person = Participant(next(self._numbers), "", machine, player, known_as, newcomer.watching)
        if before := next((one for one in self._departed if one.is_same(newcomer)), None):
            self._departed.remove(before)
            person.number, person.team = before.number, before.team
            person.last_round = before.last_round
            if not person.watching and before.slot in self._free_slots():
                person.slot = before.slot
        self.members.append(person)
        self.give_slots()
        person.name = newcomer.name or (
            "Watcher" if person.slot is None else f"Player {person.slot + 1}"
        )
        return person

    def add_bot(self, level: str, *, filler: bool = False) -> None:
        """Nothing happens if no slot is free."""
        for slot in self._free_slots()[:1]:
            name = bot_seat(slot, level).name
            bot = Participant(next(self._numbers), name, level=level, filler=filler, slot=slot)
            self.members.append(bot)

    def remove(self, member: Participant) -> None:
        self._on_removal(member)
        self.members.remove(member)
        if member.machine:
            self._departed.appendleft(replace(member, machine=None))

    def give_slots(self) -> None:
        """Each person who wants a slot gets a free one, or else the newest bot's."""
        for person in self.people():
            if person.slot is None and not person.watching:
                if not self._free_slots() and (bots := self.bots()):
                    self.remove(bots[-1])
                person.slot = next(iter(self._free_slots()), None)

    def deal_teams(self, teams: int) -> None:
        """Put whoever has a slot but no team among this many into the smallest."""
        players = self.slotted() if teams else []
        for player in players:
            if not 0 < player.team <= teams:
                sizes = Counter(one.team for one in players)
                player.team = min(range(1, teams + 1), key=sizes.__getitem__)

    def split_a_lone_team(self, teams: int) -> None:
        """If all are in one team, deal them afresh."""
        players = self.slotted()
        if teams and len(players) > 1 and len({one.team for one in players}) == 1:
            for player in players[1:]:
                player.team = 0
        self.deal_teams(teams)

    def _free_slots(self) -> list[int]:
        taken = {one.slot for one in self.members}
        return [slot for slot in range(MAX_SEATS) if slot not in taken]
