"""The window, driven by the names of 0.1.0."""

import os
import subprocess
import sys

OLD_PROGRAM = """
from game.ui.window import GameWindow
from game.session.local import LocalSession, local_seats
from game.sim.games import RULES
from game.sim.series import Series
from game.ui.controls.hand import Hand
from game.ui.views.apology import Apology
from game.ui.views.main_menu import MainMenu
from game.ui.views.notice import Notice
from game.ui.views.pause import Pause
from game.ui.views.routes import screen_for
from game.ui.views.settings import SettingsScreen
from game.ui.views.sitting import Sitting
window, rules, hand = GameWindow(MainMenu, apology=Apology), RULES["arrows"](), Hand()
window.show_main_menu()
session = LocalSession(Series.new(rules, 1, local_seats(rules, ["You"])), [hand.sample])
window.keep(session)
sitting = Sitting(window, session, hands=[hand], screen_for=screen_for, new_round=None)
window.show(pause := Pause(sitting=sitting))
window.show(SettingsScreen(origin=pause))
window.show(Notice(window, "Old", "Text", [("Play", lambda: window.show(sitting.screen))]))
window.shown.on_draw()
window.shown.buttons()[0].deed()
window.on_update(0.2)
print(window.shown.title, session.series.tick, window.easel is window.shown.canvas)
window.pack_up()
"""


def test_a_program_from_before_the_stack_still_works(display):
    command, variables = [sys.executable, "-c", OLD_PROGRAM], {**os.environ, "DISPLAY": display}
    assert subprocess.check_output(command, env=variables, text=True) == "Arrows 4 True\n"
