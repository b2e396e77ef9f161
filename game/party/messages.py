"""What a party's host and its people tell each other. A guest's go over its reliable channel."""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta, MsgspecError, Struct, msgpack

from game.files.saved_party import Key
from game.sim.frame import MAX_SEATS, Handicap, Look, SeatNumber, ShortText, TeamNumber
from game.sim.ticks import ticks

MAX_LINE = 120
"""The most characters in a line of chat."""
MAX_PLAYLIST = 12
"""The most presets in a party's list."""
RESULT_TICKS = ticks(7)
"""How long a result shows in a game whose players would otherwise vote."""

SERVER = 2**32 - 1
"""As the `speaker` of a line: whoever runs a dedicated server."""

Phase = Literal["lobby", "play", "standings", "podium"]
_Number = Annotated[int, Meta(ge=0, lt=2**32)]
_Line = Annotated[str, Meta(max_length=MAX_LINE)]
SeatCount = Annotated[int, Meta(ge=0, le=MAX_SEATS)]
PlayerIndex = SeatNumber
"""Which of one machine's people. It stays the same for as long as that person does."""
NoEntry = Literal["other_game", "removed", "crowded", "full"]
Refusal = Literal[NoEntry, "too_fast"]
NoticeCode = Literal[
    "joined",
    "left",
    "removed",
    "renamed",
    "benched",
    "too_few",
    "cup_won",
    "too_fast",
    "no_commands",
]
AwardCode = Literal["kills", "aim", "survival", "shots", "persistence"]


class _Message(Struct, frozen=True, array_like=True):
    pass


class Member(_Message, frozen=True):
    """A person or a bot in the party."""

    number: _Number
    """Never used twice in one party."""
    name: ShortText
    bot: ShortText = ""
    """A bot's level in the coming game, or empty for a person."""
    slot: SeatNumber | None = None
    """Its place among the lobby's eight, which gives its colour. None if it only watches."""
    team: TeamNumber = 0
    """0 unless the coming round has teams."""
    seat: SeatNumber | None = None
    """In the round under way."""
    ready: bool = False
    at_host: bool = False
    """Whether it plays at the host's machine."""
    idle: bool = False
    """Whether it watches because it touched nothing."""
    key: Key = b""
    handicap: Handicap = 0
    """The one that was chosen."""
    catches_up: bool = False
    """Whether it gets one more step in the coming or the running round, for trailing in the cup."""
    lacks_controls: bool = False
    """Whether it was entered by name, or has lost a round, and waits for someone's controls."""
    cups_won: _Number = 0
    """Since the party began."""
    rounds_won: _Number = 0
    look: Look = Look()
    """Its colour is the slot."""


class Handover(_Message, frozen=True):
    """Controls have passed from one member to another."""

    giver: _Number
    taker: _Number


class Standing(_Message, frozen=True):
    """One player's totals in a cup."""

    number: _Number
    """The member's. One who has left keeps a standing."""
    name: ShortText
    slot: SeatNumber
    team: TeamNumber = 0
    wins: _Number = 0
    kills: _Number = 0
    won_last: bool = False
    key: Key = b""
    look: Look = Look()


class Award(_Message, frozen=True):
    code: AwardCode
    name: ShortText
    slot: SeatNumber
    score: _Number
    out_of: _Number = 0
    """The shots or the rounds that the score is of, for an award that has any."""


class CupState(_Message, frozen=True):
    wins_needed: Annotated[int, Meta(ge=1, le=99)]
    rounds: _Number
    """How many have been played."""
    standings: Annotated[tuple[Standing, ...], Meta(max_length=MAX_SEATS)]
    """Best first. Whoever has `wins_needed` has won the cup."""
    awards: Annotated[tuple[Award, ...], Meta(max_length=MAX_SEATS)] = ()
    """Empty until the cup is won."""


