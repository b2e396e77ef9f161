"""A match of Paint, as it is seen."""

from game.session.session import Session
from game.sim.arena import FLOOR, OBSTACLE, OUTSIDE, TRAP
from game.sim.grid import DOWN, Cell
from game.sim.match import Event
from game.sim.paint.abilities import blast, reached
from game.sim.paint.board import Phase
from game.sim.paint.events import Acted, Balked, Fallen, Reborn
from game.sim.paint.match import PaintMatch
from game.sim.paint.team import Character
from game.sim.ticks import at_least_a_tick, ticks
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera, Point
from game.ui.draw.canvas import Canvas
from game.ui.draw.ground import Scenery
from game.ui.match.figure import AnimatedFigure
from game.ui.match.stage import Stage, draw_tag, whole_seconds
from game.ui.paint.effects import LOB_SECONDS, answer
from game.ui.paint.score import SCORE_HEIGHT, draw_score, figure_of
from game.ui.theme import CREAM, DANGER, PLAYERS, RAISED, SKY, WHITE, mixed

_SPEED = 14
"""Cells a second: enough to keep up with any step, and to make a dash a blur."""
_TAGGED_SECONDS = 6
_HARMFUL = ("slash", "shoot", "bomb")
_CLOUDS = (
    (0.05, 0.2, 190),
    (0.3, 0.93, 260),
    (0.55, 0.5, 150),
    (0.72, 0.86, 210),
    (0.9, 0.34, 240),
)


def draw_sky(canvas: Canvas, time: float) -> None:
    """The drop, with clouds drifting far below."""
    canvas.window.clear(SKY)
    for index, (start, height, size) in enumerate(_CLOUDS):
        x = (start + time * size / 40_000) % 1 * (canvas.box.w + size) - size / 2
        canvas.image(
            f"cloud-{index % 2}", x, height * canvas.box.h, size, colour=RAISED, alpha=0.55
        )


ISLAND = Scenery(
    {
        FLOOR: [(f"slab-{n}",) for n in range(4)],
        OBSTACLE: [("slab-0", f"pillar-{n}") for n in range(2)],
        TRAP: [("slab-0", "trap")],
    },
    underside=[(f"cliff-{n}",) for n in range(3)],
    paints=[[f"paint-{team}-{n}" for n in range(2)] for team in (1, 2)],
)


