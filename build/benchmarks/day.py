"""The `day` group: a party of bots plays cups over every preset, on a simulated clock."""

import os
from collections.abc import Iterator
from math import inf

from benchmarks.figure import Figure, resident_megabytes
from game.files.places import shipped
from game.files.rules.folder import rules_files
from game.files.rules.loading import load_rules
from game.party.commands import Commands
from game.party.guest import JoinRequest
from game.party.party import Party
from game.sim.frame import Frame
from game.sim.match import Event
from game.sim.series import RoundEnded, Series
from game.sim.ticks import in_seconds
from harness.bad_link import POOR, Network, busy_keys

_LEVELS = ("easy", "normal", "normal", "hard")
_VISIT_SECONDS = 300


def measure(full: bool) -> Iterator[Figure]:
    """Each hour a guest who mashes keys joins for five minutes, over a link with 5% loss."""
    hours = 24 if full else 2
    rounds = last_result = longest = desyncs = 0

    def note(series: Series, frame: Frame, events: list[Event]) -> None:
        nonlocal rounds, last_result, longest
        longest = max(longest, series.tick - last_result)
        if any(isinstance(event, RoundEnded) for event in events):
            rounds, last_result = rounds + 1, series.tick

    presets = [load_rules(path).rules for path in rules_files(shipped("config"))]
    party = Party(presets, 1, on_tick=note)
    commands = Commands(party)
    commands.to_lobby()
    commands.set_playlist(presets, wins_needed=5)
    for level in _LEVELS:
        commands.add_bot(level)
    network, memory = Network(party), []

    def play(seconds: int) -> None:
        for _ in range(seconds):
            commands.start()
            network.run(1)

    for hour in range(hours):
        guest = network.join(JoinRequest("Guest"), POOR, keys=busy_keys(hour))
        play(_VISIT_SECONDS)
        desyncs += guest.client.desyncs + bool(guest.client.ending)
        network.peers.remove(guest)
        play(3600 - _VISIT_SECONDS)
        memory.append(resident_megabytes(os.getpid()))
    yield Figure(f"Rounds in {hours} hours of {len(presets)} presets", rounds, "", inf)
    yield Figure("The longest time from one result to the next", in_seconds(longest), "s", 900)
    yield Figure("The guest's desyncs and disconnections", desyncs, "", 0)
    yield Figure("Growth in memory since the first hour", memory[-1] - memory[0], "MB", 2)