class PartyState(_Message, frozen=True, tag=0):
    """All that screens show of a party. Outside play, the series has the coming round's rules."""

    epoch: _Number
    """That of the series that this goes with."""
    phase: Phase
    members: Annotated[tuple[Member, ...], Meta(max_length=3 * MAX_SEATS)]
    yours: Annotated[dict[PlayerIndex, _Number], Meta(max_length=MAX_SEATS)] = {}
    """The member's number of each person at the machine that this was sent to."""
    game: ShortText = ""
    """The only game that is played here, or empty if it may change."""
    has_lobby: bool = False
    """Whether matches end in the lobby. If not, play goes on by itself."""
    skips_vote: bool = False
    """Whether this round's result ends after a set time, even in a game that has a vote."""
    is_open: bool = True
    locked: bool = False
    playlist: Annotated[tuple[_Line, ...], Meta(max_length=MAX_PLAYLIST)] = ()
    """The names of the presets, if there is more than one."""
    wins_needed: _Number = 0
    """Of the coming or the running cup, or 0."""
    cup: CupState | None = None
    until_tick: _Number = 0
    """When the standings, the podium or a cup round's result end."""
    starts_at: _Number = 0
    """When play starts, while someone who waited for players is being warned. Otherwise 0."""
    id: Key = b""
    """Random, and kept when the party is resumed or a guest hosts it."""
    handovers: Annotated[tuple[Handover, ...], Meta(max_length=MAX_SEATS)] = ()
    """Those since the last round."""
    up_next: Annotated[tuple[_Number, ...], Meta(max_length=MAX_SEATS)] = ()
    """Outside play, the members who will have a seat in the coming round."""
    fewest_seats: SeatCount = MAX_SEATS
    """Of the rounds that the playlist has. With more players than this, they take turns."""
    last_mode: ShortText = ""
    """The game of the round that was played last."""

    def people(self) -> list[Member]:
        """Those who have a slot and are not bots."""
        return [one for one in self.members if one.slot is not None and not one.bot]

    def able_to_play(self) -> list[Member]:
        """Those of the people who have controls, and so can say that they are ready."""
        return [one for one in self.people() if not one.lacks_controls]

    def in_slot(self, slot: int) -> Member | None:
        return next((one for one in self.members if one.slot == slot), None)

    def member(self, number: int | None) -> Member | None:
        return next((one for one in self.members if one.number == number), None)


class ChatLine(_Message, frozen=True, tag=1):
    speaker: _Number
    """A member's number. A notice is shown as a line with 0."""
    name: ShortText
    slot: SeatNumber | None
    text: _Line
    is_phrase: bool = False
    """Whether it is a quick phrase, in English, which each machine shows in its own language."""


class Pings(_Message, frozen=True, tag=2):
    milliseconds: Annotated[dict[_Number, _Number], Meta(max_length=3 * MAX_SEATS)]
    """Round trips to the host, by member."""


class Notice(_Message, frozen=True, tag=8):
    """Something that the party itself tells. `wording` has the words."""

    code: NoticeCode
    names: Annotated[tuple[ShortText, ...], Meta(max_length=MAX_SEATS)] = ()


class PlayerOut(_Message, frozen=True, tag=9):
    """One of a machine's people was turned away, or removed."""

    player: PlayerIndex
    reason: Refusal


class Introduction(_Message, frozen=True, tag=10):
    """Asks to join. A machine's first is in its Hello, and any others are requests."""

    name: ShortText = ""
    watching: bool = False
    mode: ShortText = ""
    """The game that is wanted, or empty for any."""
    device: Annotated[bytes, Meta(max_length=16)] = b""
    """The installation's secret. A host keeps only hashes of it."""
    person: SeatNumber = 0
    """Which of that installation's people this is."""
    visit: Annotated[bytes, Meta(max_length=16)] = b""
    """Random, and kept by Rejoin. It tells two windows of one installation apart."""
    party: Key = b""
    """The only party that is wanted, or empty for any."""
    look: Look = Look()


class LeaveParty(_Message, frozen=True, tag=11):
    pass


class Say(_Message, frozen=True, tag=3):
    text: _Line
    is_phrase: bool = False


class SetName(_Message, frozen=True, tag=4):
    name: ShortText


class SetTeam(_Message, frozen=True, tag=5):
    team: TeamNumber


class SetReady(_Message, frozen=True, tag=6):
    """In the lobby, ready to start. After a round of a cup, ready for the next."""

    ready: bool


class SetHandicap(_Message, frozen=True, tag=12):
    handicap: Handicap


class SetLook(_Message, frozen=True, tag=13):
    """From the next round on. A colour that another person has is not given."""

    look: Look


class WantSeat(_Message, frozen=True, tag=7):
    """Asks to play, or to only watch."""

    wanted: bool = True


News = PartyState | ChatLine | Notice | Pings | PlayerOut
"""From the host."""
Request = (
    Introduction
    | LeaveParty
    | Say
    | SetName
    | SetTeam
    | SetReady
    | SetHandicap
    | SetLook
    | WantSeat
)
"""To the host, each in a pair after the index of the player who makes it."""

encode = msgpack.Encoder().encode
_news: msgpack.Decoder[News] = msgpack.Decoder(News)
_request = msgpack.Decoder(tuple[PlayerIndex, Request])
_T = TypeVar("_T")


def decode_news(data: bytes) -> News | None:
    return _decoded(_news, data)


def decode_request(data: bytes) -> tuple[int, Request] | None:
    return _decoded(_request, data)


def _decoded(decoder: msgpack.Decoder[_T], data: bytes) -> _T | None:
    """None for anything malformed."""
    try:
        return decoder.decode(data)
    except (MsgspecError, UnicodeDecodeError, RecursionError):
        return None
