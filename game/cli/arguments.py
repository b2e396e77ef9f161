"""What the command line accepts. `command` names the module that runs it."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.cli.console.terminal import BAD_INPUT
from game.files.problems import printable
from game.text import one_of

_MODULES = {None: "menu", "import": "import_map"}
"""The commands whose module has another name."""
_MOST_ROUNDS = 10**6
_YEAR_SECONDS = 365 * 24 * 3600


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {printable(message)}; see `{self.prog} --help`\n")


def parse(argv: Sequence[str]) -> Namespace:
    """Raises SystemExit once it has printed the help, the version or what is wrong."""
    parser = _Parser(
        prog="gridbrawl",
        usage="gridbrawl [FILE | COMMAND ...]",
        description="Two arena games on a grid. Alone, this opens the menu; given a rules file "
        "or a replay, it plays that.",
        epilog="Exit status: 0 fine, 1 something failed, 2 bad arguments or a bad file.",
    )
    parser.add_argument("--version", action="version", version=f"gridbrawl {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog="gridbrawl")

    def command(name: str, purpose: str) -> ArgumentParser:
        return commands.add_parser(name, help=purpose, description=f"{purpose.capitalize()}.")

    _add_match(command("play", "start a match on this machine"))

    party = command("party", "open a party's lobby on this machine")
    party.add_argument(
        "--phones", action="store_true", help="let phones join as pads, and print their address"
    )

    host = command("host", "host an online game, and play in it")
    _add_hosting(host, name_is="your name; else the one last used")

    server = command("server", "host an online game with no window")
    _add_hosting(server, name_is="what a search lists it as; else the rules' name")
    server.add_argument(
        "--playlist", nargs="+", type=Path, metavar="FILE", help="rules files to play in turn"
    )
    server.add_argument(
        "--invite-only", action="store_true", help="as --internet, and the LAN needs the invite too"
    )
    server.add_argument(
        "--new-invite", action="store_true", help="replace the invite that is kept for this port"
    )
    _add_unattended(server, counted_from="the start")

    join = command("join", "join an online game")
    _add_joining(join)
    _add_unattended(join, counted_from="joining")

    command("init", "write the rules files to the player's folder, and print its path")

    check = command("check", "check a rules file, and print the full rules as understood")
    check.add_argument("file", type=Path, metavar="FILE", help="a rules file")
    check.add_argument("--json", action="store_true", help="print JSON")

    _add_importing(command("import", "print a rules file for another tool's map, or for a code"))

    share = command("share", "print a code that holds a rules file, to give away")
    share.add_argument("file", type=Path, metavar="FILE", help="a rules file")

    _add_simulating(command("simulate", "let bots try out some rules at full speed, and report"))

    replay = command("replay", "watch a replay, or check it")
    replay.add_argument("file", type=Path, metavar="FILE", help="a replay")
    replay.add_argument(
        "--verify",
        action="store_true",
        help="play it through against its checksums, with no window",
    )

    scenario = command("scenario", "run a staged match, and check what it expects")
    scenario.add_argument("file", type=Path, metavar="FILE", help="a scenario file")
    scenario.add_argument(
        "--at",
        type=_moment,
        nargs="+",
        action="extend",
        metavar="T",
        help="print the state at these seconds instead, one JSON object a line",
    )

    doctor = command("doctor", "describe this machine, for a bug report")
    doctor.add_argument(
        "--window", action="store_true", help="also draw every screen, and play each game briefly"
    )
    doctor.add_argument(
        "--pictures", type=Path, metavar="FOLDER", help="as --window, and save each screen there"
    )

    # Only for the command in use, so that `--version` and `--help` do not load the games.
    for name in {"play", "host", "server", "simulate"}.intersection(argv):
        _add_mode(commands.choices[name])
    if "import" in argv:
        meaning = "the game; else the first that has the map's signs"
        commands.choices["import"].add_argument("--mode", choices=_modes(), help=meaning)

    if argv and argv[0] not in commands.choices and _names_a_file(argv[0]):
        if len(argv) > 1:
            parser.error("give one file alone, or use `gridbrawl play --config FILE` with options")
        return Namespace(command="dropped", file=Path(argv[0]))
    arguments = parser.parse_args(argv)
    arguments.command = _MODULES.get(arguments.command, arguments.command)
    if arguments.command == "server" and arguments.playlist and arguments.config:
        server.error("give either --config or --playlist")
    is_person = arguments.command == "join" and not arguments.bot
    if is_person and (arguments.report or arguments.duration is not None):
        join.error("--duration and --report need --bot LEVEL")
    return arguments


def opens_window(arguments: Namespace) -> bool:
    """Whether the command is one for a person at the game's window."""
    if arguments.command == "join":
        return not arguments.bot
    if arguments.command == "replay":
        return not arguments.verify
    return arguments.command in ("menu", "dropped", "play", "party", "host")


def _modes() -> tuple[str, ...]:
    from game.sim.games import GAMES

    return tuple(GAMES)


def _add_mode(parser: ArgumentParser) -> None:
    from game.sim.games import default_mode

    meaning = f"the game; else the file's, or {default_mode()}"
    parser.add_argument("mode", nargs="?", choices=_modes(), help=meaning)


