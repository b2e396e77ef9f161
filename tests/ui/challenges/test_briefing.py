from unittest.mock import MagicMock

from game.files.places import shipped
from game.files.rules.loading import load_rules
from game.ui.challenges.briefing import draw_briefing
from game.ui.draw.box import Box
from game.ui.goals.goal_display import GoalDisplay


def test_the_briefing_stays_in_the_strip_above_the_map():
    canvas = MagicMock(box=Box(0, 0, 960, 640), width_of=lambda *_: 200, grown=float)
    rules = load_rules(shipped("config", "challenges", "home-straight.yaml")).rules
    box = draw_briefing(canvas, rules)
    assert box.x >= 0
    assert 0 < box.y < box.bottom <= GoalDisplay.height
