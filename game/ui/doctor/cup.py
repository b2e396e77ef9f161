"""The tour's visit to a hosted cup with one guest: the chat, the players, and how a cup ends."""

from contextlib import closing
from typing import cast

from game.files.places import config_folder
from game.files.rules_file import load_rules
from game.files.saving import save_whole
from game.net.client import JoinRequest
from game.net.udp import ServerSocket
from game.party.messages import Say
from game.session.online import OnlineSession
from game.ui.controls.keymap import Command
from game.ui.doctor.driver import Driver, Script
from game.ui.match.controller import MatchController
from game.ui.online.hosting import host_here

_RULES = """
mode: arrows
round: {wins_needed: 2, kill_limit: 1, result_seconds: 1}
players: {lives: 1, shot_cooldown_seconds: 0.1, idle_seconds: 0}
arena: {map: ["#####", "#####", "#...#", "#####", "#####"]}
bots: {count: 1}
"""
_SHOOTING_BOTH_WAYS: tuple[Command, ...] = ("left", "action", "right", "action")
"""Along the corridor, at a guest who stands still."""


def cup(driver: Driver) -> Script:
    window, path = driver.window, config_folder() / "cup.yaml"
    config_folder().mkdir(parents=True, exist_ok=True)
    save_whole(path, _RULES)
    host_here(window, load_rules(path, None).rules, ServerSocket(0))
    yield from driver.until("Waiting for a player")
    host = cast(OnlineSession, cast(MatchController, window.runner).session)
    # The host's thread keeps real time, so a slow window could otherwise miss a timed screen.
    host.command(lambda party: setattr(party.rounds, "waits_for_skip", True))
    with closing(OnlineSession.joining(host.places[0], JoinRequest("Guest"), int)) as guest:
        yield from driver.until("Arrows")
        guest.tell(Say("Hello!"))
        driver.tap("back")
        driver.push("Players")
        yield from driver.visit("Players")
        driver.push("Remove")
        yield from driver.visit("Remove this player?")
        driver.push("Cancel")
        driver.push("Back")
        driver.push("Chat")
        yield from driver.visit("Chat")
        driver.push("Good game")
        for title, seconds in (("Standings", 1.8), ("Podium", 3.5)):
            yield from driver.until(title, tapping=_SHOOTING_BOTH_WAYS)
            yield from driver.visit(title, seconds)
            while not window.shown.listening:
                yield from driver.pause(0)
            driver.tap("confirm")
            yield from driver.until("Arrows")
