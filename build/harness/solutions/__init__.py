"""A three-star run of each shipped challenge. Each module here has some in its `SOLUTIONS`."""

from collections.abc import Callable
from importlib import import_module
from pkgutil import iter_modules

from game.sim.games import Rules
from harness.challenges import Run

Solution = Callable[[Rules], Run]


def all_solutions() -> dict[str, Solution]:
    """By the challenge's name."""
    modules = (import_module(f"{__name__}.{one.name}") for one in iter_modules(__path__))
    return {
        name: solution
        for module in modules
        for name, solution in getattr(module, "SOLUTIONS", {}).items()
    }
