"""What the window says about a bad file can be translated whole."""

import errno
import re
from gettext import NullTranslations
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.editor.challenge import as_challenge, goals
from game.editor.document import MapDocument
from game.editor.faults import find_faults
from game.files.importing.conversion import convert
from game.files.importing.formats import find_maps
from game.files.importing.source_map import MapError
from game.files.log import log_crash
from game.files.places import shipped
from game.files.problems import FileError, problem_in
from game.files.progress import Progress
from game.files.reading.reader import all_keys
from game.files.replays.replay import read_replay
from game.files.rules.challenges import read_challenge
from game.files.rules.loading import load_rules, player_rules
from game.files.rules.schema import schema_text
from game.files.rules.share_code import read_share_code, share_code
from game.files.settings import Settings, load_settings
from game.sim.games import RULES
from game.sim.interface import with_keys
from game.sim.paint.rules import ROSTER
from game.ui import language
from tests.files.importing.test_tiled import layer, tmx

WORD = re.compile(r"[A-Za-z_]{2,}")
KEYS = [key for shape in (*RULES.values(), Settings) for key in all_keys(shape)]
CHOICES = re.findall(r'"enum": \[([^]]*)', schema_text())
KEYS_AND_CHOICES = {
    *WORD.findall(f"{KEYS} {CHOICES} {list(ROSTER)} true false yaml"),
    *map(str.title, RULES),
}
REPLAY = Path(__file__).parents[1] / "session" / "replays" / "arrows-version-2.replay"
MAP = "arena:\n  map: |\n" + "    .....\n" * 5
CUT_IN_TWO = ("S.S.#.S", "....#.+", "....#..", "....#..", "....#..")

BAD_RULES = [
    "name: [x",
    "name: {x",
    "name: 'x",
    "name: x: y",
    "name: %",
    "name: *x",
    "name: &x",
    "name: !x y",
    *('name: "\\q"', "name: | x", "name: x\nx\n", "name: x\n---\nname: y", "%TAG ! x\n", "name: ]"),
    *("name: " + "[" * 30, "arena:\n    width: 9\n  height: 9", "arena:\n  map:\n.....\n  x: 1"),
    *("{\\rtf", "name: \0", "#" * 1_000_001, b"name: \xe9", b"#\xe9\n" * 8, "\tname:x"),
    *("nmae: x", "width: 9", "widht: 9", "qqq: 1", "mode: arrows\ncharacters: 1", '"q\\e": 1'),
    *("arena: {name: x}", "name: x\nname: y", "? [x]\n: 1", "<<: 1", "version: 9", "mode: qq"),
    *("arena: 1", "arena: {width: }", "arena: {width: 1}", "arena: {theme: snwo}", "name: [x]"),
    "round: {time_limit_seconds: q}",
    "round: {time_limit_seconds: '1,000'}",
    "name: " + "7" * 99,
    *("arena: {obstacle_percent: 0.2}", "name: x #1", "name: x\n y", "name: “x” y”\n#\n"),
    *("mode: paint\ncharacters: {reach: 1}", "mode: paint\ncharacters: {elf: {reach: 1}}"),
    *(
        "challenge: {order: 1}",
        "mode: paint\nchallenge: {goal: win}",
        "challenge: {goal: win, start: 1}",
        "challenge: {goal: q}",
    ),
    "arena: {map: x}",
    "arena:\n  map: |\n",
    "arena:\n  map:\n    #####\n    #...#",
    MAP + "  width: 9",
    *(MAP.replace(".....", "..#.."), MAP.replace(".....", "#####"), MAP + "    ..q"),
    *("players: {lives: 5, max_lives: 2}", "type octile\n", "#####\n#...#\n#.x.#\n#####"),
    *("name: x\n#####\n#...#\n#.x.#\n#..x#\n#####", "".join(f"q{n}: 1\n" for n in range(30))),
]
OTHER_MAPS = [
    *("x", "\0", "#" * 1_000_001, "mode: paint", "#.\n" * 50_001, "..\n##\n\nqux zog\n" * 2001),
    *("type octile\nheight 3\nwidth 3\nmap\n...", "#.#\n" * 300, "0,1,0\n1,qq,1\n0,1,0\n0,0,0"),
    *("0,1\n1,0", "0;1\n1;0", "0\t1\n1\t0", "0 1\n1 0", "# . #\n. # .", "#####\n#...#\n#####"),
    *("1,2,3,4,5\n0,0,0,0,0", "qux zog\n#.^x+\n#..S\nzog qux", "  ####\n###.#\n#@$ #\n#####"),
    *(
        "<map",
        "<tileset/>",
        "<map/>",
        '<map orientation="hexagonal"/>',
        '{"layers": [{"type": "tilelayer"}]}',
    ),
    *("<?xml <!ENTITY", tmx(layer() * 33), tmx(layer("1,1")), tmx(layer("<tile/>", form=""))),
]
FROM_LIBRARIES = "did not find expected node content unclosed token line column"
"""What libyaml and the XML parser say is passed on as it is."""


