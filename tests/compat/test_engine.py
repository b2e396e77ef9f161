"""What earlier releases offered in the simulation, the bots and the commands still works."""

from game.session.scenario_stage import bot_levels, stage

from game.bots.paint.plan import BOTH, FIRST, SECOND
from game.bots.paint.skill import HARD, Skill
from game.cli.arguments import MODES
from game.scenario.runner import load_scenario
from game.sim.games import RULES, new_match


def test_constants_keep_their_values():
    assert (FIRST, SECOND, BOTH) == (1, 2, 3)
    assert tuple(RULES) == MODES


def test_a_skill_has_its_old_fields():
    made = Skill(1, 2, whim=3, foresight=4, wariness=5, malice=6)
    assert made == (1, 2, 3, 4, 5, 6)
    assert HARD._replace(malice=9).aggression == made._replace(aggression=9).malice == 9


def test_a_match_can_be_checked_by_the_old_name():
    for rules in RULES.values():
        match = new_match(rules(), 1, [])
        assert match.is_whole() and match.arena.is_whole()


def test_a_script_can_be_staged(tmp_path):
    path = tmp_path / "duel.yaml"
    path.write_text("rules: {mode: arrows}\nplayers: [{lives: 1}, {bot: easy}]\n")
    scenario = load_scenario(path)
    assert bot_levels(scenario.script) == [None, "easy"]
    assert stage(scenario.script, scenario._reader) == scenario.opening