def _add_match(parser: ArgumentParser, seed_gives: str = "arena") -> None:
    add = parser.add_argument
    add("--config", type=Path, metavar="FILE", help="the rules file to play")
    add("--seed", type=int, metavar="N", help=f"the same number gives the same {seed_gives}")


def _add_hosting(parser: ArgumentParser, name_is: str) -> None:
    _add_match(parser)
    add = parser.add_argument
    add("--port", type=_port, metavar="N", help="a UDP port; else the first free of 47820 to 47827")
    add("--bind", default="", metavar="ADDR", help="listen on this address alone")
    add("--internet", action="store_true", help="make an invite; asks the router and STUN servers")
    add("--name", default="", help=name_is)
    _add_password(parser)


def _add_joining(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("place", nargs="?", type=_place, metavar="HOST[:PORT]|INVITE", help="the game; else search")
    add("--name", default="", help="your name; else the one last used")
    _add_password(parser)
    add("--spectate", action="store_true", help="watch, and take no seat")
    add("--bot", type=_level, metavar="LEVEL", help="let a bot play, with no window")


def _add_importing(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="FILE|CODE", help="a map's file, a code, or - for standard input")
    add("--layer", metavar="NAME", help="which of a file's layers or levels, by name or number")
    meaning = "what a sign stands for, as in @=wall"
    add("--sign", type=_sign, action="append", default=[], metavar="SIGN=KIND", help=meaning)


def _add_simulating(parser: ArgumentParser) -> None:
    _add_match(parser, seed_gives="report")
    add = parser.add_argument
    add("--rounds", type=_count, default=200, metavar="N", help="how many to play; else 200")
    add("--bots", type=_levels, metavar="LEVEL,...", help="one for each seat, or one for all")
    add("--handicaps", type=_handicaps, metavar="N,...", help="from 0 to 3, one for each seat")
    add("--jobs", type=_count, metavar="N", help="how many processes play; else one for each core")
    add("--picture", type=Path, metavar="FILE.png", help="draw where fighters walked and died")
    add("--json", action="store_true", help="print JSON")


def _add_password(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--password",
        default=os.environ.get("GRIDBRAWL_PASSWORD", ""),
        metavar="P",
        help="the game's password; else GRIDBRAWL_PASSWORD",
    )


def _add_unattended(parser: ArgumentParser, counted_from: str) -> None:
    add = parser.add_argument
    add("--duration", type=_duration, metavar="S", help=f"end S seconds after {counted_from}")
    add("--report", type=Path, metavar="FILE", help="write what was measured at the end, as JSON")


def _names_a_file(word: str) -> bool:
    """A bare word that is no file is more likely a mistyped command."""
    return not word.startswith("-") and (not word.isalpha() or os.path.lexists(word))


def _place(text: str) -> object:
    from game.net.addresses import parse_place
    from game.net.reach.codes import looks_like_code, read_invite

    try:
        return read_invite(text) if looks_like_code(text) else parse_place(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error).removesuffix(".")) from None


def _sign(text: str) -> tuple[str, str]:
    from game.files.rules.signs import WORDS

    sign, _, kind = text.rpartition("=")
    meanings = {word: meaning for meaning, word in WORDS.items()}
    if not sign or kind.lower() not in meanings:
        raise ArgumentTypeError(f"must be a sign, = and {one_of(meanings)}, not {text!r}")
    return " " if sign == "space" else sign, meanings[kind.lower()]


def _handicaps(text: str) -> tuple[int, ...]:
    from game.sim.frame import MAX_HANDICAP

    steps = text.replace(",", " ").split()
    if not steps or set(steps) - set(map(str, range(MAX_HANDICAP + 1))):
        raise ArgumentTypeError(
            f"must be numbers from 0 to {MAX_HANDICAP}, as in 3,0, not {text!r}"
        )
    return tuple(map(int, steps))


def _level(text: str) -> str:
    from game.bots import LEVELS

    known = dict.fromkeys(level for levels in LEVELS.values() for level in levels)
    if text.lower() not in known:
        raise ArgumentTypeError(f"must be {one_of(known)}, not {text!r}")
    return text.lower()


def _levels(text: str) -> tuple[str, ...]:
    return tuple(_level(word.strip()) for word in text.split(","))


def _count(text: str) -> object:
    return _number(text, _MOST_ROUNDS, least=1)


def _port(text: str) -> object:
    return _number(text, 2**16 - 1)


def _duration(text: str) -> object:
    return _number(text, _YEAR_SECONDS, "seconds")


def _moment(text: str) -> object:
    from game.sim.script import MAX_SECONDS

    return _number(text, MAX_SECONDS, "seconds")


def _number(text: str, most: int, unit: str = "", least: int = 0) -> object:
    """Read as in a rules file. A number with no unit is whole."""
    from msgspec.inspect import FloatType, IntType

    from game.files.reading.scalars import ScalarError, read_scalar

    try:
        return read_scalar(text, (FloatType if unit else IntType)(ge=least, le=most), unit)
    except ScalarError as error:
        raise ArgumentTypeError(str(error)) from None
