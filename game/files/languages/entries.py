"""Whether a translation can stand in for its English text."""

import re
from gettext import c2py
from string import Formatter

from polib import MOEntry, POEntry

from game.files.problems import excerpt
from game.files.reading.plain_text import UNREAD
from game.text import message

Entry = POEntry | MOEntry
ENGLISH_PLURALS = "nplurals=2; plural=(n != 1);"

_LONGEST = 2000
_PLURALS = re.compile(r"\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?\s*")
_MAY_DIVIDE_BY_ZERO = re.compile(r"[/%](?!\s*[1-9])")
_PLAIN_FIELD = re.compile(r"{[^\W\d]\w*(![rs])?(:[^{}]{1,4})?}")


def plural_rule(header: str) -> tuple[int, str]:
    """The number of forms and the formula, from Plural-Forms. Raises ValueError."""
    if not (parts := _PLURALS.fullmatch(header)) or _MAY_DIVIDE_BY_ZERO.search(header):
        raise ValueError(header)
    count, formula = int(parts[1]), parts[2].strip()
    try:
        form_of = c2py(formula)
    except SyntaxError:
        raise ValueError(header) from None
    if not all(0 <= form_of(number) < count for number in range(200)):
        raise ValueError(header)
    return count, formula


def forms_of(entry: Entry) -> list[str]:
    plurals = entry.msgstr_plural
    return [plurals[index] for index in sorted(plurals)] or [entry.msgstr]


def fields_in(text: str) -> set[str]:
    """Each as it is written, such as `{count:,}`. Raises ValueError."""
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _text, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def fault_of(entry: Entry, plurals: int) -> str:
    """Why a translated entry cannot be used, or nothing. The language has so many `plurals`."""
    forms = forms_of(entry)
    if any(UNREAD in form for form in forms):
        return message("some characters here cannot be read; save the file as UTF-8")
    if sorted(entry.msgstr_plural) != list(range(plurals if entry.msgid_plural else 0)) or (
        not all(forms)
    ):
        last = f"msgstr[0] ... msgstr[{plurals - 1}]" if plurals > 1 else "msgstr[0]"
        # Translators: about a translation file. {keys} is such as msgstr[0] ... msgstr[2].
        return message(
            "this text needs exactly {keys}", keys=last if entry.msgid_plural else "msgstr"
        )
    if max(map(len, forms)) > _LONGEST:
        return message("the translation is too long")
    try:
        english = fields_in(entry.msgid) | fields_in(entry.msgid_plural)
        used = fields_in(forms[0]).union(*map(fields_in, forms[1:]))
    except ValueError:
        return message("a curly bracket has no partner")
    allowed = set(filter(_PLAIN_FIELD.fullmatch, english))
    # A field may go without its format.
    allowed |= {re.sub("[!:].*", "}", field) for field in allowed}
    if unknown := used - allowed - ({"{count}"} if entry.msgid_plural else set()):
        # Translators: about a translation file. {field} is a name in curly brackets.
        return message("the English text has no {field}", field=excerpt(min(unknown)))
    return ""
