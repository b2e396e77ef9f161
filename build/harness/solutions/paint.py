"""A three-star run of each Paint challenge."""

from collections.abc import Callable

from game.sim.frame import ACTION, IDLE, SECOND
from game.sim.games import Match, Rules
from game.sim.grid import DIRECTIONS, ahead
from game.sim.paint.match import PaintMatch
from game.sim.ticks import ticks
from harness.challenges import LEAST_HOLD, Run, as_bot, play

_REACTION = ticks(0.3)
_KEYS: dict[str, int] = {
    **dict(zip("UDLR", DIRECTIONS, strict=True)),
    **{letter: way | ACTION for letter, way in zip("udlr", DIRECTIONS, strict=True)},
    "s": SECOND,
    ".": IDLE,
}


class Route:
    """Taps out commands, each as soon as it can be obeyed.

    `UDLR` step, `udlr` use the ability, `s` switches and `.` pauses. Spaces are for the reader.
    """

    def __init__(self, commands: str, seat: int = 0) -> None:
        self._keys = [_KEYS[letter] for letter in commands.replace(" ", "")]
        self._seat, self._held, self._since = seat, IDLE, -2 * LEAST_HOLD

    def __call__(self, match: Match) -> int:
        assert isinstance(match, PaintMatch)
        if self._keys and match.tick >= self._since + 2 * LEAST_HOLD and self._is_ready(match):
            self._held, self._since = self._keys.pop(0), match.tick
        return self._held if match.tick < self._since + LEAST_HOLD else IDLE

    def _is_ready(self, match: PaintMatch) -> bool:
        is_cooling = any(match.tick < one.ready_at for one in match.selected_by(self._seat))
        return not match.is_busy(self._seat) and not (self._keys[0] & ACTION and is_cooling)


class QueuedRoute(Route):
    """Taps each command during the step before it."""

    def _is_ready(self, match: PaintMatch) -> bool:
        return not match.players[self._seat].queued


class Snarer:
    """Walks a route, then waits to throw a snare where a rival has been seen to step."""

    def __init__(self, commands: str, seat: int = 0) -> None:
        self._route, self._seat = Route(commands, seat), seat

    def __call__(self, match: Match) -> int:
        assert isinstance(match, PaintMatch)
        steps = [one.step for one in match.rivals_of(self._seat).living() if one.step]
        targets = [step.target for step in steps if 0 <= match.tick - step.began - _REACTION < 4]
        for one in match.selected_by(self._seat):
            for way in DIRECTIONS:
                if ahead(one.at, way, match.talent(one).reach) in targets:
                    return way | ACTION
        return self._route(match)


def _following(commands: str) -> Callable[[Rules], Run]:
    return lambda rules: play(rules, Route(commands))


def _as_hard_bots(seeds: str) -> Callable[[Rules], Run]:
    """Each digit seeds the hard bot that plays for the next ten seconds."""

    def solve(rules: Rules) -> Run:
        bots = [as_bot("paint", "hard", int(seed)) for seed in seeds]
        return play(rules, lambda match: bots[match.tick // ticks(10)](match))

    return solve


SOLUTIONS: dict[str, Callable[[Rules], Run]] = {
    "first-coat": _following("RURU RRRRRR DRDR DDL DLDLL"),
    "two-hearts": _following("ss RRDRRURR DDD LDLDLL ULULUU"),
    "sword-and-bow": _following("RRRDRRURRRRR r s URRRDRRURRDD r"),
    "out-of-step": _following("ss RUURUU RRDDDD RRRRUUUU LLUURR"),
    "seven-islands": _following("ss d LL u s L l s RRRR u R r"),
    "black-ice": _following("drdrurdldr dululdluru rurdldlur"),
    "ring-fence": _following("RRRR d RR d RRRR DDDDDD LLLLLLLLL UUUUU"),
    "home-straight": _following("RRUUURRRDDRRRRUURRRDDRRD"),
    "one-step-ahead": lambda rules: play(
        rules, QueuedRoute("LULUU RURURU RRDRDRR URURR DRDD LDLDDRR")
    ),
    "twin-peaks": lambda rules: play(rules, as_bot("paint", "hard", 1)),
    "watch-your-step": lambda rules: play(rules, Snarer("ss URRUR")),
    "under-new-colours": lambda rules: play(rules, as_bot("paint", "hard", 4)),
    "the-old-master": _as_hard_bots("008657859"),
}
