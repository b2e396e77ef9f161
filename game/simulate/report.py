"""What `gridbrawl simulate` prints, for a program and for a person."""

from collections.abc import Iterator
from typing import Any

from game.files.problems import printable
from game.sim.ticks import in_seconds
from game.simulate.tally import Share, Tally
from game.simulate.trial import Trial, TrialEnding
from game.text import plural_message

VERSION = 1

_PERCENTILES = {"shortest": 0, "p10": 10, "median": 50, "p90": 90, "longest": 100}
_ENDINGS: dict[TrialEnding, str] = {
    "last_standing": "one or none standing",
    "humans_dead": "all defenders dead",
    "called_off": "called off at 10 min",
}
"""The endings whose own names are not clear enough to print."""
_BAR = 20


def facts(tally: Tally) -> dict[str, Any]:
    trial, characters = tally.trial, tally.characters()
    report = {
        "version": VERSION,
        "mode": trial.rules.mode,
        "name": trial.rules.name,
        "seed": trial.seed,
        "bots": list(trial.levels),
        "rounds": tally.rounds,
        "wins": [share.times for share in tally.seats()],
        "win_intervals": [_interval(share) for share in tally.seats()],
        "draws": tally.draws().times,
        "endings": {ending: share.times for ending, share in tally.endings().items()},
        "lead_changes": tally.lead_changes().times,
        "round_seconds": _lengths(tally),
        "game_seconds": in_seconds(tally.ticks()),
        "wall_seconds": round(tally.wall_seconds, 6),
    }
    if trial.handicaps:
        report["handicaps"] = list(trial.handicaps)
    if teams := tally.teams():
        report["teams"] = list(tally.team_by_seat)
        report["team_wins"] = [share.times for share in teams.values()]
        report["team_win_intervals"] = [_interval(share) for share in teams.values()]
    if waves := tally.waves():
        report["waves"] = {str(wave): share.times for wave, share in waves.items()}
    if characters:
        report["characters"] = {name: share.fraction for name, share in characters.items()}
        report["character_records"] = {
            name: {"wins": share.times, "played": share.out_of, "interval": _interval(share)}
            for name, share in characters.items()
        }
    if pickups := tally.pickups():
        report["pickups"] = {kind: share.fraction for kind, share in pickups.items()}
        report["pickup_records"] = {
            kind: {"wins": share.times, "takers": share.out_of, "interval": _interval(share)}
            for kind, share in pickups.items()
        }
    return report


def text(tally: Tally) -> str:
    return "\n".join(printable(line).rstrip() for line in _lines(tally))


def rounds_text(tally: Tally) -> str:
    return plural_message("{count:,} round", "{count:,} rounds", tally.rounds)


def _lines(tally: Tally) -> Iterator[str]:
    trial = tally.trial
    yield f"{trial.rules.name}: {rounds_text(tally)}, seed {trial.seed}"
    seats = {_seat_name(trial, seat): share for seat, share in enumerate(tally.seats())}
    if teams := tally.teams():
        rows = {f"team {team}": share for team, share in teams.items()}
        yield from _table("Team", "wins", {**rows, "draws": tally.draws()})
        for team in teams:
            members = [
                name for name, its in zip(seats, tally.team_by_seat, strict=True) if its == team
            ]
            yield f"Team {team}, by seat: {', '.join(members)}."
    else:
        yield from _table("Seat", "wins", {**seats, "draws": tally.draws()})
    if waves := tally.waves():
        yield from _table("Wave reached", "rounds", {str(n): share for n, share in waves.items()})
        yield "Of several defenders, the one with the most kills wins."
    if characters := tally.characters():
        yield from _table("Character", "wins", characters)
        yield "A draw is played and not won. A character on both teams has played twice."
    if pickups := tally.pickups():
        yield from _table("Pickup", "its taker wins", pickups)
        yield "A taker counts once in a round. Those who live longer take more, and win more."
    endings = {
        _ENDINGS.get(ending, ending.replace("_", " ")): share
        for ending, share in tally.endings().items()
    }
    yield from _table("Ending", "rounds", endings)
    yield ""
    yield f"The lead changed hands in {tally.lead_changes().fraction:.0%} of the rounds."
    yield (
        "Rounds took {shortest:g} to {longest:g} s: median {median:g}, mean {mean:g}, "
        "four in five from {p10:g} to {p90:g}."
    ).format_map(_lengths(tally))


def _seat_name(trial: Trial, seat: int) -> str:
    handicap = trial.handicaps[seat] if trial.handicaps else 0
    return f"{seat + 1} {trial.levels[seat]}" + f" +{handicap}" * bool(handicap)


def _table(title: str, counts: str, rows: dict[str, Share]) -> Iterator[str]:
    yield ""
    yield f"{title:<20}{counts:>16}   share     95% interval"
    for name, share in rows.items():
        if not share.out_of:
            yield f"{name:<20}{'never picked':>16}"
            continue
        low, high = share.interval
        record = f"{share.times} of {share.out_of}"
        bar = "#" * round(share.fraction * _BAR)
        yield f"{name:<20}{record:>16}{share.fraction:8.1%}{low:7.1%} to{high:7.1%}  {bar}"


def _interval(share: Share) -> list[float]:
    return [round(end, 4) for end in share.interval]


def _lengths(tally: Tally) -> dict[str, float]:
    marks = {name: in_seconds(tally.length_at(rank)) for name, rank in _PERCENTILES.items()}
    return {**marks, "mean": round(in_seconds(tally.ticks()) / tally.rounds, 2)}
