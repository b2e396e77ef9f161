import json
import random
import struct
import textwrap
import tracemalloc
import zlib
from pathlib import Path

import msgspec
import pytest

from game.checked_text import ALPHABET, Framing
from game.files.places import shipped
from game.files.problems import FileError
from game.files.rules.loading import load_rules
from game.files.rules.share_code import PREFIX, looks_like_share_code, read_share_code, share_code
from game.files.rules.writer import rules_text
from game.net.reach import code_text
from game.net.reach.code_text import resembles_code
from game.sim.games import RULES
from game.sim.interface import renamed
from game.sim.snapshot import RULES_VERSION

FORMATS = Path(__file__).parents[1] / "formats"
RULES_OF_CODE = load_rules(FORMATS / "challenge-1.yaml").rules
CODE = share_code(RULES_OF_CODE)
LINES = textwrap.wrap(CODE, 72)


def code_of(keys, version=1, rules_version=RULES_VERSION):
    data = keys if isinstance(keys, bytes) else json.dumps(keys).encode()
    return framed(struct.pack("<BH", version, rules_version) + zlib.compress(data))


def framed(body):
    return PREFIX + Framing(PREFIX, 3).symbols(body)


def refusal(text):
    with pytest.raises(FileError) as caught:
        read_share_code(text)
    return str(caught.value)


def test_every_shipped_file_fits_in_a_chat_message_as_one_word():
    paths = list(shipped("config").rglob("*.yaml"))
    assert len(paths) > 30
    for path in paths:
        code = share_code(rules := load_rules(path).rules)
        assert len(code) <= 2000
        assert code.isalnum()
        assert looks_like_share_code(code)
        assert not resembles_code(code)
        assert read_share_code(code) == (rules, [])


@pytest.mark.parametrize("name", ["challenge", "paint"])
def test_a_kept_code_of_version_1_still_reads(name):
    rules = read_share_code((FORMATS / f"share-code-1-{name}.txt").read_text()).rules
    written = load_rules(FORMATS / f"{name}-1.yaml").rules
    assert rules.name == written.name
    assert (rules.arena, rules.round, rules.challenge) == (
        written.arena,
        written.round,
        written.challenge,
    )


def test_a_code_leaves_no_key_to_its_default():
    body = Framing(PREFIX, 3).body(share_code(RULES["arrows"]()).removeprefix(PREFIX))
    keys = json.loads(zlib.decompress(body[3:]))
    assert keys == json.loads(msgspec.json.encode(RULES["arrows"]()))
    assert keys["players"]["lives"] == 3


def test_a_key_that_came_after_a_code_was_made_plays_as_before():
    players = read_share_code(code_of({"mode": "arrows"}, rules_version=1)).rules.players
    assert (players.idle_seconds, players.lives) == (0, 3)


@pytest.mark.parametrize("name", ["Zo\u00eb \U0001f600", "a: b # c", '"\\', "no", "007", " x "])
def test_any_name_comes_through(name, load):
    rules = load(rules_text(renamed(RULES["paint"](), name))).rules
    assert read_share_code(share_code(rules)).rules == rules


@pytest.mark.parametrize(
    "text",
    [
        "\r\n".join(LINES),
        "\n".join(f"> > {line}" for line in LINES),
        "\n".join(textwrap.wrap(CODE, 7)),
        "-\n".join(LINES),
        "\u200b\u00ad".join(LINES),
        f"```text\n{CODE}\n```",
        f"[12:01] Ann: my Gridbrawl map: **{CODE}** have fun\n[12:02] Bob: a Gridbrawl map? 0k",
        f"\u201c{CODE}\u201d.",
        CODE.lower(),
        f"{CODE[:300]}\noops, again:\n{CODE}\n> {CODE}",
        PREFIX + CODE.removeprefix(PREFIX).replace("0", "O").replace("1", "l"),
    ],
    ids=range(11),
)
def test_it_survives_what_chat_and_mail_do(text):
    assert looks_like_share_code(text)
    assert read_share_code(text).rules == RULES_OF_CODE


def test_a_typo_a_gap_or_a_cut_anywhere_is_noticed():
    dice = random.Random(1)
    for at in [*range(24), *range(24, len(CODE), 23), len(CODE) - 1]:
        other = dice.choice([sign for sign in ALPHABET if sign not in CODE[at].upper() + "1"])
        texts = [CODE[:at] + other + CODE[at + 1 :], CODE[:at] + CODE[at + 1 :]]
        for text in texts + [CODE[:at]] * (at > 30):
            assert looks_like_share_code(text)
            assert "copy all of it" in refusal(text)


def test_each_refusal_names_its_cause():
    assert refusal(CODE[:-1]) == "The code: a part of it is missing; copy all of it again"
    assert "its start is missing" in refusal(CODE[200:])
    assert "there is none in this text" in refusal("my Gridbrawl map is great")
    assert "2 different ones" in refusal(f"{CODE} {share_code(RULES['paint']())}")
    assert "newer Gridbrawl" in refusal(framed(b"\x02anything"))
    assert "newer Gridbrawl" in refusal(code_of({"new": 1}, rules_version=RULES_VERSION + 1))
    for body in (b"", b"\x01", b"\x01\x02\x00not zlib", b"\x01\x02\x00" + zlib.compress(b"a")[:-2]):
        assert "copy all of it" in refusal(framed(body))


def test_it_passes_the_checks_of_a_file():
    assert refusal(code_of({"arena": {"width": 9999}})).startswith("The code: arena.width: ")
    assert "each side must be" in refusal(code_of({"arena": {"map": ["." * 201] * 5}}))
    assert "nested" in refusal(code_of(b"[" * 5000))
    (warning,) = read_share_code(code_of({"arena": {"map": ["..#.."] * 5}})).warnings
    assert warning.startswith("The code: arena.map: walls cut the map")


def test_a_small_code_cannot_unfold_past_the_limit_of_a_file():
    code = code_of(b" " * 30_000_000)
    tracemalloc.start()
    message = refusal(code)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "larger than 1 MB" in message
    assert peak < 10_000_000
    assert "larger than 1 MB" in refusal(CODE + " " * 1_000_000)


def test_many_starts_of_long_codes_are_not_each_read_to_the_end():
    assert "copy all of it" in refusal(f"{PREFIX}0ZZZZ" * 50_000)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "\n".join(["X" * 100, "S" * 100, "01" * 50] * 30),
        "\n".join(",".join(map(str, range(100))) for _ in range(9)),
        code_text.write("GBI", bytes(range(120))),
        "C:\\Users\\Ann\\GridbrawlMap20260101120000123.yaml",
        "GridbrawlMaps/from-friends/arena.yaml",
        "gridbrawl-map-01-the-great-maze.tmx",
        "THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG 1234567890 " * 9,
        rules_text(RULES_OF_CODE),
    ],
    ids=range(9),
)
def test_maps_invites_and_paths_are_no_codes(text):
    assert not looks_like_share_code(text)