class PaintStage(Stage[PaintMatch]):
    scenery = ISLAND
    margin = 0.8

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._camera: AnimatedFigure | None = None
        self.update(0)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for one in self.match.everyone():
            place = self._place(one)
            self.puppets.setdefault((one.seat, one.who), AnimatedFigure(place)).follow(
                place, _SPEED, seconds, hops=3
            )
        if len(self.session.seats) == 1 and (
            led := self.match.teams[self.session.seats[0]].selection()
        ):
            goal = self.puppets[led[0].seat, led[0].who].at
            self._camera = self._camera or AnimatedFigure(goal)
            self._camera.follow(goal, 6, seconds)

    def notice(self, event: Event) -> None:
        answer(self.effects, self.match, event)
        match event:
            case Balked(seat, who, direction) if (seat, who) in self.puppets:
                self.puppets[seat, who].nudge(direction)
            case Acted(seat, who, direction=direction) if (seat, who) in self.puppets:
                self.puppets[seat, who].nudge(direction)
            case Reborn(seat, who, at):
                self.puppets[seat, who] = AnimatedFigure(at)
            case Fallen():
                self.effects.shake()

    def focus(self) -> Point | None:
        return self._camera.at if self._camera else None

    def whereabouts(self) -> list[tuple[int, Cell]]:
        match = self.match
        if match.phase is Phase.SPAWNS:
            return [(seat, cell) for seat, team in enumerate(match.teams) for cell in team.spawns]
        return [(one.seat, one.at) for one in match.everyone() if one.alive]

    def draw_arena(self, canvas: Canvas, lens: Camera) -> None:
        match = self.match
        draw_sky(canvas, self.time)
        canvas.flush()
        self.ground.draw(canvas, lens, match.paint)
        self.effects.draw(canvas, lens, on_floor=True)
        if match.phase is Phase.SPAWNS:
            self._draw_picks(canvas, lens)
        for one in match.everyone():
            self._draw_floor_marks(canvas, lens, one)
        self._draw_bombs(canvas, lens)
        living = [
            one for one in match.everyone() if one.alive and (one.seat, one.who) in self.puppets
        ]
        for one in sorted(living, key=lambda one: self.puppets[one.seat, one.who].at[1]):
            self._draw_character(canvas, lens, one)
        self.effects.draw(canvas, lens)
        if not match.result:
            for one in living:
                self._draw_overhead(canvas, lens, one)
        canvas.flush()

    def draw_idle(self, canvas: Canvas) -> None:
        """Only the sky: the map is not shown until the characters are picked."""
        draw_sky(canvas, self.time)

    def score_height(self) -> float:
        return SCORE_HEIGHT

    def draw_score(self, canvas: Canvas) -> None:
        draw_score(canvas, self.session, self.match)

    def _moving(self, one: Character) -> tuple[Character, float]:
        """The character whose step and wind-up to draw, and the time to draw it at, in ticks."""
        match = self.foreseen(one.seat)
        ahead = match.teams[one.seat].characters[one.who]
        if not (ahead.alive and one.alive):
            match, ahead = self.match, one
        return ahead, match.tick + (0 if match.result else self.session.fraction)

    def _place(self, one: Character) -> Point:
        one, now = self._moving(one)
        if one.step is None:
            return one.at
        (x, y), (to_x, to_y) = one.step.origin, one.step.target
        done = min(1, (now - one.step.began) / self.match.step_ticks)
        return x + (to_x - x) * done, y + (to_y - y) * done

    def _wound(self, one: Character, now: float) -> float:
        """How far a wind-up has come, from 0 to 1."""
        if one.acts_at is None:
            return 0
        return min(
            1, max(0, 1 - (one.acts_at + 1 - now) / at_least_a_tick(self.match.talent(one).seconds))
        )

    def _draw_picks(self, canvas: Canvas, lens: Camera) -> None:
        for seat, team in enumerate(self.match.teams):
            for kind, cell in zip(team.picks, team.spawns, strict=False):
                canvas.image("spawn", *lens.centre(cell), lens.figure * 0.95, tint=PLAYERS[seat])
                AnimatedFigure(cell, age=1 + self.time).draw(
                    canvas, lens, figure_of(self.match.rules, kind), DOWN, PLAYERS[seat]
                )

    def _draw_floor_marks(self, canvas: Canvas, lens: Camera, one: Character) -> None:
        match, size, colour = self.match, lens.figure, PLAYERS[one.seat]
        x, y = lens.centre(one.spawn)
        canvas.image("spawn", x, y, size * 0.9, tint=colour, alpha=0.8 if one.alive else 1)
        if not one.alive and not match.result:
            ghost = f"{figure_of(match.rules, one.kind)}-down"
            canvas.image(ghost, x, y - size * 0.13, size, tint=colour, alpha=0.4)
            left = whole_seconds(match.reborn_at(one) - match.tick)
            draw_tag(canvas, f"{left} s", x, y, one.seat)
        if one.snare:
            canvas.image("snare", *lens.centre(one.snare), size * 0.9, tint=colour)
        if match.result:
            return
        moving, now = self._moving(one)
        if moving.step and match.arena.at(moving.step.target) != OUTSIDE:
            canvas.image(
                "cursor", *lens.centre(moving.step.target), size * 0.9, tint=colour, alpha=0.8
            )
        if moving.acts_at is not None:
            harmful = match.talent(one).ability in _HARMFUL
            self._mark(
                canvas,
                lens,
                reached(match, moving),
                one.seat,
                self._wound(moving, now),
                harmful=harmful,
            )

    def _mark(
        self,
        canvas: Canvas,
        lens: Camera,
        cells: list[Cell],
        seat: int,
        near: float,
        *,
        harmful: bool,
    ) -> None:
        """Mark the cells that something is about to reach, the more strongly the nearer it is."""
        picture, tint = ("threat", DANGER) if harmful else ("cursor", PLAYERS[seat])
        for cell in cells:
            if self.match.arena.at(cell) != OUTSIDE:
                canvas.image(
                    picture, *lens.centre(cell), lens.cell * 0.98, tint=tint, alpha=0.7 + 0.3 * near
                )

    def _draw_bombs(self, canvas: Canvas, lens: Camera) -> None:
        for bomb in self.match.bombs:
            left = bomb.explodes_at - self.match.tick
            self._mark(canvas, lens, blast(bomb.at), bomb.seat, max(0, 1 - left / 40), harmful=True)
            fuses = [
                self.match.talent(one).fuse_ticks for one in self.match.teams[bomb.seat].characters
            ]
            if max(fuses) - left >= ticks(LOB_SECONDS):
                throb = 0 if canvas.calm else (1 + self.bob(18 if left < 16 else 8)) / 2
                (x, y), swell = lens.centre(bomb.at), (1 + throb * 0.12,) * 2
                canvas.image("disc", x, y, lens.figure * 0.9, colour=PLAYERS[bomb.seat])
                canvas.image(
                    "bomb",
                    x,
                    y,
                    lens.figure * 0.8,
                    colour=mixed(WHITE, DANGER, throb / 2),
                    stretch=swell,
                )

    def _draw_character(self, canvas: Canvas, lens: Camera, one: Character) -> None:
        puppet, (moving, now) = self.puppets[one.seat, one.who], self._moving(one)
        figure = figure_of(self.match.rules, one.kind)
        puppet.draw(
            canvas, lens, figure, moving.facing, PLAYERS[one.seat], self._wound(moving, now)
        )
        if self.match.tick < one.shield_until:
            x, y = lens.centre(puppet.at)
            canvas.image("shield", x, y - lens.figure * 0.1, lens.figure * 1.45)

    def _draw_overhead(self, canvas: Canvas, lens: Camera, one: Character) -> None:
        size, (x, y) = lens.figure, lens.centre(self.puppets[one.seat, one.who].at)
        moving, now = self._moving(one)
        canvas.image(
            f"emblem-{one.seat + 1}",
            x - size * 0.4,
            y + size * 0.32,
            size * 0.36,
            tint=PLAYERS[one.seat],
        )
        if moving.selected:
            canvas.image(
                "pointer",
                x,
                y - size * (0.98 + 0.06 * self.bob()),
                size * 0.68,
                # Paler than either paint, since it often hangs over its own.
                tint=mixed(PLAYERS[one.seat], WHITE, 0.6),
            )
            if self.session.seats == (one.seat,) and self.match.tick < ticks(_TAGGED_SECONDS):
                draw_tag(canvas, "YOU", x, y + size * 0.63 + 12, one.seat)
        gauge = Box.around(x, y + size * 0.56, size * 0.8, max(5, size * 0.14))
        if moving.step:
            canvas.bar(gauge, (now - moving.step.began) / self.match.step_ticks, CREAM)
        elif moving.acts_at is not None:
            canvas.bar(gauge, self._wound(moving, now), DANGER)
        if moving.ready_at <= now:
            ability = self.match.talent(one).ability
            canvas.image(f"ability-{ability}", x + size * 0.42, y + size * 0.28, size * 0.44)
