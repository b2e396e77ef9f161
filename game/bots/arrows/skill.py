"""What sets the levels apart. Times are in ticks."""

from typing import NamedTuple


class Skill(NamedTuple):
    """The numbers that make one level of the Arrows bot."""

    reaction: int
    """The age of the observations that it acts on."""
    aim: int
    """How long after a step it can turn and shoot."""
    fumble: int
    """The longest random delay added to its reload."""
    dawdle: int
    """The longest pause between two steps on its way somewhere."""
    lead: int
    """By how many steps it extrapolates a moving opponent."""
    cover_percent: int
    """The share of its shots after which it takes cover."""
    greed: int
    """The furthest that it goes for an extra life or a pickup, in cells."""
    wary: bool = True
    """Whether it allows for the pickups that its rivals hold."""
    ring_margin: int = 25
    """How much time it means to have left when it is off a closing ring."""


EASY = Skill(
    reaction=12,
    aim=8,
    fumble=20,
    dawdle=12,
    lead=0,
    cover_percent=70,
    greed=5,
    wary=False,
    ring_margin=8,
)
NORMAL = Skill(
    reaction=7,
    aim=5,
    fumble=10,
    dawdle=3,
    lead=1,
    cover_percent=85,
    greed=10,
    wary=True,
    ring_margin=25,
)
HARD = Skill(
    reaction=4,
    aim=2,
    fumble=2,
    dawdle=0,
    lead=2,
    cover_percent=100,
    greed=20,
    wary=True,
    ring_margin=45,
)
