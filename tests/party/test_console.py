"""A server's commands."""

import pytest

from game.party.console import COMMANDS, Console
from game.party.messages import Say
from tests.party.gathering import Party, arrows, paint


class Served(Party):
    def __init__(self, *playlist, password="open sesame"):
        super().__init__(*playlist)
        self.console = Console(self.party, lambda reply: reply("Read."), password, self.log.append)
        self.ann, self.bob = self.enter("Ann"), self.enter("Bob Two", address="203.0.113.5")
        self.run(0.5)

    def type(self, line):
        answers = []
        self.console.run(line, answers.append)
        self.run(0.5)
        return answers

    def chat(self, line):
        self.ann.view.lines.clear()
        self.ann.tell(Say(line))
        self.run(1.5)
        return self.ann.heard()


@pytest.fixture
def server():
    return Served(arrows(), paint())


def test_help_names_every_command(server):
    assert [line.split()[0].rstrip(":") for line in server.type(" HELP ")] == list(COMMANDS)


def test_status_has_the_rules_the_round_the_players_and_their_pings(server):
    first, *players = server.type("status")
    assert first.startswith("Arrows (arrows): round 1, ")
    assert players == ["Ann: player 1, ping 20 ms", "Bob Two: player 2, ping 20 ms"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("dance", "There is no command 'dance'"),
        ("kick", "Type it as: kick NAME"),
        ("next please", "Type it as: next"),
        ("ban Cy", "Nobody here is called 'Cy'"),
        ("unban Cy", "Nobody called 'Cy' is banned"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(server, line, answer):
    assert server.type(line)[0].startswith(answer)
    assert server.names() == ["Ann", "Bob Two"]


def test_say_reaches_everyone(server):
    server.type("say Closing  at ten")
    assert [(one.name, one.text) for one in server.bob.view.lines][-1] == (
        "Server",
        "Closing at ten",
    )


def test_a_kicked_guest_may_return_and_a_banned_one_only_once_that_is_lifted(server):
    assert server.type('kick "bob two"') == ["Kicked Bob Two."]
    assert server.bob.client.ending == "removed"
    assert server.enter("Bob Two", address="203.0.113.5").me
    server.type("ban-address Bob Two")
    assert server.type("bans") == ["#1 Bob Two, and everyone at 203.0.113.5"]
    assert server.enter("Bob Two").client.ending == "removed"
    server.type("unban #1")
    assert (server.type("bans"), bool(server.enter("Bob Two").me)) == (["No bans."], True)


def test_next_goes_round_the_playlist(server):
    for mode in ("paint", "arrows"):
        server.type("next")
        assert (server.series.rules.mode, server.names()) == (mode, ["Ann", "Bob Two"])


def test_a_guest_gives_commands_after_the_password_which_nobody_else_sees(server):
    assert server.chat("/kick Bob Two") == ["Type /admin and the server's admin password first."]
    assert server.chat("/admin open") == ["That is not the admin password."]
    assert server.chat("/admin open sesame")[0].startswith("You may give commands")
    assert server.chat("/bans") == ["No bans."]
    assert not any("open" in line for line in (*server.log, *server.bob.heard()))


def test_guesses_are_limited_across_connections(server):
    guesser = server.enter("Eve", address="198.51.100.1")
    others = [server.enter(f"Eve {number}", address="198.51.100.1") for number in range(3)]
    for one in (guesser, *others):
        for _ in range(3):
            one.tell(Say("/admin guess"))
    server.run(0.3)
    assert sum("wrong admin password" in line for line in server.log) <= 6


def test_with_no_password_set_a_command_is_neither_obeyed_nor_passed_on():
    server = Served(arrows(), password="")
    assert server.chat("/admin ") == ["This host takes no commands, so that line was not sent."]
    assert not any("admin" in line for line in (*server.log, *server.bob.heard()))
