"""The end of a try at a challenge."""

from collections.abc import Sequence
from functools import partial

from game.files.rules.shipped_words import name_of
from game.session.session import FULL_SPEED
from game.sim.challenge.attempt import MOST_STARS
from game.text import message
from game.ui.challenges.order import next_after
from game.ui.challenges.play import ChallengeScreen, retry_hint
from game.ui.controls.keymap import MenuKey
from game.ui.destinations import PlayChallenge
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.goals.stars import TERM_HEIGHT, draw_terms
from game.ui.goals.wording import next_star_needs, run_time, star_terms, why_lost
from game.ui.language import _, pgettext
from game.ui.looks.earning import earned
from game.ui.looks.reward_card import CARD_HEIGHT, draw_new_rewards
from game.ui.match.result_art import draw_confetti
from game.ui.match.results import ResultScreen
from game.ui.match.screen import Controller
from game.ui.theme import CREAM, DANGER, GOLD, GOOD, MUTED, NIGHT
from game.ui.widgets import Button, Hint
from game.ui.widgets.dialog import Entry, button_row, dialog_box, dim, draw_dialog

_STAR_EVERY = 0.3
_POP_SECONDS = 0.2
_STAR_SOUNDS = ("pickup_taken", "pickup_taken", "life_taken")


class ChallengeResult(ChallengeScreen, ResultScreen):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        session, file = self.run.session, self.run.file
        series, people = session.series, len(session.seats)
        assert series.attempt
        self._attempt, self._stars = series.attempt, session.stars
        self.id = "challenge_done" if self._stars else "challenge_failed"
        self.title = message("Challenge done") if self._stars else message("Challenge failed")
        self._best = session.progress.best(file, people)
        self._next = next_after(file, self.run.all_files, session.progress, people)
        self._series, self._last_death = series, self.run.last_death()
        # Read afresh, since a result that could not be saved has earned nothing.
        now = earned()
        self._rewards = now.since(now._replace(stars=session.previous_stars))
        self._shown_for, self._arrived = 0.0, 0
        if session.trouble:
            self.window.toast(session.trouble)

    def _verdict(self) -> str:
        if self._stars:
            return next_star_needs(self._series.rules, self._attempt) or _("All three stars!")
        return why_lost(self._series, self._attempt, self._last_death)

    def update(self, seconds: float) -> None:
        self._shown_for += seconds * self.shows_panel
        if self._arrived < min(self._stars, int(self._shown_for / _STAR_EVERY)):
            self.window.mixer.play(_STAR_SOUNDS[self._arrived])
            self._arrived += 1

    def draw_panel(self, canvas: Canvas) -> None:
        box, rules = self._box(), self.session.series.rules
        dim(canvas, 0.45)
        heading = (_("Done!"), GOLD) if self._stars else (_("Not this time"), DANGER)
        draw_dialog(canvas, box, *heading)
        if self._arrived == MOST_STARS:
            draw_confetti(canvas, box.inset(20)._replace(y=box.y, h=176), self._shown_for, GOOD)
        canvas.text(name_of(rules), box.cx, box.y + 74, 16, MUTED, align="centre", room=box.w - 48)
        self._draw_stars(canvas, box.cx, box.y + 134)
        record, colour = self._record(), GOOD if self.run.session.is_new_best else MUTED
        canvas.text(record, box.cx, box.y + 198, 16, colour, align="centre")
        terms = Box.around(box.cx, box.y + 260, 520, MOST_STARS * TERM_HEIGHT + 12)
        canvas.panel(terms, NIGHT, radius=10)
        draw_terms(canvas, terms.inset(6), star_terms(rules), self._arrived)
        lines = Box(box.x + 24, terms.bottom + 12, box.w - 48, 44)
        canvas.paragraph(self._verdict(), lines, 16, CREAM, align="centre")
        card = Box.around(box.cx, lines.bottom + CARD_HEIGHT / 2 - 2, terms.w, CARD_HEIGHT)
        draw_new_rewards(canvas, card, self._rewards)

    def buttons(self) -> Sequence[Button]:
        if not self.shows_panel:
            return ()
        entries: list[Entry] = [("retry", _("Retry"), self.run.retry)]
        if file := self._next:
            go = partial(self.window.go, PlayChallenge(file.path, len(self.session.seats)))
            entries.insert(0 if self._stars else 1, ("next", pgettext("challenge", "Next"), go))
        if self._best and self._best.replay:
            entries.append(("watch_my_best", _("Watch my best"), self.run.watch_best))
        entries.append(("leave", self.controller.leave_label, self.back))
        return button_row(self._box(), entries)

    def hints(self) -> Sequence[Hint]:
        retry = retry_hint(self.window.keymap, self.run.retry, len(self.session.seats))
        return [
            *super().hints()[:-1],
            retry,
            Hint(MenuKey.BACK, self.controller.leave_label, self.back),
        ]

    def back(self) -> None:
        self.controller.leave()

    def _record(self) -> str:
        """This try's time, and how it compares."""
        session, best = self.run.session, self._best
        time = run_time(self._attempt.seconds, session.lowest_speed)
        if session.is_new_best and (old := session.previous_best):
            before = run_time(old.seconds, old.speed)
            return _("New best: {time}, after {before}", time=time, before=before)
        if session.is_new_best:
            return _("New best: {time}", time=time)
        yours = _("Your best: {time}", time=run_time(best.seconds, best.speed)) if best else ""
        shows_time = self._stars or session.lowest_speed < FULL_SPEED
        return f"{time}.  {yours}".strip() if shows_time else yours

    def _draw_stars(self, canvas: Canvas, x: float, y: float) -> None:
        for index in range(MOST_STARS):
            place, size = (x + (index - 1) * 92, y + 8 * (index != 1)), 88 if index == 1 else 72
            canvas.image("star-empty", *place, size)
            if index < self._arrived:
                since = self._shown_for - (index + 1) * _STAR_EVERY
                pop = 1 + (0 if canvas.calm else 0.7 * max(0, 1 - since / _POP_SECONDS))
                canvas.image("glow", *place, 150, colour=GOLD, alpha=0.4)
                canvas.image("star", *place, size * 1.04, stretch=(pop, pop))

    def _box(self) -> Box:
        return dialog_box(self.canvas, 760, 430 + (CARD_HEIGHT + 12 if self._rewards else 0))
