"""A party's phases: the lobby, a round, the standings, the podium, and what follows each.

The host always runs a series. Outside play it has the coming round's rules and no players, so that
everyone has the preview. Every change of phase loads a new one. A party with no lobby, cup or list
leaves its series to go from round to round by itself, until someone waits for a seat.
"""

from game.net.host import Host
from game.party.chat import Chat
from game.party.cup import Cup
from game.party.lineup import free_seat, line_up
from game.party.messages import RESULT_TICKS, Phase
from game.party.playlist import Playlist
from game.party.roster import Participant, Roster
from game.party.seating import PartySeating
from game.sim.dice import SHORT_SEEDS, blend
from game.sim.frame import Hold, NewRound
from game.sim.games import Rules
from game.sim.series import Series
from game.sim.stats import RoundStats
from game.sim.ticks import ticks

_SHOW_TICKS: dict[Phase, int] = {"standings": ticks(6), "podium": ticks(20)}
_PREVIEW_GAP = 4
_LONE_TICKS = ticks(10)
"""How long too few people wait on a playlist before bots fill the seats."""
_JUST_STARTED = ticks(5)
_ABANDONED_TICKS = ticks(120)
"""How long a cup is kept while nobody is there to play it."""


class Rounds:
    def __init__(
        self, host: Host, roster: Roster, seating: PartySeating, chat: Chat, playlist: Playlist
    ) -> None:
        self.playlist = playlist
        self.phase: Phase = "play"
        self.has_lobby = False
        self.is_open = True
        self.cup = self._new_cup()
        self.until_tick = 0
        self.waits_for_skip = False
        """Whether the standings and the podium stay after their time is up."""
        self.seed = self._next_seed(host.series)
        """Of the coming round."""
        self.preview_is_stale = False
        self._host, self._roster, self._seating, self._chat = host, roster, seating, chat
        self._loaded_at = self._waiting_ticks = self._attended_at = 0

    @property
    def runs_rounds(self) -> bool:
        """Whether the party, and not the series, decides what follows a result."""
        return self._runs_every_round or self._host.series.held or bool(self._waiting_people())

    def rules(self) -> Rules:
        """For the coming round."""
        rules = self.playlist.rules
        must_end = self.playlist.needs_results or (self.has_lobby and self.is_open)
        return rules.with_an_end() if must_end else rules

    def update(self) -> None:
        """Call before each tick."""
        tick = self._host.series.tick
        self._drop_abandoned_cup(self._host.series)
        if self.phase == "play":
            self._play(self._host.series)
        elif self.phase != "lobby" and tick >= self.until_tick and not self.waits_for_skip:
            self.skip()
        elif self.preview_is_stale and tick >= self._loaded_at + _PREVIEW_GAP:
            self._load({})

    def record(self, series: Series, stats: RoundStats) -> None:
        """Call when a round ends. One that ends before it has begun counts for nothing."""
        if self.cup and series.match.tick:
            self.cup.record(series, stats, self._roster.seated())

    def start(self, *, fill: bool = True) -> None:
        """Load the coming round. With `fill`, bots make up the number that it needs."""
        rules, roster = self.rules(), self._roster
        self.cup = self.cup or self._new_cup()
        chosen = sum(not one.filler for one in roster.slotted())
        self._keep_fillers(max(self._usual_bots(), (rules.players_needed - chosen) * fill))
        roster.split_a_lone_team(rules.team_count)
        capacity = Series.new(rules, self.seed, online=self.is_open).match.capacity
        self.phase = "play"
        self._load(line_up(roster.slotted(), rules, capacity))
        self.seed = self._next_seed(self._host.series)
        for person in roster.members:
            person.ready = False

    def skip(self) -> None:
        """Go on from a held result, the standings or the podium."""
        if self.phase == "play":
            self._after_round()
        elif self.phase == "podium" and self.has_lobby:
            self.to_lobby()
        elif self.phase != "lobby":
            self.cup = None if self.phase == "podium" else self.cup
            self._start_next()

    def to_lobby(self, *, keep_cup: bool = False) -> None:
        if not keep_cup:
            self.cup = None
            self.playlist.rewind()
        self._keep_fillers(0)
        self._show("lobby")

    @property
    def _runs_every_round(self) -> bool:
        return self.has_lobby or self.playlist.needs_results

    def _drop_abandoned_cup(self, series: Series) -> None:
        if self._roster.people() or not series.waiting:
            self._attended_at = series.tick
        elif series.tick - self._attended_at == _ABANDONED_TICKS:
            self.cup = self._new_cup()

    def _play(self, series: Series) -> None:
        result = series.match.result
        if not (result and (series.held or self._runs_every_round)):
            self._seat_newcomers(series)
        if result and self.runs_rounds:
            self._hold(series)
        elif len(self._roster.seated()) < series.rules.players_needed:
            self._lack_players()
        elif not result:
            self._waiting_ticks = 0
            self._restart_for_newcomers(series)

    def _hold(self, series: Series) -> None:
        if not series.held:
            self._seating.queued.append(Hold(0))
        elif series.since_result >= (series.rules.result_ticks or RESULT_TICKS):
            self._after_round()

    def _after_round(self) -> None:
        champions = self.cup.champions if self.cup else []
        if self._host.series.match.tick:
            self.playlist.advance(cup_is_won=bool(champions))
        if champions:
            self._chat.announce(f"The cup goes to {' and '.join(champions)}.")
            self._show("podium")
        elif self.cup and self.cup.state.rounds:
            self._show("standings")
        elif self.has_lobby and not self.cup:
            self.to_lobby()
        else:
            self._start_next()

    def _start_next(self) -> None:
        has_people = any(one.guest for one in self._roster.slotted())
        self.start(fill=self.has_lobby or (self.playlist.is_list and has_people))

    def _lack_players(self) -> None:
        has_people = any(one.guest for one in self._roster.seated().values())
        self._waiting_ticks = (self._waiting_ticks + 1) * has_people
        if self.has_lobby:
            self._chat.announce("Too few players are left for this round.")
            self.to_lobby(keep_cup=True)
        elif self.playlist.is_list and self._waiting_ticks >= _LONE_TICKS:
            self.start()

    def _seat_newcomers(self, series: Series) -> None:
        roster, capacity = self._roster, len(series.seats)
        for person in self._waiting_people():
            fillers = [one for one in roster.seated().values() if one.filler]
            if len(roster.seated()) == capacity and fillers and self._usual_bots():
                roster.remove(fillers[-1])
            person.seat = free_seat(person, list(roster.seated()), capacity)
        # Whoever hosts from a window is 1P, so bots wait for that seat to be taken.
        missing = self._usual_bots() - len(roster.bots()) if self._seating.has_owner else 0
        for _ in range(min(missing, capacity - len(roster.seated()))):
            roster.add_bot(series.rules.bots.level, filler=True)
        for bot in roster.bots():
            if bot.filler and bot.seat is None:
                bot.seat = free_seat(bot, list(roster.seated()), capacity)
        for player in roster.seated().values():
            player.last_round = series.rounds

    def _restart_for_newcomers(self, series: Series) -> None:
        """Nobody should have to watch bots play out a round."""
        players = self._roster.seated()
        people = [seat for seat, one in players.items() if one.guest]
        has_fillers = any(one.filler for one in players.values())
        if has_fillers and self._waiting_people() and series.match.tick < _JUST_STARTED:
            self._start_next()
        elif people and all(_sits_out(series, seat) for seat in people):
            self._seating.queued.append(NewRound(0))

    def _waiting_people(self) -> list[Participant]:
        tick = self._host.series.tick
        return [
            one
            for one in self._roster.members
            if one.guest and one.slot is not None and one.seat is None and one.not_before <= tick
        ]

    def _usual_bots(self) -> int:
        return 0 if self.has_lobby else self.playlist.rules.online_bots

    def _keep_fillers(self, wanted: int) -> None:
        fillers = [one for one in self._roster.members if one.filler]
        level = self.playlist.rules.bots.level
        for bot in fillers:
            bot.level = level
        for bot in fillers[wanted:]:
            self._roster.remove(bot)
        for _ in range(wanted - len(fillers)):
            self._roster.add_bot(level, filler=True)

    def _show(self, phase: Phase) -> None:
        self.phase = phase
        self.until_tick = self._host.series.tick + _SHOW_TICKS.get(phase, 0)
        self._load({})

    def _load(self, players: dict[int, Participant]) -> None:
        rules, old = self.rules(), self._host.series
        self._roster.deal_teams(rules.team_count)
        seats = [
            players[seat].as_seat(rules) if seat in players else None
            for seat in range(max(players, default=-1) + 1)
        ]
        series = Series.new(rules, self.seed, seats, online=self.is_open)
        series.rounds += old.rounds
        for player in players.values():
            player.last_round = series.rounds
        self._seating.start_with(players)
        self._host.load(series)
        self._loaded_at, self._waiting_ticks, self.preview_is_stale = series.tick, 0, False

    def _new_cup(self) -> Cup | None:
        return Cup(wins) if (wins := self.playlist.wins_needed) else None

    @staticmethod
    def _next_seed(series: Series) -> int:
        return blend(series.round_seed, series.rounds) % SHORT_SEEDS


def _sits_out(series: Series, seat: int) -> bool:
    """Whether a person has this seat, but came too late to play the round."""
    held = series.seats[seat]
    return held is not None and not held.bot and not series.match.is_playing(seat)
