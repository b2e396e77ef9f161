"""The part of the tour that visits a party: its lobby with its pages, and a cup."""

from contextlib import closing
from typing import cast

from game.files.places import config_folder
from game.files.rules.loading import load_rules
from game.files.saving import save_whole
from game.net.udp import ServerSocket
from game.party.guest import JoinRequest
from game.party.messages import Say
from game.session.guest import GuestSession
from game.session.host import HostSession
from game.ui.controls.keymap import Command
from game.ui.doctor.driver import Driver, Script
from game.ui.online.bans import BanList
from game.ui.party.lobby import Lobby
from game.ui.party.read_rules import ReadRules
from game.ui.running.controller import MatchController
from game.ui.starting.hosting import host_here
from game.ui.widgets import Field

_RULES = """
mode: arrows
round: {wins_needed: 2, kill_limit: 1, result_seconds: 1}
players: {lives: 1, shot_cooldown_seconds: 0.1, idle_seconds: 0}
arena: {map: ["#####", "#####", "#...#", "#####", "#####"]}
bots: {count: 1}
"""
_SHOOTING_BOTH_WAYS: tuple[Command, ...] = ("left", "action", "right", "action")
"""Along the corridor, at a guest who stands still."""


def visit_lobby(driver: Driver) -> Script:
    driver.window.remember(name="")
    driver.push("party")
    yield from driver.visit("your_name")
    cast(Field, driver.window.screens.top.buttons()[0]).write(driver.writes("Tourist"))
    driver.push("done")
    yield from driver.until("party")
    driver.push("add_name")
    yield from driver.visit("take_turns")
    driver.push("back")
    driver.push("phones")
    yield from driver.visit("phones")
    driver.push("switch_off")
    driver.push("people_against_bots")
    yield from driver.visit("party", 0.5)
    driver.push("rules")
    yield from driver.visit("rules")
    for _ in range(3):
        driver.push("group")
        yield from driver.visit("rules")
    driver.push("save")
    yield from driver.visit("save_these_rules")
    driver.push("back")
    driver.push("reset")
    driver.push("done")
    driver.window.screens.push(ReadRules(cast(Lobby, driver.window.screens.top)))
    yield from driver.visit("read_rules")
    driver.push("done")
    galleries = ("preset", "presets"), ("cup", "cup")
    for entry, screen_id in (*galleries, ("invite", "invite_friends"), ("seat_0", "seat")):
        driver.push(entry)
        yield from driver.visit(screen_id)
        if screen_id == "seat":
            driver.push("look")
            yield from driver.visit("look")
            driver.push("done")
            driver.push(entry)
            driver.push("only_watch")
        else:
            driver.tap("back")
    yield from driver.pause(0.3)
    driver.push("watchers")
    yield from driver.visit("watching")


def visit_cup(driver: Driver) -> Script:
    """A hosted cup with one guest: the chat, the players, and how a cup ends."""
    window, path = driver.window, config_folder() / "cup.yaml"
    config_folder().mkdir(parents=True, exist_ok=True)
    save_whole(path, _RULES)
    host_here(window, load_rules(path, None).rules, port := ServerSocket(0))
    yield from driver.until("waiting_for_a_player")
    host = cast(HostSession, cast(MatchController, window.screens.runner).session)
    # The host's thread keeps real time, so a slow window could otherwise miss a timed screen.
    host.command(lambda party: setattr(party.rounds, "waits_for_skip", True))
    request = JoinRequest(driver.writes("Visitor"))
    with closing(GuestSession(port.places()[0], request, int)) as guest:
        yield from driver.until("arrows")
        guest.tell(Say(driver.writes("Howdy!")))
        driver.tap("back")
        driver.push("players")
        yield from driver.visit("players")
        driver.push("remove")
        yield from driver.visit("remove_this_player")
        driver.push("back")
        window.screens.push(BanList(window, host))
        yield from driver.visit("bans")
        driver.push("back")
        driver.push("back")
        driver.push("chat")
        yield from driver.visit("chat")
        driver.push("phrase")
        for screen_id, seconds in (("standings", 1.8), ("podium", 3.5)):
            yield from driver.until(screen_id, tapping=_SHOOTING_BOTH_WAYS)
            yield from driver.visit(screen_id, seconds)
            while not window.screens.top.accepts_input:
                yield from driver.pause(0)
            driver.tap("confirm")
            yield from driver.until("arrows")
