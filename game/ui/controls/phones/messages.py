"""What a phone's page and the game say to each other: one JSON object to a WebSocket message.

The page knows no game and has no words of its own. It shows the latest `PadView`, and reports which
keys are held and which choice was tapped.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.files.settings import PlayCommand


class _Message(Struct, frozen=True, tag=str.lower):
    """Its JSON has the class's name in lower case as `type`."""


class Hello(_Message, frozen=True):
    """The page's first message."""

    key: Annotated[str, Meta(min_length=16, max_length=64)]
    """Random, and kept by the browser. The same key is the same phone again."""


class Keys(_Message, frozen=True):
    """Sent at each change, and several times a second to show that the phone is still there."""

    held: Annotated[tuple[PlayCommand, ...], Meta(max_length=6)]


class Name(_Message, frozen=True):
    """Asks for a seat under this name."""

    name: Annotated[str, Meta(max_length=100)]


class Choose(_Message, frozen=True):
    id: Annotated[str, Meta(max_length=100)]
    """That of a `Choice`."""


FromPhone = Hello | Keys | Name | Choose


class Choice(Struct, frozen=True):
    """A labelled button, such as *Ready* or a character."""

    id: str
    label: str
    detail: str = ""
    """Smaller, under the label."""
    is_on: bool = False
    is_main: bool = False
    """Whether it is shown larger than the others."""


class Gauge(Struct, frozen=True):
    """A wait, such as a reload. The page fills it by its own clock from when it first sees it."""

    start: int
    """The tick in which it began, which tells one wait from the next."""
    seconds: float


class PadView(_Message, frozen=True):
    """All that one phone shows."""

    page: Literal["name", "choices", "pad"]
    """A field for a name, a list of buttons, or the pad itself."""
    name: str = ""
    colour: str = "#8890a8"
    note: str = ""
    """One line, such as what everyone is waiting for."""
    choices: tuple[Choice, ...] = ()
    action: str = ""
    """The label of the first large button."""
    second: str = ""
    lives: int = 0
    most_lives: int = 0
    """With 0, no lives are shown."""
    reload: Gauge | None = None


class Words(_Message, frozen=True):
    """The page's fixed texts, by the `data-word` of their elements. It is sent before any view."""

    language: str
    texts: dict[str, str]


class Buzz(_Message, frozen=True):
    milliseconds: tuple[int, ...]
    """On and off in turn."""


class Alive(_Message, frozen=True):
    """Shows the page that the game is still there. A browser hides WebSocket's own pings."""


ToPhone = PadView | Words | Buzz | Alive