class Blanked(NullTranslations):
    """A language without letters."""

    def gettext(self, text):
        if text.startswith("{_0}"):
            return text
        return re.sub(r"(\{\w[^{}]*\})|[A-Za-z]", lambda found: found[1] or "·", text)

    def ngettext(self, one, many, count):
        return self.gettext(many)

    def pgettext(self, context, text):
        return self.gettext(text)


@pytest.fixture
def english():
    """The words that are left after translation, other than keys, choices and those `given`."""

    def english(texts, given=""):
        assert texts and all(texts)
        shown = " ".join(map(language.translated, texts))
        return set(WORD.findall(shown)) - KEYS_AND_CHOICES - set(WORD.findall(str(given)))

    language.use(Blanked())
    yield english
    language.use(NullTranslations())


def said(read, *arguments, **options):
    """The error of reading a file, or else its warnings."""
    try:
        return read(*arguments, **options).warnings
    except FileError as error:
        return [str(error)]


def test_english_is_noticed(english):
    assert english([said(load_rules, Path("q"))[0].lower()]) >= {"there", "such"}


def test_the_problems_of_rules(english):
    for text in BAD_RULES:
        data = text if isinstance(text, bytes) else text.encode()
        given = f"{text[:999]} {FROM_LIBRARIES * (text == 'name: ]')}"
        assert not english(said(load_rules, Path("q"), data=data), given), text[:80]


def test_the_problems_of_a_file_s_name_and_place(english, home):
    (home / "config").mkdir()
    for name in ("paint.yaml.txt", "paint.yml.txt"):
        (home / "config" / name).write_text("mode: paint")
    path = home / "config" / "paint.yaml"
    texts = [*said(load_rules, path), *said(load_rules, home), *said(player_rules, "paint")]
    texts += said(load_rules, path, "arrows", data=b"mode: paint")
    texts.append(str(read_challenge(shipped("config", "paint.yaml")).problem))
    with pytest.raises(OSError) as refusal:
        home.read_bytes()
    assert not english(texts, (path, shipped(), "yml txt", refusal.value.strerror))


def test_the_problems_of_settings_and_progress(english, home):
    texts = []
    for text in ("version: 9", "name: [x", "nmae: x\nqqq: 1", "full_screen: 7"):
        (home / "settings.yaml").write_text(text)
        texts.append(load_settings()[1])
    for name, data in (
        ("progress", "["),
        ("progress", '{"version": 99}'),
        ("progress-2.spare", "["),
    ):
        (home / f"{name}.json").write_text(data)
        texts += Progress.load().warnings
    texts.append(log_crash(ValueError()))
    assert not english(texts, (list(home.iterdir()), "nmae qqq"))


def test_the_problems_of_replays(english, tmp_path):
    whole, path = REPLAY.read_bytes(), tmp_path / "q"
    texts = []
    for data in (
        b"qq",
        whole[:30],
        whole[:99] + b"q" + whole[100:],
        *(whole[:17] + version + whole[19:] for version in (b"\0\0", b"\7\0")),
    ):
        path.write_bytes(data)
        texts += said(read_replay, path)
    assert not english(texts, path)


def test_the_problems_of_share_codes(english):
    code, other = (share_code(game()) for game in RULES.values())
    divided = share_code(with_keys(RULES["arrows"](), "arena", map=("..#..",) * 5))
    for text in ("", code[:50], code[20:], code[:50] + "0" + code[50:], code + other, divided):
        assert not english(said(read_share_code, text), "The code GridbrawlMap")
    assert problem_in(read_share_code(divided).warnings[0]).key == "arena.map"


@pytest.mark.parametrize("mode", RULES)
def test_the_refusals_and_notes_of_importing(english, mode):
    for text in OTHER_MAPS:
        try:
            notes = convert(find_maps(text)[0], RULES[mode](), keep_border=False).notes
        except MapError as error:
            notes = [str(error)]
        assert not english(notes, text[:99] + f" {FROM_LIBRARIES}" * (text == "<map")), text[:80]


@pytest.mark.parametrize("mode", RULES)
def test_the_editor_s_faults(english, mode):
    for rows in (CUT_IN_TWO, ("#####",) * 5, ("^x...",) * 5):
        assert not english([fault.text for fault in find_faults(RULES[mode](), rows)])


def test_a_flaw_starts_with_a_capital_in_the_window_too():
    (fault,) = find_faults(RULES["arrows"](), ("^......",) * 7)
    assert language.translated(fault.text) == fault.text
    assert fault.text.startswith("Row 1")


def test_what_the_editor_says_on_saving(english, monkeypatch):
    document = MapDocument.open(shipped("config", "maze.yaml"))
    document.save()
    texts = [document.note, *filter(None, goals(document).values())]
    document.path.write_text("name: [x")
    document.save()
    texts += [document.note, *said(as_challenge, document, "q")]
    monkeypatch.setattr("os.fsync", Mock(side_effect=OSError(errno.ENOSPC, "qq")))
    texts += said(document.save)
    assert not english(texts, (document.path, "Maze qq"))
