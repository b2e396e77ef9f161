"""The lobby's card that says what is going to be played."""

from game.party.messages import PartyState
from game.session.party import PartySession
from game.sim.games import Rules
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.games import GAMES
from game.ui.language import _
from game.ui.presets.host_rules import HostRules
from game.ui.presets.summary import (
    about,
    cup_fact,
    end_note,
    preset_title,
    seating_note,
    summary,
    twists,
)
from game.ui.stage.stage import shown_name
from game.ui.theme import CREAM, FAULT_TEXT, GOLD, INK, MUTED, NIGHT, PLAYERS, Colour
from game.ui.widgets.wide_dial import draw_fitted

_CHIP_HEIGHT, _CHIP_GAP, _CHIP_ROWS = 22, 4, 2


def title_row(card: Box) -> Box:
    return Box(card.x + 14, card.y + 14, card.w - 28, 40)


def draw_title(canvas: Canvas, card: Box, rules: Rules, party: PartyState) -> None:
    """The game and the preset's name, where there are no dials for them."""
    row = title_row(card)
    canvas.panel(row, NIGHT, edge=NIGHT, radius=11)
    canvas.image(f"{GAMES[rules.mode].icon}-down", row.x + 24, row.cy, 40, tint=PLAYERS[0])
    game = GAMES[rules.mode].title
    # Translators: the game that a cup starts with.
    kind = _("First: {game}", game=game) if party.playlist else game
    width = canvas.text(kind, row.right - 14, row.cy, 16, MUTED, align="right")
    room = row._replace(x=row.x + 50, w=row.w - width - 72)
    draw_fitted(canvas, preset_title(rules), room, CREAM, "left")


def draw_details(canvas: Canvas, card: Box, session: PartySession, host: HostRules | None) -> None:
    rules, party = session.series.rules, session.party
    area = Box(card.x + 18, card.y + 60, card.w - 36, 38)
    if host and (fault := host.blocker or host.file_fault()):
        then = (
            _("It cannot start like this.") if host.blocker else _("The rules stay as they were.")
        )
        y = canvas.paragraph(fault, area._replace(y=area.y + 4, h=96), 14, FAULT_TEXT)
        canvas.text(then, area.x, y + 14, 13, MUTED)
        return
    words = about(rules)
    if party.playlist:
        words = _("In turn: {presets}.", presets=", ".join(party.playlist))
    size = next((size for size in (16, 14) if len(canvas.lines_of(words, area.w, size)) < 2), 13)
    y = canvas.paragraph(words, area._replace(h=36), size) + 6
    facts = chips(rules, summary(rules))
    if party.wins_needed:
        facts.insert(0, (cup_fact(party.wins_needed), GOLD))
    y = draw_chips(canvas, area._replace(y=y), facts, _CHIP_ROWS) + 4
    for text, colour in _notes(session, host):
        y = canvas.paragraph(text, area._replace(y=y, h=card.bottom - 58 - y), 13, colour)


def _notes(session: PartySession, host: HostRules | None) -> list[tuple[str, Colour]]:
    party, notes = session.party, list[tuple[str, Colour]]()
    if host and (party.is_open or party.wins_needed):
        notes += [(note, GOLD) for note in map(end_note, host.choice.playlist()) if note][:1]
    if party.cup and party.cup.standings:
        scores = (f"{shown_name(one.name)} {one.wins}" for one in party.cup.standings)
        notes.insert(0, (_("The cup goes on: {scores}.", scores=", ".join(scores)), GOLD))
    return [*notes, (seating_note(session.series.rules, party), MUTED)]


def chips(rules: Rules, facts: list[str]) -> list[tuple[str, Colour]]:
    """Each fact with its colour, in which the twists stand out."""
    twisted = twists(rules)
    return [(fact, CREAM if fact in twisted else NIGHT) for fact in facts]


def draw_chips(canvas: Canvas, area: Box, facts: list[tuple[str, Colour]], rows: int) -> float:
    """Returns where they end. Those that do not fit are counted in the last."""
    x, y, row = area.x, area.y, 1
    for index, (fact, fill) in enumerate(facts):
        text, width = fact, canvas.width_of(fact, 13) + 16
        if x + width > area.right and row < rows:
            x, y, row = area.x, y + _CHIP_HEIGHT + _CHIP_GAP, row + 1
        is_last = row == rows and x + width > area.right - 40 * (index < len(facts) - 1)
        if is_last:
            text, width = f"+{len(facts) - index}", 36
        chip = Box(x, y, width, _CHIP_HEIGHT)
        canvas.panel(chip, fill, edge=fill, radius=8)
        canvas.text(text, chip.cx, chip.cy - 1, 13, MUTED if fill == NIGHT else INK, align="centre")
        x += width + _CHIP_GAP
        if is_last:
            break
    return y + _CHIP_HEIGHT
