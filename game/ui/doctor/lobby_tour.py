"""The part of the tour that visits a party's lobby and its pages."""

from typing import cast

from game.ui.doctor.driver import Driver, Script
from game.ui.widgets import Field


def visit_lobby(driver: Driver) -> Script:
    driver.window.remember(name="")
    driver.push("Party")
    yield from driver.visit("Your name")
    cast(Field, driver.window.shown.buttons()[0]).write("Tourist")
    driver.push("Done")
    driver.push("People against bots")
    yield from driver.visit("Party", 0.5)
    driver.push("Rules")
    yield from driver.visit("Rules")
    for _ in range(2):
        driver.push("Group")
        yield from driver.visit("Rules")
    driver.push("Save")
    yield from driver.visit("Save these rules")
    driver.push("Back")
    driver.push("Reset")
    driver.push("Done")
    for entry, title in (("Cup", "Cup"), ("Invite", "Invite friends"), ("Tourist", "Seat")):
        driver.push(entry)
        yield from driver.visit(title)
        if title == "Seat":
            driver.push("Only watch")
        driver.tap("back")
    yield from driver.pause(0.3)
    driver.push("1 watching: Tourist")
    yield from driver.visit("Watching")
