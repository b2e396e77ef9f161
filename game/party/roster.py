"""Who is in a party: people and bots, their slots and their teams."""

from collections import Counter, deque
from dataclasses import dataclass
from itertools import count

from game.bots import level_in
from game.bots.controller import bot_seat
from game.net.guest import LOCAL_ADDRESS, Guest
from game.sim.frame import MAX_SEATS
from game.sim.games import Rules
from game.sim.match import Seat


@dataclass(eq=False)
class Participant:
    """What the host keeps about a member. `Member` explains the fields that it shares."""

    number: int
    name: str
    guest: Guest | None = None
    """None for a bot."""
    level: str = ""
    filler: bool = False
    """Whether it is a bot that nobody chose, and that goes when it is not needed."""
    slot: int | None = None
    team: int = 0
    seat: int | None = None
    ready: bool = False
    idle: bool = False
    last_round: int = 0
    """The latest round in which it had a seat."""
    quiet_ticks: int = 0
    touches: int = 0
    """The guest's count when `quiet_ticks` was last reset."""
    not_before: int = 0
    """It gets no seat before this tick."""
    was_renamed: bool = False

    @property
    def at_host(self) -> bool:
        return self.guest is not None and self.guest.address == LOCAL_ADDRESS

    @property
    def wants_to_play(self) -> bool:
        return self.guest is None or not self.guest.watching

    def as_seat(self, rules: Rules) -> Seat:
        level = "" if self.guest else level_in(rules.mode, self.level, rules.bots.level)
        return Seat(self.name, level, team=self.team if rules.team_count else 0)

    def watch(self, *, idle: bool = False) -> None:
        """Give up the slot and the seat, and stop asking for them."""
        if self.guest:
            self.guest.watching = True
        self.slot = self.seat = None
        self.idle, self.ready, self.quiet_ticks = idle, False, 0


class Roster:
    """The members in the order of their coming. People go before bots for the eight slots."""

    def __init__(self) -> None:
        self.members: list[Participant] = []
        self._numbers = count(1)
        self._departed: deque[Participant] = deque(maxlen=32)

    def people(self) -> list[Participant]:
        return [one for one in self.members if one.guest]

    def bots(self) -> list[Participant]:
        return [one for one in self.members if not one.guest]

    def slotted(self) -> list[Participant]:
        return [one for one in self.members if one.slot is not None]

    def seated(self) -> dict[int, Participant]:
        return {one.seat: one for one in self.members if one.seat is not None}

    def find(self, number: int) -> Participant | None:
        return next((one for one in self.members if one.number == number), None)

    def add_person(self, guest: Guest) -> Participant:
        """Someone who comes back gets the same number and team, and the same slot if it is free."""
        person = Participant(next(self._numbers), guest.name, guest)
        if before := next((one for one in self._departed if is_same_person(one, guest)), None):
            self._departed.remove(before)
            person.number, person.team = before.number, before.team
            person.last_round = before.last_round
            if not guest.watching and before.slot in self._free_slots():
                person.slot = before.slot
        self.members.append(person)
        self.give_slots()
        person.name = guest.name or (
            "Watcher" if person.slot is None else f"Player {person.slot + 1}"
        )
        return person

    def add_bot(self, level: str, *, filler: bool = False) -> Participant | None:
        """None if no slot is free."""
        for slot in self._free_slots()[:1]:
            name = bot_seat(slot, level).name
            self.members.append(Participant(next(self._numbers), name, None, level, filler, slot))
            return self.members[-1]
        return None

    def remove(self, member: Participant) -> None:
        self.members.remove(member)
        if member.guest:
            self._departed.appendleft(member)

    def give_slots(self) -> None:
        """Each person who wants a slot gets a free one, or else the newest bot's."""
        for person in self.people():
            if person.slot is None and person.wants_to_play:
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


def is_same_person(member: Participant, guest: Guest) -> bool:
    known = member.guest
    return bool(known and guest.device and (known.device, known.name) == (guest.device, guest.name))
