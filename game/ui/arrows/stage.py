"""A round of Arrows, as it is seen."""

import math

from game.session.session import Session
from game.sim.arena import FLOOR, OBSTACLE
from game.sim.arrows.events import Bumped, Died, Entered, Hit, LifeDropped, LifeTaken, Shot, Stepped
from game.sim.arrows.fighter import Fighter
from game.sim.arrows.match import ArrowsMatch
from game.sim.grid import OFFSETS, Cell, distance
from game.sim.match import Event
from game.sim.ticks import ticks
from game.ui.arrows.score import draw_scores, scores_height
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera, Point
from game.ui.draw.canvas import Canvas
from game.ui.draw.ground import Scenery
from game.ui.match.effects import Effect, loose_arrow
from game.ui.match.figure import ANGLES, AnimatedFigure
from game.ui.match.stage import Stage, draw_tag, is_silent, whole_seconds
from game.ui.theme import CREAM, DANGER, GOLD, INK, LETTERING, PLAYERS, WHITE

_GLIDE_SECONDS = 0.15
_HEARTS_SHOWN = 5
_LARGE_FIGURE = 52
_SPOTLIGHT_SECONDS = 2.5


FOREST = Scenery(
    {
        FLOOR: [(f"grass-{n}",) for n in range(4)],
        OBSTACLE: [("grass-0", f"rock-{n}") for n in range(3)],
    },
    rim=[("border-0", "wall")],
    beyond=[(f"border-{n}",) for n in range(3)],
)


