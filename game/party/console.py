"""A server's commands, from its standard input or from the chat of someone who has the password."""

from collections.abc import Callable
from hmac import compare_digest
from typing import NamedTuple

from game.files.saved_party import Ban
from game.net.sealed.host import GuessLimiter
from game.party.chat import plain_line
from game.party.commands import Commands
from game.party.messages import SERVER, ChatLine
from game.party.party import Party
from game.party.roster import Participant
from game.sim.ticks import TICK_SECONDS, in_seconds

Reply = Callable[[str], object]


class _Command(NamedTuple):
    argument: str
    summary: str


COMMANDS = {
    "help": _Command("", "list these commands"),
    "status": _Command("", "show the rules, the round, the players and their pings"),
    "say": _Command("TEXT", "write in everyone's chat"),
    "kick": _Command("NAME", "remove someone, who may join again"),
    "ban": _Command("NAME", "remove someone for good"),
    "ban-address": _Command("NAME", "the same, with everyone at their address"),
    "unban": _Command("NAME", "lift a ban, by its name or by its #number"),
    "bans": _Command("", "list the bans"),
    "next": _Command("", "go on to the next round, or the next file of a playlist"),
    "reload": _Command("", "read the rules files again, for the next round"),
}


def is_command(line: str) -> bool:
    return next(iter(line.lower().split()), "").removeprefix("/") in COMMANDS


class Console:
    """Call it between ticks, on the thread that runs the party."""

    def __init__(
        self, party: Party, reload: Callable[[Reply], object], password: str, log: Reply
    ) -> None:
        """With an empty `password`, nobody who joins can give commands."""
        self._party, self._commands = party, Commands(party)
        self._reload, self._password, self._log = reload, password, log
        self._guesses = GuessLimiter()
        if password:
            party.on_command = self._hear

    def run(self, line: str, reply: Reply) -> None:
        word, _, argument = " ".join(line.split()).partition(" ")
        word = word.lower().removeprefix("/")
        if word not in COMMANDS:
            reply(f"There is no command {word[:20]!r}. Type help for a list.")
        elif bool(argument) != bool(COMMANDS[word].argument):
            reply(f"Type it as: {word} {COMMANDS[word].argument}".rstrip())
        elif word == "reload":
            self._reload(reply)
        else:
            for answer in self._answers(word, argument):
                reply(answer)

    def _answers(self, word: str, argument: str) -> list[str]:
        match word:
            case "status":
                return self._status()
            case "say":
                self._party.chat.pass_on(ChatLine(SERVER, "Server", None, plain_line(argument)))
                return []
            case "kick" | "ban" | "ban-address":
                return [self._remove(word, argument)]
            case "unban":
                return [self._unban(argument)]
            case "bans":
                bans = enumerate(self._party.bans.all, 1)
                return [f"#{number} {_describe(ban)}" for number, ban in bans] or ["No bans."]
            case "next" if self._party.rounds.is_loading:
                return ["A round is starting already."]
            case "next":
                self._commands.next_rules()
                return [f"Going on to {self._party.rounds.playlist.rules.name}."]
        return [
            f"{name} {one.argument}".rstrip() + f": {one.summary}" for name, one in COMMANDS.items()
        ]

    def _status(self) -> list[str]:
        party, series = self._party, self._party.series
        if party.rounds.phase != "play":
            moment = f"showing the {party.rounds.phase}"
        elif series.waiting:
            moment = "waiting for players"
        else:
            moment = f"round {series.rounds}, {in_seconds(series.match.tick):.0f} s in"
        cup = party.rounds.cup.state if party.rounds.cup else None
        wins = {one.number: one.wins for one in cup.standings} if cup else {}
        target = f", first to {cup.wins_needed}" if cup else ""
        lines = [f"{series.rules.name} ({series.rules.mode}{target}): {moment}"]
        for one in party.roster.members:
            seat, connection = party.seating.seats.get(one), one.machine and one.machine.connection
            facts = ["no seat" if seat is None else f"player {seat + 1}"]
            facts.append(f"ping {connection.round_trip * 1000:.0f} ms" if connection else "bot")
            facts += [f"wins {wins.get(one.number, 0)}"] * bool(cup)
            lines.append(f"{one.name}: {', '.join(facts)}")
        return lines if party.roster.members else [*lines, "Nobody is here."]

    def _remove(self, word: str, name: str) -> str:
        people = self._party.roster.people()
        if not (person := next((one for one in people if _is_named(one.name, name)), None)):
            return f"Nobody here is called {name[:20]!r}. Type status for their names."
        self._commands.remove(
            person.number, ban=word != "kick", whole_address=word == "ban-address"
        )
        if word == "kick":
            return f"Kicked {person.name}."
        return f"Banned {_describe(self._party.bans.all[-1])}."

    def _unban(self, name: str) -> str:
        bans = list(enumerate(self._party.bans.all, 1))
        found = [ban for number, ban in bans if name == f"#{number}"]
        found = found or [ban for _, ban in bans if _is_named(ban.name, name)]
        if not found:
            return f"Nobody called {name[:20]!r} is banned. Type bans for a list."
        if found[1:]:
            return f"{len(found)} bans have that name. Type bans, and then unban with its #number."
        self._commands.lift_ban(found[0])
        return f"Lifted the ban on {_describe(found[0])}."

    def _hear(self, person: Participant, line: str) -> None:
        """A line of chat that starts with a slash."""
        if not (machine := person.machine) or not machine.connection:
            return

        def reply(text: str) -> None:
            machine.news.append(ChatLine(0, "", None, plain_line(text)))

        word, _, offered = line.partition(" ")
        address, now = machine.connection.address, self._party.series.tick * TICK_SECONDS
        if word.lower() != "/admin":
            if machine.is_admin:
                self._log(f"Command from {person.name}: {line}")
                self.run(line, reply)
            else:
                reply("Type /admin and the server's admin password first.")
        elif not self._guesses.allows(address, now):
            reply("Too many wrong passwords. Wait a moment.")
        elif compare_digest(_as_bytes(offered), _as_bytes(self._password)):
            machine.is_admin = True
            self._log(f"{person.name} gave the admin password.")
            reply("You may give commands now. Type /help for a list.")
        else:
            self._guesses.count_wrong_guess(address, now)
            self._log(f"{person.name} gave a wrong admin password.")
            reply("That is not the admin password.")


def _as_bytes(password: str) -> bytes:
    """As the chat passes it on, with single spaces."""
    return " ".join(password.split()).encode(errors="replace")


def _is_named(name: str, typed: str) -> bool:
    return name.casefold() in (typed.casefold(), typed.casefold().strip("\"'"))


def _describe(ban: Ban) -> str:
    return f"{ban.name}, and everyone at {ban.address}" if ban.address else ban.name
