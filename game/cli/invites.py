"""Invites at a terminal: codes go to standard output, and reply codes come from standard input."""

from game.cli.unattended import answer, log
from game.files.settings import load_settings
from game.net.reach.code_text import CutShortError
from game.net.reach.codes import looks_like_code
from game.session.transport.invitation import Invitation


def stun_servers() -> tuple[str, ...]:
    settings, trouble = load_settings()
    if trouble:
        log(trouble)
    return settings.stun_servers


class Announcer:
    """Logs each line, and prints each code, when it is new."""

    def __init__(self, label: str) -> None:
        self._label, self._code = label, ""
        self._lines: tuple[str, ...] = ()

    def tell(self, lines: tuple[str, ...], code: str) -> None:
        for line in lines:
            if line not in self._lines:
                log(line)
        if code and code != self._code:
            answer(f"{self._label}: {code}")
        self._lines, self._code = lines, code


class ReplyReader:
    """Takes reply codes, each of which may be broken over several lines."""

    def __init__(self, invitation: Invitation) -> None:
        self._invitation, self._start = invitation, ""

    def expects(self, line: str) -> bool:
        return bool(self._start) or looks_like_code(line)

    def hear(self, line: str) -> None:
        text, self._start = self._start + line, ""
        try:
            self._invitation.accept_reply(text)
        except CutShortError:
            self._start = text
            log("That reply code is cut short. Paste the rest, or all of it again.")
        except ValueError as error:
            log(str(error))
