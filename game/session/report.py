"""What `--report` measures. A report grows with every tick, so one is kept only when asked for."""

import time
from bisect import bisect_left
from collections import Counter
from itertools import accumulate
from typing import Any

from game.net.lockstep import Address, Client, Host
from game.sim.match import Event
from game.sim.series import RoundEnded, Series
from game.sim.snapshot import checksum
from game.sim.ticks import in_seconds

VERSION = 1
_CHECKSUM_EVERY = 20
_BROKEN_AFTER = 0.5


def percentile(counts: Counter[int], share: float) -> int | None:
    """The least value that this share of all those counted do not exceed."""
    values = sorted(counts)
    running = list(accumulate(counts[value] for value in values))
    return values[bisect_left(running, share * running[-1])] if values else None


class Report:
    """The measurements that hosts and clients share: ticks, stalls, checksums and results."""

    def __init__(self) -> None:
        self.ticks = 0
        self.longest_stall = 0.0
        self.first_tick_at: float | None = None
        self._last_tick_at = 0.0
        self._checksums: dict[int, int] = {}
        self._results: list[dict[str, Any]] = []

    def note(self, series: Series, events: list[Event]) -> None:
        """A confirmed tick has just run."""
        now = time.perf_counter()
        if self.first_tick_at is None:
            self.first_tick_at = self._last_tick_at = now
        self.longest_stall = max(self.longest_stall, now - self._last_tick_at)
        self._last_tick_at = now
        self.ticks += 1
        if series.tick % _CHECKSUM_EVERY == 0:
            self._checksums[series.tick] = checksum(series)
        self._results += [one.result.describe() for one in events if isinstance(one, RoundEnded)]

    def _facts(self, series: Series | None, **own: object) -> dict[str, Any]:
        state = series and {"seconds": in_seconds(series.match.tick), **series.match.describe()}
        return {
            "version": VERSION,
            "ticks": self.ticks,
            "longest_stall_ms": _ms(self.longest_stall),
            **own,
            "results": self._results,
            "state": state,
            "checksums": self._checksums,
        }


class HostReport(Report):
    """A host's report, which adds its clients' desyncs and reconnects."""

    def __init__(self) -> None:
        super().__init__()
        self._reconnects = 0
        self._heard: dict[bytes, tuple[Address, float]] = {}

    def note_guests(self, host: Host) -> None:
        """Count those who are back after a silence, or at a new address."""
        heard = {token: (one.address, one.heard_at) for token, one in host.connections.items()}
        for token, (address, at) in heard.items():
            last_address, last_at = self._heard.get(token, (address, at))
            self._reconnects += address != last_address or at - last_at > _BROKEN_AFTER
        self._heard = heard

    def facts(self, host: Host) -> dict[str, Any]:
        return self._facts(host.series, desyncs=host.repairs, reconnects=self._reconnects)


class ClientReport(Report):
    """A client's report, which adds its join time, input delay and seats."""

    def __init__(self) -> None:
        super().__init__()
        self._first_sent_at: float | None = None
        self._seats: list[int] = []

    def note_call(self) -> None:
        """Record when the first packet is sent. Later calls do nothing."""
        self._first_sent_at = self._first_sent_at or time.perf_counter()

    def note_seat(self, seat: int | None) -> None:
        if seat is not None and seat + 1 not in self._seats:
            self._seats.append(seat + 1)

    def facts(self, client: Client) -> dict[str, Any]:
        started, ran = self._first_sent_at, self.first_tick_at
        return self._facts(
            client.series,
            join_ms=_ms(ran - started) if started and ran else None,
            input_delay_ms={
                "median": percentile(client.delays_ms, 0.5),
                "p99": percentile(client.delays_ms, 0.99),
            },
            seats=self._seats,
            desyncs=client.desyncs,
            reconnects=client.reconnects,
        )


def _ms(seconds: float) -> float:
    return round(seconds * 1000, 1)
