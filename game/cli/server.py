"""`gridbrawl server`: the dedicated server, which has no window."""

import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing

from game.cli.console.terminal import FINE
from game.cli.invites import Announcer, read_replies, stun_servers
from game.cli.play import rules_without_challenge
from game.cli.unattended import (
    check_report_path,
    log,
    log_events,
    log_missing_home,
    run_timer,
    write_report,
)
from game.net.udp import ServerSocket
from game.party.party import Party
from game.session.recorder import Recorder
from game.session.report import HostReport
from game.session.transport import loop
from game.session.transport.invitation import Invitation
from game.session.transport.server import Server
from game.sim.frame import Frame
from game.sim.match import Event
from game.sim.series import Series


def run(arguments: Namespace) -> int:
    paths = arguments.playlist or [arguments.config]
    playlist = [rules_without_challenge(arguments.mode, path) for path in paths]
    report = None
    if arguments.report:
        check_report_path(arguments.report)
        report = HostReport()

    def on_tick(series: Series, frame: Frame, events: list[Event]) -> None:
        log_events(series, events)
        for trouble in recorder.note(series, frame):
            log(str(trouble))
        if report:
            report.note(series, events)
            report.note_guests(server.host)

    log_missing_home()
    with run_timer(arguments.duration) as timer, closing(Recorder(unattended=True)) as recorder:
        port = ServerSocket(arguments.port, arguments.bind)
        party = Party(playlist, arguments.seed, on_tick=on_tick, log=log)
        server = Server(party, port, arguments.name, arguments.password)
        places = ", ".join(map(str, port.places()))
        names = ", ".join(one.name for one in playlist)
        log(f"Hosting {names} ({_who_may_join(arguments)}) over UDP on {places}")
        is_inviting = arguments.internet or arguments.invite_only
        announce = _invite(server, port, arguments.invite_only) if is_inviting else lambda: None

        def done() -> bool:
            announce()
            return timer.is_over()

        timer.begin()
        loop.run([server], done)
        log("Closed")
        if report:
            write_report(arguments.report, report.facts(server.host))
    return FINE


def _who_may_join(arguments: Namespace) -> str:
    if arguments.password:
        return "with a password"
    if arguments.invite_only:
        return "by invite only"
    return "open to the LAN, and by invite" if arguments.internet else "open to all"


def _invite(server: Server, port: ServerSocket, invite_only: bool) -> Callable[[], None]:
    """Returns what tells the news of the invite."""
    invitation = Invitation(port, stun_servers(), time.perf_counter(), invite_only=invite_only)
    server.invite(invitation)
    read_replies(invitation)
    announcer, told = Announcer("Invite"), None

    def announce() -> None:
        nonlocal told
        if (status := invitation.status) != told:
            told = status
            announcer.tell(status.lines, str(status.invite or ""))

    return announce
