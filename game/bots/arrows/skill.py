"""What sets the levels apart. Times are in ticks."""

from typing import NamedTuple


class Skill(NamedTuple):
    """The numbers that make one level of the Arrows bot."""

    reaction: int
    """The age of the observations that it acts on."""
    aim: int
    """How long after a step it can turn and shoot."""
    reload_delay: int
    """The longest random delay added to its reload."""
    step_pause: int
    """The longest pause between two steps on its way somewhere."""
    lead: int
    """By how many steps it extrapolates a moving opponent."""
    cover_percent: int
    """The share of its shots after which it takes cover."""
    item_range: int
    """The furthest that it goes for an extra life or a pickup, in cells."""
    wary: bool = True
    """Whether it allows for the pickups that its rivals hold."""
    ring_margin: int = 25
    """The spare time with which it plans to get off a closing ring."""
    longest_flight: int = 10
    """How long a slow arrow that it is sparing with may take to a rival who can step aside."""
    patience: int = 60
    """With slow arrows, how long it gives way to a loaded rival before it attacks."""
    foresight: int = 40
    """How long before the hill moves it may leave for the next."""
    heed_percent: int = 100
    """The share of ghosts' warnings that it notices."""


EASY = Skill(
    reaction=12,
    aim=8,
    reload_delay=20,
    step_pause=12,
    lead=0,
    cover_percent=70,
    item_range=5,
    wary=False,
    ring_margin=8,
    longest_flight=16,
    patience=20,
    foresight=20,
    heed_percent=60,
)
NORMAL = Skill(
    reaction=7,
    aim=5,
    reload_delay=10,
    step_pause=3,
    lead=1,
    cover_percent=85,
    item_range=10,
    ring_margin=25,
    longest_flight=11,
    patience=60,
    foresight=40,
    heed_percent=80,
)
HARD = Skill(
    reaction=4,
    aim=2,
    reload_delay=2,
    step_pause=0,
    lead=2,
    cover_percent=100,
    item_range=20,
    ring_margin=45,
    longest_flight=4,
    patience=100,
    foresight=60,
)
