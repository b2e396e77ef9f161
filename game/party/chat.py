"""The host's side of chat: lines are made plain, rate-limited, logged and passed on."""

from collections.abc import Callable

from game.party.messages import MAX_LINE, ChatLine, Notice, NoticeCode
from game.party.roster import Participant, Roster
from game.party.wording import notice_text
from game.sim.printable import shortened


def plain_line(text: str) -> str:
    """One line of printable characters, short enough to send."""
    return shortened(" ".join(text.split()), MAX_LINE)


class Chat:
    def __init__(self, roster: Roster, log: Callable[[str], None]) -> None:
        self._roster, self._log = roster, log

    def say(self, speaker: Participant, text: str, tick: int) -> None:
        if not (text := plain_line(text)) or not speaker.machine:
            return
        if not speaker.machine.lines.allows(tick):
            speaker.machine.news.append(Notice("too_fast"))
            return
        self._log(f"Chat from {speaker.name}: {text}")
        self._roster.tell_all(ChatLine(speaker.number, speaker.name, speaker.slot, text))

    def announce(self, code: NoticeCode, *names: str) -> None:
        self._log(notice_text(notice := Notice(code, names)))
        self._roster.tell_all(notice)
