"""The lobby in real windows, by real key presses."""

from contextlib import closing

from game.files.settings import load_settings
from game.net.udp import ServerSocket
from game.party.guest import JoinRequest
from game.session.host import HostSession
from game.sim.arrows.rules import ArrowsRules
from game.sim.paint.rules import PaintRules
from tests.session.test_online import wait_for


def test_two_friends_at_one_keyboard_gather_and_play(open_game):
    game = open_game()
    game.push("party")
    for name, joining in (("Ada", ""), ("Grace", "k")):
        game.press(*joining)
        game.wait_for("your_name")
        game.xdotool("type", name)
        game.press("Return")
        game.wait_for("party")
    game.press("Return")
    game.wait_for("arrows")
    assert load_settings()[0].name == "Ada"


def test_a_guest_brings_a_friend_and_follows_the_host_to_another_game_and_back(open_game):
    host = HostSession(ArrowsRules(), JoinRequest("Host"), int)
    with closing(host):
        host.open(ServerSocket(0))
        game = open_game("join", str(host.hosting.places[0]), "--name", "Ada", at="party")
        game.press("k")
        game.wait_for("your_name")
        game.press("Escape")
        game.wait_for("party")
        game.press("f", "k")
        wait_for(host, lambda: [one.ready for one in host.party.members] == [False, True, True])
        host.command(lambda party: party.set_playlist([PaintRules().in_two_teams()]))
        game.press("t")
        game.wait_for("chat")
        host.command(lambda party: party.start())
        game.wait_for("pick_characters")
        host.command(lambda party: party.to_lobby())
        game.wait_for("party")
        friend = host.party.members[2].number
        host.command(lambda party: party.remove(friend))
        wait_for(host, lambda: [one.name for one in host.party.members] == ["Host", "Ada"])
        assert game.screen() == "party"
