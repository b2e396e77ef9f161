"""Random numbers from 32-bit integer arithmetic, the same on every machine."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self, TypeVar

from msgspec import Meta, Struct

T = TypeVar("T")

SEEDS = 2**32
Seed = Annotated[int, Meta(ge=0, lt=SEEDS)]
SHORT_SEEDS = 1_000_000
"""A seed that a player is shown is below this, so that it is easy to type."""

_MASK = SEEDS - 1
_STRIDE = 0x9E3779B9  # odd, so that the state visits every value before it repeats


def _scramble(bits: int) -> int:
    """A one-to-one hash of 32 bits, in which every input bit affects every output bit."""
    bits = (bits ^ bits >> 16) * 0x21F0AAAD & _MASK
    bits = (bits ^ bits >> 15) * 0x735A2D97 & _MASK
    return bits ^ bits >> 15


def blend(*numbers: int) -> int:
    """One seed that depends on all these numbers and on their order."""
    seed = 0
    for number in numbers:
        seed = _scramble((seed ^ number) + _STRIDE & _MASK)
    return seed


class Dice(Struct, array_like=True):
    state: Seed

    @classmethod
    def seeded(cls, *numbers: int) -> Self:
        return cls(blend(*numbers))

    def below(self, limit: int) -> int:
        self.state = self.state + _STRIDE & _MASK
        return _scramble(self.state) * limit >> 32

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Sequence[T]) -> Iterator[T]:
        """The items in a random order. It is lazy, so taking a few of many is cheap."""
        swapped: dict[int, int] = {}
        for last in reversed(range(len(items))):
            drawn = self.below(last + 1)
            yield items[swapped.get(drawn, drawn)]
            swapped[drawn] = swapped.get(last, last)
