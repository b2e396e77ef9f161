"""What every test gets: a scratch player's folder, loopback only, and a screen if it asks."""

import gc
import os
import shutil

import pytest
from hypothesis import settings

from desk import virtual_screen
from harness.phone_browser import chromium, find_chromium

# Set on import, so that fixtures of every scope and their child processes see it.
os.environ["GRIDBRAWL_LOOPBACK"] = "1"
os.environ["GRIDBRAWL_LANGUAGE"] = "en"
# The workers fill every core, so Mesa's drawing threads would only add their own cost.
os.environ["LP_NUM_THREADS"] = "0"
# Drawing in software is most of what a window costs. Keys and ticks keep their full rate.
os.environ["GRIDBRAWL_DRAW_GAP"] = "1"

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test that uses the screen or a browser is a window test, whether or not it says so."""
    for item in items:
        if {"display", "browser"}.intersection(item.fixturenames):
            item.add_marker(pytest.mark.window)
    # Each file goes to one worker. Those with windows take longest, so they must not start last.
    slow = {item.path for item in items if "display" in item.fixturenames}
    items.sort(key=lambda item: item.path not in slow)


def pytest_collection_finish():
    """Spare the garbage collector the thousands of collected tests, at each of its full passes."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The player's folder: empty, and apart from the test's own `tmp_path`."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GRIDBRAWL_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def display():
    """The DISPLAY of a private virtual screen, shared by the tests of one worker."""
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"WINDOW TESTS DID NOT RUN: {' and '.join(missing)} not installed")

    with virtual_screen() as name:
        yield name


@pytest.fixture(scope="module")
def browser():
    """A headless Chromium, for the phones' page."""
    if not find_chromium():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("BROWSER TESTS DID NOT RUN: chromium not installed")

    with chromium() as started:
        yield started
