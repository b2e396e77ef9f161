"""Stars and waves earn figures and taunts."""

import json
from unittest.mock import MagicMock

from game.files.best_waves import keep_if_best
from game.files.rules.challenges import shipped_folder
from game.files.rules.folder import rules_files
from game.sim.arrows.rules import ArrowsRules
from game.sim.challenge.attempt import MOST_STARS
from game.ui.draw.box import Box
from game.ui.looks.catalogue import FIGURES, TAUNTS
from game.ui.looks.earning import Earned, earned
from game.ui.looks.reward_card import draw_next_rewards


def ids(rewards):
    return [reward.id for reward in rewards]


def test_each_of_the_games_challenges_counts_once_from_a_first_releases_file(home):
    assert earned() == Earned(0, 0)
    stars = {"ambush": 1, "together:ambush": 3, "skewer": 2, "own/easy": 3}
    entries = {key: {"stars": count} for key, count in stars.items()}
    home.mkdir(exist_ok=True)
    (home / "progress.json").write_text(json.dumps({"version": 1, "challenges": entries}))
    assert earned() == Earned(stars=5)


def test_the_furthest_wave_outlasts_its_replay(home):
    home.mkdir(exist_ok=True)
    (replay := home / "run.replay").touch()
    keep_if_best(ArrowsRules(), 2, 10, replay)
    keep_if_best(ArrowsRules(), 1, 9, replay)
    replay.unlink()
    assert earned() == Earned(wave=10)


def test_a_reward_is_new_only_in_the_run_that_reaches_it():
    assert ids(Earned(5).since(Earned(4))) == ["dinosaur"]
    assert ids(Earned(8).since(Earned(5))) == []
    assert ids(Earned(wave=6).since(Earned(wave=3))) == ["astronaut", "who-is-next"]


def test_the_list_shows_the_nearest_rewards_and_how_far_off_they_are():
    canvas = MagicMock()
    draw_next_rewards(canvas, Box(0, 0, 500, 64), Earned(13, 2))
    assert [call.args[0] for call in canvas.text.call_args_list] == [
        *("Next look: Shark", "13 of 20 stars"),
        *("Next look: Astronaut", "Reach wave 4 in Waves"),
    ]
    assert "shark-down" in [call.args[0] for call in canvas.image.call_args_list]


def test_a_locked_one_says_what_it_needs():
    dinosaur = next(figure for figure in FIGURES if figure.id == "dinosaur")
    assert Earned(4).needs(dinosaur) == "Earn 1 more star in the challenges."
    assert Earned(5).needs(dinosaur) == ""


def test_the_challenges_have_enough_stars_for_everything():
    most = Earned(MOST_STARS * len(rules_files(shipped_folder())), wave=10)
    assert all(map(most.has, (*FIGURES, *TAUNTS)))
    assert most.next_rewards() == []