class ArrowsStage(Stage[ArrowsMatch]):
    scenery = FOREST
    margin = 0.6
    headroom = 12

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.update(0)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        speed = 1 / min(_GLIDE_SECONDS, max(0.05, self.match.rules.players.step_seconds))
        for seat, fighter in enumerate(self.match.fighters):
            if fighter is None:
                self.puppets.pop(seat, None)
            elif seat in self.puppets:
                self.puppets[seat].follow(self._moving(seat, fighter).at, speed, seconds)
            else:
                self.puppets[seat] = AnimatedFigure(fighter.at)

    def notice(self, event: Event) -> None:
        effects = self.effects
        match event:
            case Stepped(_, (x, y)):
                effects.add(
                    Effect("puff", (x, y + 0.3), 0.3, (0.2, 0.42), (214, 236, 190), on_floor=True)
                )
            case Bumped(seat, direction) if seat in self.puppets:
                self.puppets[seat].nudge(direction)
            case Shot(seat, origin, direction, end):
                (dx, dy), short = OFFSETS[direction], min(0.35, distance(origin, end))
                stop = end[0] - dx * short, end[1] - dy * short
                loose_arrow(effects, origin, stop, ANGLES[direction], LETTERING[seat])
                if seat in self.puppets:
                    self.puppets[seat].nudge(direction, recoil=True)
            case Hit(_, at, shielded=True):
                effects.ring(at, WHITE)
            case Hit(seat, at):
                effects.burst("spark", at, DANGER)
                effects.add(Effect("heart", at, 0.7, (0.6, 0.3), travel=(0.5, -0.9), spin=60))
                if seat in self.puppets:
                    self.puppets[seat].flinch()
                if seat in self.session.seats:
                    effects.shake()
            case Died(_, at):
                effects.burst("puff", at, CREAM, 8, 1.1)
                effects.add(Effect("skull", at, 1.1, (0.5, 0.9), travel=(0, -1.3)))
            case Entered(seat, at):
                self.puppets[seat] = AnimatedFigure(at)
                effects.ring(at, LETTERING[seat])
            case LifeDropped(at):
                effects.ring(at, GOLD)
            case LifeTaken(_, at):
                effects.burst("spark", at, GOLD)
                effects.add(Effect("heart", at, 0.8, (0.5, 0.9), travel=(0, -1.1)))

    def focus(self) -> Point | None:
        seats = self.session.seats
        return self.puppets[seats[0]].at if len(seats) == 1 and seats[0] in self.puppets else None

    def whereabouts(self) -> list[tuple[int, Cell]]:
        return [(seat, fighter.at) for seat, fighter in self.match.living()]

    def draw_arena(self, canvas: Canvas, lens: Camera) -> None:
        match, size, seen = self.match, lens.figure, canvas.box.inset(-lens.figure)
        self.ground.draw(canvas, lens)
        self.effects.draw(canvas, lens, on_floor=True)
        fighters = sorted(
            (self.puppets[seat].at[1], seat, fighter)
            for seat, fighter in enumerate(match.fighters)
            if fighter and seat in self.puppets
        )
        for _, seat, fighter in fighters:
            if not fighter.lives:
                corpse = f"{_figure(fighter)}-corpse"
                x, y = lens.centre(fighter.at)
                canvas.image(corpse, x, y - size * 0.15, size * 1.1, tint=PLAYERS[seat], alpha=0.85)
        for cell in match.extra_lives:
            x, y = lens.centre(cell)
            if seen.has(x, y):
                canvas.image("glow", x, y, size * 1.5, colour=CREAM, alpha=0.6)
                canvas.image("extra-life", x, y + self.bob(3) * size * 0.06, size * 0.95)
        for _, seat, fighter in fighters:
            if fighter.lives:
                self._draw_fighter(canvas, lens, seat, fighter)
        self.effects.draw(canvas, lens)
        for _, seat, fighter in fighters:
            self._draw_overhead(canvas, lens, seat, fighter)
        canvas.flush()

    def score_height(self) -> float:
        return scores_height(self.session.series)

    def draw_score(self, canvas: Canvas) -> None:
        draw_scores(canvas, self.session, self.match)

    def _moving(self, seat: int, fighter: Fighter) -> Fighter:
        """The fighter whose place, facing and bow to draw: online, one's own is foreseen."""
        ahead = self.foreseen(seat).fighters[seat]
        return ahead if ahead and ahead.lives and fighter.lives else fighter

    def _draw_fighter(self, canvas: Canvas, lens: Camera, seat: int, fighter: Fighter) -> None:
        puppet, size, facing = self.puppets[seat], lens.figure, self._moving(seat, fighter).facing
        (x, y), (dx, dy) = lens.centre(puppet.at), OFFSETS[facing]
        if seat in self.session.seats:
            canvas.image("ring", x, y + size * 0.3, size * 1.1, colour=CREAM, stretch=(1, 0.5))
            if puppet.age < _SPOTLIGHT_SECONDS and not canvas.calm:
                closing = puppet.age * 1.6 % 1
                wide = 1 - 0.7 * closing
                canvas.image(
                    "ring", x, y, size * 4, colour=CREAM, alpha=closing, stretch=(wide, wide)
                )
        puppet.draw(canvas, lens, _figure(fighter), facing, PLAYERS[seat])
        if self.match.tick < fighter.shield_until:
            canvas.image("shield", x, y - size * 0.1, size * 1.45)
        # Facing up, the mark would lie under the hearts, so they move out of its way.
        out = size * (0.86 if dy < 0 else 0.64)
        canvas.image(
            "facing",
            x + dx * out,
            y + dy * out,
            size * 0.42,
            tint=PLAYERS[seat],
            angle=ANGLES[facing],
        )

    def _draw_overhead(self, canvas: Canvas, lens: Camera, seat: int, fighter: Fighter) -> None:
        size, (x, y) = lens.figure, lens.centre(self.puppets[seat].at)
        if not fighter.lives:
            if self.match.dead_return and not self.match.result:
                left = f"{whole_seconds(fighter.returns_at - self.match.tick)} s"
                draw_tag(canvas, left, x, y - size * 0.5, seat)
            return
        moving = self._moving(seat, fighter)
        top = y - size * (1.22 if OFFSETS[moving.facing][1] < 0 else 0.88)
        self._draw_plate(canvas, (x + self._lean(seat) * size, top), size, seat, fighter.lives)
        wait = moving.next_shot - self.foreseen(seat).tick - self.session.fraction
        if wait > 0 and not self.match.result:
            share = 1 - wait / max(1, ticks(self.match.rules.players.shot_cooldown_seconds))
            canvas.bar(Box.around(x, y + size * 0.46, size * 0.7, max(5, size * 0.13)), share, GOLD)
        if is_silent(self.session.series.seats[seat]):
            canvas.image("offline", x, top - size * 0.6, size * 0.6)

    def _lean(self, seat: int) -> float:
        """A plate is two cells wide, so it gives way by this many cells to those beside it."""
        (x, y), lean = self.puppets[seat].at, 0.0
        for other, _ in self.match.living():
            if other in self.puppets:
                ox, oy = self.puppets[other].at
                across, level = x - ox, max(0, 1 - abs(y - oy))
                lean += level * math.copysign(max(0, 1 - abs(abs(across) - 1)), across) / 2
        return lean

    def _draw_plate(self, canvas: Canvas, at: Point, size: float, seat: int, lives: int) -> None:
        """Who it is, and its lives. The ground is dark, since to some eyes hearts are as grass."""
        tagged = seat in self.session.seats and self._needs_a_tag(seat)
        # A bare number beside a heart would be read as a count of lives.
        name = "YOU" if tagged and len(self.session.seats) == 1 else f"{seat + 1}P"
        letters = 13 if size < _LARGE_FIGURE or tagged else 16
        heart = max(10, size * 0.31)
        hearts, count = (lives, "") if lives <= _HEARTS_SHOWN else (1, f"x{lives}")
        lead = canvas.width_of(name, letters) + (15 if tagged else 7)
        width = lead + hearts * heart * 0.9 + canvas.width_of(count, letters) + 5
        box = Box.around(round(at[0]), round(at[1]), width, max(letters + 3, heart + 4))
        canvas.panel(box, INK, radius=8, alpha=0.8)
        if tagged:
            draw_tag(canvas, name, box.x + lead / 2 - 1, box.cy, seat)
        else:
            canvas.text(name, box.x + 5, box.cy, letters, WHITE)
        for index in range(hearts):
            canvas.image("heart", box.x + lead + (index + 0.5) * heart * 0.9, box.cy, heart)
        canvas.text(count, box.right - 4, box.cy, letters, WHITE, align="right")

    def _needs_a_tag(self, seat: int) -> bool:
        """Among robots a person is plain enough once found. Among people, never."""
        people = sum(fighter.human for fighter in self.match.fighters if fighter)
        return people > 1 or self.puppets[seat].age < 2 * _SPOTLIGHT_SECONDS


def _figure(fighter: Fighter) -> str:
    return "hero" if fighter.human else "robot"
