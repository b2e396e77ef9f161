from contextlib import ExitStack

import pytest

import game.ui  # noqa: F401  It sets pyglet up so that importing it needs no display.
from desk import Desk


@pytest.fixture
def open_game(display):
    """Starts the real game, and checks at the end that it never printed a traceback."""
    with ExitStack() as stack:
        desks = []

        def start(*arguments, at="main_menu", **options):
            desks.append(stack.enter_context(Desk(display, *arguments, **options)))
            desks[-1].focus()
            desks[-1].wait_for(at)
            return desks[-1]

        yield start
        for desk in desks:
            assert "Traceback" not in desk.output()
            assert ("a fault of its own" in desk.output()) == (desk.screen() == "something_broke")


@pytest.fixture
def write_rules(home):
    def write(mode, text):
        (home / "config").mkdir(exist_ok=True)
        (home / "config" / f"{mode}.yaml").write_text(text)

    return write
