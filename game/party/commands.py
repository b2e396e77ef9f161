"""What only the host may do to a party."""

from collections.abc import Sequence
from secrets import randbelow

from game.party.messages import PlayerOut
from game.party.party import Party
from game.party.phases import Trigger
from game.party.playlist import LIST_WINS, Playlist
from game.sim.dice import SHORT_SEEDS
from game.sim.games import Rules


class Commands:
    """One that does not fit the moment does nothing."""

    def __init__(self, party: Party) -> None:
        self._party, self.roster, self.rounds = party, party.roster, party.rounds

    def add_bot(self, level: str) -> None:
        self.roster.add_bot(level)

    def set_bot_level(self, number: int, level: str) -> None:
        if member := self.roster.find(number):
            member.level, member.filler = level, False

    def set_team(self, number: int, team: int) -> None:
        if member := self.roster.find(number):
            member.team = team

    def people_against_bots(self) -> None:
        rules = self.rounds.playlist.rules
        if not self.roster.bots():
            for _ in range(min(len(self.roster.slotted()), rules.most_players // 2)):
                self.add_bot(rules.bots.level)
        for member in self.roster.members:
            member.team = 1 if member.machine else 2

    def remove(self, number: int) -> None:
        """Remove a bot, or a guest, who cannot then come back."""
        if not (member := self.roster.find(number)) or member.at_host:
            return
        self.roster.remove(member)
        if member.machine:
            member.machine.news.append(PlayerOut(member.player, "removed"))
            self._party.departures.ban(member.marks, self.roster.people())
            self._party.chat.announce("removed", member.name)

    def set_playlist(self, entries: Sequence[Rules], wins_needed: int = 0) -> None:
        """Choose what comes next. A cup over other rules is over."""
        wins = (wins_needed or LIST_WINS) if len(entries) > 1 else 0
        rounds, playlist = self.rounds, self.rounds.playlist
        if entries and (tuple(entries), wins) != (playlist.entries, playlist.cup_wins):
            rounds.playlist, rounds.preview_is_stale = Playlist(entries, wins), True
            if rounds.phase == "lobby":
                rounds.cup = None

    def reseed(self, seed: int | None = None) -> None:
        self.rounds.seed = randbelow(SHORT_SEEDS) if seed is None else seed
        self.rounds.preview_is_stale = True

    def start(self) -> None:
        if self.rounds.phase == "lobby":
            for person in self.roster.members:
                person.quiet_ticks = 0
        self.rounds.fire(Trigger.START)

    def new_round(self) -> None:
        rounds = self.rounds
        if rounds.phase != "play":
            self.skip()
        elif self.rounds.series.match.result and rounds.skips_vote:
            rounds.end_result()
        elif not self.rounds.series.waiting:
            rounds.fire(Trigger.REMATCH)

    def skip(self) -> None:
        self.rounds.fire(Trigger.SHOWN)

    def to_lobby(self) -> None:
        """A party that had no lobby has one from now on, and its bots stay in it."""
        if not self.rounds.has_lobby:
            self.rounds.has_lobby = True
            for bot in self.roster.bots():
                bot.filler = False
        self.rounds.fire(Trigger.TO_LOBBY)
