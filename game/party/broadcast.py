"""Keeps every person's copy of the party's state and pings up to date."""

from msgspec.structs import replace

from game.party.messages import Member, PartyState, Pings, encode
from game.party.roster import Participant, Roster
from game.sim.series import Series

_PINGS_EVERY = 2.0
_BUSY_BYTES = 600
"""A connection with more than this unacknowledged skips states, and gets the latest afterwards."""


def member_of(one: Participant, series: Series) -> Member:
    seat = one.as_seat(series.rules)
    team = 0 if one.slot is None else seat.team
    if one.seat is not None:
        team = series.match.team_of(one.seat) or team
    return Member(
        one.number, one.name, seat.bot, one.slot, team, one.seat, one.ready, one.at_host, one.idle
    )


class Broadcaster:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._sent: dict[bytes, PartyState] = {}
        """By token."""
        self._pings_at = float("-inf")

    def update(self, state: PartyState, now: float) -> None:
        guests = {one.number: one.guest for one in self._roster.members if one.guest}
        pings = b""
        if now >= self._pings_at:
            self._pings_at = now + _PINGS_EVERY
            pings = encode(Pings({n: round(one.round_trip * 1000) for n, one in guests.items()}))
            self._sent = {
                one.token: self._sent[one.token]
                for one in guests.values()
                if one.token in self._sent
            }
        for number, guest in guests.items():
            if guest.channel.backlog > _BUSY_BYTES:
                continue
            if self._sent.get(guest.token) != state:
                self._sent[guest.token] = state
                guest.channel.send(encode(replace(state, you=number)))
            if pings:
                guest.channel.send(pings)
