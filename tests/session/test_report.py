from collections import Counter
from types import SimpleNamespace

from game.session.report import HostReport, percentile
from game.sim.arrows.rules import ArrowsRules
from game.sim.series import Series


def test_percentiles():
    counts = Counter({300: 1, 100: 50, 200: 49})
    assert [percentile(counts, share) for share in (0.5, 0.99, 1)] == [100, 200, 300]
    assert percentile(Counter(), 0.5) is None


def test_a_host_counts_returns_after_a_silence_or_from_a_new_address():
    report = HostReport()
    host = SimpleNamespace(series=Series.new(ArrowsRules(), 1), repairs=0)
    counts = []
    for address, heard_at in [("a", 5), ("a", 5.1), ("a", 5.1), ("a", 9), ("b", 9.1), ("b", 9.2)]:
        host.connections = {b"token": SimpleNamespace(address=address, heard_at=heard_at)}
        report.note_guests(host)
        counts.append(report.facts(host)["reconnects"])
    assert counts == [0, 0, 0, 1, 2, 2]
