"""Extract the game's words, bring each catalogue up to date with them, and compile it.

Run `python3 build/dev.py languages` after changing a text or a translation. With a language's code
as its argument it works on that catalogue alone, and starts it if there is none.
"""

import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.files.rules.loading import load_rules
from game.files.rules.shipped_words import LINE, NAME
from game.sim.games import RULES
from project import ROOT

LOCALE = ROOT / "resources" / "locale"
DOMAIN = "gridbrawl"
_KEYWORDS = {
    "_": (1,),
    "message": (1,),
    "ngettext": (1, 2),
    "plural_message": (1, 2),
    "pgettext": ((1, "c"), 2),
    "context_message": ((1, "c"), 2),
}
_ENGLISH_ONLY = {"cli", "compat", "scenario", "simulate"}
"""The packages whose words the window never shows."""


def sources() -> Iterator[Path]:
    for path in sorted((ROOT / "game").rglob("*.py"), key=Path.as_posix):
        if path.relative_to(ROOT / "game").parts[0] not in _ENGLISH_ONLY:
            yield path


def extracted() -> Catalog:
    template = Catalog(project="Gridbrawl", fuzzy=False)
    for path in sources():
        place = [(path.relative_to(ROOT).as_posix(), 0)]
        found = extract_from_file(
            "python",
            path,
            _KEYWORDS,
            ["Translators:"],
            strip_comment_tags=True,  # type: ignore[arg-type]
        )
        for _line, text, comments, context in found:
            template.add(text, None, place, auto_comments=comments, context=context)
    for path in sorted((ROOT / "config").rglob("*.yaml"), key=Path.as_posix):
        place = [(path.relative_to(ROOT).as_posix(), 0)]
        for context, text, comment in _words_of_rules(path):
            template.add(text, None, place, auto_comments=[comment], context=context)
    return template


def _words_of_rules(path: Path) -> Iterator[tuple[str, str, str]]:
    """The context, the text and a comment for the translator, of a shipped file's name and line."""
    rules = load_rules(path).rules
    if path.stem not in RULES:
        line = rules.challenge.text if rules.challenge else rules.description
        kind = f"{'challenge' if rules.challenge else 'preset'} of {RULES[rules.mode]().name}"
        yield NAME, rules.name, f"The short title of a {kind}. Its line comes next."
        yield LINE, line, f'What the {kind} called "{rules.name}" tells the player.'


def catalogue_path(code: str) -> Path:
    return LOCALE / f"{code}.po"


def read(code: str) -> Catalog:
    if not catalogue_path(code).exists():
        return Catalog(code, project="Gridbrawl", fuzzy=False)
    with catalogue_path(code).open("rb") as file:
        return read_po(file, code, abort_invalid=True)


def write(code: str, catalogue: Catalog) -> None:
    with catalogue_path(code).open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    catalogue_path(code).with_suffix(".mo").write_bytes(compiled(catalogue))


def compiled(catalogue: Catalog) -> bytes:
    write_mo(data := BytesIO(), catalogue)
    return data.getvalue()


def main(codes: list[str]) -> None:
    template = extracted()
    LOCALE.mkdir(exist_ok=True)
    for code in codes or sorted(path.stem for path in LOCALE.glob("*.po")):
        catalogue = read(code)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write(code, catalogue)
        missing = sum(
            not all(one.string if one.pluralizable else [one.string]) for one in catalogue
        )  # type: ignore[arg-type]
        print(f"{code}: {len(catalogue) - missing} of {len(catalogue)} texts are translated.")


if __name__ == "__main__":
    main(sys.argv[1:])
