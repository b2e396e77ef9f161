"""A party around a lockstep host: it obeys the host's commands and its people's requests."""

from collections.abc import Callable, Sequence
from secrets import randbelow

from game.bots.controller import BotController
from game.net.authentication import Address
from game.net.host import Datagram, Host
from game.net.seating import Bots
from game.party import idling
from game.party.broadcast import Broadcaster, member_of
from game.party.chat import Chat, plain_line
from game.party.messages import (
    MAX_PLAYLIST,
    PartyState,
    Request,
    Say,
    SetName,
    SetReady,
    SetTeam,
    WantSeat,
    decode_request,
)
from game.party.playlist import LIST_WINS, Playlist
from game.party.roster import Participant, Roster
from game.party.rounds import Rounds
from game.party.seating import PartySeating
from game.sim.dice import SHORT_SEEDS
from game.sim.frame import Frame, NewRound, plain_name
from game.sim.games import Rules
from game.sim.match import Event
from game.sim.series import RoundEnded, RoundStarted, Series, TickObserver
from game.sim.stats import RoundStats
from game.sim.ticks import ticks

_RESEAT_TICKS = ticks(2)
"""The least wait after giving up a seat, since taking one can start a round for everyone."""


class PartyHost:
    """Like `Host`, it has no I/O: datagrams and the time in, datagrams out."""

    def __init__(
        self,
        playlist: Sequence[Rules],
        seed: int,
        now: float,
        *,
        title: str = "",
        password: str = "",
        owner: bytes = b"",
        witness: TickObserver | None = None,
        log: Callable[[str], None] = lambda text: None,
    ) -> None:
        """It starts in play, open to all. Call `to_lobby` for a party that gathers first."""
        self.roster = Roster()
        self._observer, self._log = witness, log
        self._chat = Chat(self.roster, log)
        self._seating = PartySeating(self.roster, owner, self._bench)
        self._broadcaster = Broadcaster(self.roster)
        self._stats = RoundStats()
        entries = Playlist(playlist)
        rules = entries.rules.with_an_end() if entries.needs_results else entries.rules
        self.host = Host(
            Series.new(rules, seed, online=True),
            now,
            title=title,
            password=password,
            bots=Bots(fill_in=BotController().fill_in),
            owner=owner,
            witness=self._on_tick,
            seating=self._seating,
        )
        self.rounds = Rounds(self.host, self.roster, self._seating, self._chat, entries)
        self._seating.is_party = entries.is_list
        if entries.is_list:
            # A series that was loaded tells clients that the game may change.
            self.host.load(self.host.series)
        self._seen_epoch = self.host.epoch

    @property
    def due(self) -> float:
        return self.host.due

    def receive(self, data: bytes, address: Address, now: float) -> list[Datagram]:
        return self.host.receive(data, address, now)

    def update(self, now: float) -> list[Datagram]:
        if now < self.due:
            return []
        self._drop_departed()
        self._read_requests(now)
        idling.count_quiet(self.roster, in_lobby=self.rounds.phase == "lobby")
        if idler := idling.blocker(self.roster, self.host.series):
            self._bench(idler)
        self.roster.give_slots()
        self.rounds.update()
        self.roster.deal_teams(self.host.series.rules.team_count)
        self._announce_arrivals()
        self._broadcaster.update(self.state(), now)
        return self.host.update(now)

    def close(self) -> list[Datagram]:
        return self.host.close()

    def state(self) -> PartyState:
        rounds, playlist = self.rounds, self.rounds.playlist
        names = [plain_line(one.name) for one in playlist.entries if playlist.is_list]
        return PartyState(
            self.host.epoch,
            rounds.phase,
            tuple(member_of(one, self.host.series) for one in self.roster.members),
            has_lobby=rounds.has_lobby,
            runs_rounds=rounds.runs_rounds,
            is_open=rounds.is_open,
            locked=bool(self.host.gate.password),
            playlist=tuple(names[:MAX_PLAYLIST]),
            wins_needed=rounds.cup.state.wins_needed if rounds.cup else playlist.wins_needed,
            cup=rounds.cup.state if rounds.cup else None,
            until_tick=rounds.until_tick,
        )

    # The host's commands. One that does not fit the moment does nothing.

    def add_bot(self, level: str) -> None:
        self.roster.add_bot(level)

    def set_bot_level(self, number: int, level: str) -> None:
        if member := self.roster.find(number):
            member.level, member.filler = level, False

    def set_team(self, number: int, team: int) -> None:
        if member := self.roster.find(number):
            member.team = team

    def people_against_bots(self) -> None:
        if not self.roster.bots():
            for _ in range(min(len(self.roster.slotted()), self._rules.most_players // 2)):
                self.add_bot(self._rules.bots.level)
        for member in self.roster.members:
            member.team = 1 if member.guest else 2

    def remove(self, number: int) -> None:
        """Remove a bot, or a person, who cannot then come back."""
        if not (member := self.roster.find(number)):
            return
        self.roster.remove(member)
        if member.guest and member.guest.token in self.host.guests:
            self.host.dismiss(member.guest, "removed")
            self._seating.admission.ban(member.guest, self.host.guests.values())
            self._chat.announce(f"{member.name} was removed.")

    def set_playlist(self, entries: Sequence[Rules], wins_needed: int = 0) -> None:
        """Choose what comes next. A cup over other rules is over."""
        wins = (wins_needed or LIST_WINS) if len(entries) > 1 else 0
        rounds = self.rounds
        if entries and (tuple(entries), wins) != (
            rounds.playlist.entries,
            rounds.playlist.cup_wins,
        ):
            rounds.playlist, rounds.preview_is_stale = Playlist(entries, wins), True
            if rounds.phase == "lobby":
                rounds.cup = None

    def reseed(self, seed: int | None = None) -> None:
        self.rounds.seed = randbelow(SHORT_SEEDS) if seed is None else seed
        self.rounds.preview_is_stale = True

    def set_open(self, is_open: bool) -> None:
        """An open party's rounds are online rounds. Closing it sends the guests away."""
        self.rounds.is_open, self.rounds.preview_is_stale = is_open, True
        for person in [] if is_open else self.roster.people():
            if person.guest and person.guest.token in self.host.guests and not person.at_host:
                self.host.dismiss(person.guest, "closed")

    def start(self) -> None:
        if self.rounds.phase == "lobby":
            for person in self.roster.members:
                person.quiet_ticks = 0
            self.rounds.start()

    def new_round(self) -> None:
        if self.rounds.phase == "play" and not self.host.series.held:
            self._seating.queued.append(NewRound(0))
        else:
            self.rounds.skip()

    def skip(self) -> None:
        if self.rounds.phase != "play":
            self.rounds.skip()

    def to_lobby(self) -> None:
        if not self.rounds.has_lobby:
            self.rounds.has_lobby = self._seating.is_party = True
            for bot in self.roster.bots():
                bot.filler = False
        self.rounds.to_lobby()

    @property
    def _rules(self) -> Rules:
        return self.rounds.playlist.rules

    def _drop_departed(self) -> None:
        for person in self.roster.people():
            if person.guest and person.guest.token not in self.host.guests:
                self.roster.remove(person)
                self._note_leaving_seat(person)
                if person.seat is None:
                    self._chat.announce(f"{person.name} left.")

    def _note_leaving_seat(self, person: Participant) -> None:
        """Giving up a seat must not skip the wait after a death."""
        series = self.host.series
        if person.guest and person.seat is not None:
            wait = series.match.return_wait(person.seat)
            person.not_before = series.tick + wait
            self._seating.admission.note_death(person.guest, series.tick, wait)

    def _announce_arrivals(self) -> None:
        """Those who get a seat at once are announced by the series."""
        arrivals, self._seating.arrivals = self._seating.arrivals, []
        for person in arrivals:
            if person.seat is None and not person.at_host:
                self._chat.announce(f"{person.name} joined.")

    def _read_requests(self, now: float) -> None:
        for person in self.roster.people():
            for data in person.guest.channel.read() if person.guest else ():
                if request := decode_request(data):
                    person.quiet_ticks = 0
                    self._obey(person, request, now)

    def _obey(self, person: Participant, request: Request, now: float) -> None:
        match request:
            case Say(text=text):
                self._chat.say(person, text, now)
            case SetName(name=name) if plain_name(name):
                self._rename(person, plain_name(name))
            case SetTeam(team=team):
                person.team = team
            case SetReady(ready=ready):
                person.ready = ready and person.slot is not None
            case WantSeat(wanted=True) if person.guest:
                person.guest.watching = person.idle = False
            case WantSeat():
                self._give_up_seat(person)

    def _give_up_seat(self, person: Participant) -> None:
        self._note_leaving_seat(person)
        if person.seat is not None:
            person.not_before = max(person.not_before, self.host.series.tick + _RESEAT_TICKS)
        person.watch()

    def _rename(self, person: Participant, name: str) -> None:
        """Only a guest's first new name is announced, so that renaming cannot flood the chat."""
        if not person.guest or name == person.name:
            return
        if not (person.was_renamed or person.at_host):
            self._chat.announce(f"{person.name} is now {name}.")
        person.name = person.guest.name = name
        person.was_renamed = True

    def _bench(self, person: Participant) -> None:
        self._note_leaving_seat(person)
        person.watch(idle=True)
        self._chat.announce(f"{person.name} touched nothing for too long, and now watches.")

    def _on_tick(self, series: Series, frame: Frame, events: list[Event]) -> None:
        if self._seen_epoch != self.host.epoch and not series.waiting:
            names = ", ".join(seat.name for _, seat in series.seated())
            self._log(f"Playing {series.rules.name}: {names}")
            events = [RoundStarted(), *events]
        self._seen_epoch = self.host.epoch
        if self.rounds.cup:
            self._stats.follow(series, events)
            if any(isinstance(event, RoundEnded) for event in events):
                self.rounds.record(series, self._stats)
        if self._observer:
            self._observer(series, frame, events)
