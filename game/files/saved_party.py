"""What a host keeps between runs: a window's `party.json`, and a server's `server-PORT.json`."""

from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.files.places import home, party_path
from game.files.private import load_private, save_private
from game.files.problems import FileError
from game.files.rules.share_code import read_share_code, share_code
from game.sim.frame import Handicap, Look, SeatNumber, ShortText, TeamNumber
from game.sim.games import Rules

VERSION = 1

_Count = Annotated[int, Meta(ge=0, lt=2**31)]
Key = Annotated[bytes, Meta(max_length=8)]
"""A hash of a person's secret identity, by which a party knows them. Empty for a bot."""
_Secret = Annotated[bytes, Meta(max_length=16)]


class Ban(Struct, frozen=True):
    name: ShortText
    key: Key
    address: str = ""
    """Set if everyone at this IP address is banned too."""


class SavedMember(Struct, frozen=True):
    number: _Count
    name: ShortText
    key: Key = b""
    level: ShortText = ""
    slot: SeatNumber | None = None
    team: TeamNumber = 0
    at_host: bool = False
    person: SeatNumber = 0
    visit: _Secret = b""
    handicap: Handicap = 0
    cups_won: _Count = 0
    rounds_won: _Count = 0
    turns: _Count = 0
    lacks_controls: bool = False
    look: Look = Look()


class CupRecord(Struct, frozen=True):
    """One member's totals in a cup."""

    number: _Count
    name: ShortText = ""
    key: Key = b""
    slot: SeatNumber = 0
    team: TeamNumber = 0
    wins: _Count = 0
    rounds: _Count = 0
    shots: _Count = 0
    hits: _Count = 0
    kills: _Count = 0
    deaths: _Count = 0
    look: Look = Look()


class SavedCup(Struct, frozen=True):
    wins_needed: Annotated[int, Meta(ge=1, le=99)]
    rounds: _Count
    records: tuple[CupRecord, ...]


class SavedParty(Struct, frozen=True, kw_only=True):
    version: int = VERSION
    id: Key
    members: tuple[SavedMember, ...]
    """Those who have left too."""
    cup: SavedCup | None = None
    cup_wins: Annotated[int, Meta(ge=0, le=99)] = 0
    position: _Count = 0
    """In the playlist."""
    bans: tuple[Ban, ...] = ()
    port: Annotated[int, Meta(ge=0, lt=2**16)] = 0
    """0 if the party was closed to the network."""
    password: str = ""
    invite: _Secret = b""
    playlist: Annotated[tuple[str, ...], Meta(min_length=1, max_length=12)] = ()
    """Share codes. Only the file has them, since making one takes too long for a tick."""


class Evening(NamedTuple):
    party: SavedParty
    playlist: tuple[Rules, ...]


class SavedServer(Struct, frozen=True):
    version: int = VERSION
    invite: _Secret = b""
    bans: tuple[Ban, ...] = ()


def save_party(evening: Evening) -> None:
    """Raises OSError."""
    codes = tuple(map(share_code, evening.playlist))
    save_private(party_path(), replace(evening.party, playlist=codes))


def load_party() -> Evening | None:
    """Raises FileError."""
    if not (party := load_private(party_path(), SavedParty, VERSION)):
        return None
    try:
        playlist = tuple(read_share_code(code).rules for code in party.playlist or ("",))
    except FileError as error:
        raise FileError(one._replace(path=party_path()) for one in error.problems) from None
    return Evening(replace(party, playlist=()), playlist)


def server_path(port: int) -> Path:
    return home() / f"server-{port}.json"


def load_server(port: int) -> SavedServer:
    """Raises FileError."""
    return load_private(server_path(port), SavedServer, VERSION) or SavedServer()
