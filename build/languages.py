"""Extract the game's words, bring each catalogue up to date with them, and compile it.

Run `python3 build/dev.py languages` after changing a text or a translation. With a language's code
as its argument it works on that catalogue alone, and starts it if there is none. With no
argument it also writes the template that players translate from.
"""

import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.files.languages.catalogues import TEMPLATE
from game.files.rules.loading import load_rules
from game.files.rules.shipped_words import LINE, NAME
from game.sim.games import RULES
from project import ROOT

LOCALE = ROOT / "resources" / "locale"
_HEADERS = {"Language", "Plural-Forms", "MIME-Version", "Content-Type"}
_MODEL_MADE = "# This translation is model-made. No native speaker has checked it."
_HOW_TO_TRANSLATE = """\
# Gridbrawl's texts. Copy this file to one named for your language, such as fr.po.
# Write each translation after msgstr, and keep each {field} as it is. An empty one is not used."""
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
    template = Catalog()
    for path in sources():
        place = [(path.relative_to(ROOT).as_posix(), 0)]
        found = extract_from_file(
            "python",
            path,
            _KEYWORDS,
            ["Translators:"],
            strip_comment_tags=True,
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
        return Catalog(code)
    with catalogue_path(code).open("rb") as file:
        return read_po(file, code, abort_invalid=True)


def write(code: str, catalogue: Catalog) -> None:
    comment = f"# Gridbrawl in {Locale.parse(code).english_name}.\n{_MODEL_MADE}"
    written = _with_plain_header(catalogue, comment)
    _write_po(catalogue_path(code), written)
    catalogue_path(code).with_suffix(".mo").write_bytes(compiled(catalogue))


def compiled(catalogue: Catalog) -> bytes:
    write_mo(data := BytesIO(), _with_plain_header(catalogue, ""))
    return data.getvalue()


class _PlainCatalog(Catalog):
    """Babel's own header has dates, its version, and placeholders for people."""

    @property  # type: ignore[misc]
    def mime_headers(self) -> list[tuple[str, str]]:
        kept = [(name, value) for name, value in super().mime_headers if name in _HEADERS]
        return [("Project-Id-Version", "Gridbrawl"), *kept, ("Content-Transfer-Encoding", "8bit\n")]


def _with_plain_header(catalogue: Catalog, comment: str) -> Catalog:
    plain = _PlainCatalog(fuzzy=False)
    vars(plain).update(vars(catalogue), fuzzy=False)
    plain.header_comment = comment
    return plain


def _write_po(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def _is_translated(entry: Message) -> bool:
    forms = entry.string if isinstance(entry.string, list | tuple) else [entry.string]
    return all(forms) and not entry.fuzzy


def main(codes: list[str]) -> None:
    template = extracted()
    if not codes:
        _write_po(LOCALE / TEMPLATE, _with_plain_header(template, _HOW_TO_TRANSLATE))
    for code in codes or sorted(path.stem for path in LOCALE.glob("*.po")):
        catalogue = read(code)
        catalogue.update(template, no_fuzzy_matching=True)
        write(code, catalogue)
        done = sum(_is_translated(entry) for entry in catalogue if entry.id)
        print(f"{code}: {done} of {len(catalogue)} texts are translated.")


if __name__ == "__main__":
    main(sys.argv[1:])
