"""The host's side of chat: lines are made plain, logged and passed on."""

from collections.abc import Callable

from game.party.messages import MAX_LINE, ChatLine, Notice, NoticeCode
from game.party.roster import Roster
from game.party.wording import notice_text
from game.sim.printable import shortened


def plain_line(text: str) -> str:
    """One line of printable characters, short enough to send."""
    return shortened(" ".join(text.split()), MAX_LINE)


class Chat:
    def __init__(self, roster: Roster, log: Callable[[str], None]) -> None:
        self._roster, self._log = roster, log

    def pass_on(self, line: ChatLine) -> None:
        self._log(f"Chat from {line.name}: {line.text}")
        self._roster.tell_all(line)

    def announce(self, code: NoticeCode, *names: str) -> None:
        self._log(notice_text(notice := Notice(code, names)))
        self._roster.tell_all(notice)
