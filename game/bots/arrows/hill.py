"""Which hill a bot makes for: the present one, or the next if that is about to move."""

from collections.abc import Sequence

from game.bots.arrows.escape import is_doomed
from game.bots.arrows.orientation import Orientation
from game.bots.arrows.sight import Rival, nearby
from game.sim.arrows.fighter import Fighter
from game.sim.arrows.match import ArrowsMatch
from game.sim.grid import Cell, among, distance
from game.sim.hill import Hill, Site


def wanted_site(
    match: ArrowsMatch, me: Fighter, foresight: int, orientation: Orientation
) -> tuple[Cell, ...]:
    """Its cells, sorted, without those that the ring is about to close. Empty with no hill."""
    if not (hill := match.hill):
        return ()
    site = hill.sites[1] if _leaves_early(match, hill, me, foresight, orientation) else hill.cells
    if match.ring_wait is None:
        return site
    return tuple(cell for cell in site if not is_doomed(match, cell))


def is_holding(site: tuple[Cell, ...], cell: Cell, rivals: Sequence[Rival]) -> bool:
    """Whether someone on this cell is on the site, and no rival is."""
    return among(cell, site) and not any(among(rival.at, site) for rival in rivals)


def _leaves_early(
    match: ArrowsMatch, hill: Hill, me: Fighter, foresight: int, orientation: Orientation
) -> bool:
    keys = match.rules.hill
    if not hill.sites[1:] or (wait := keys.move_wait(match.tick)) is None or wait > foresight:
        return False
    if hill.holder is not None and hill.held[hill.holder] + wait >= keys.ticks_to_win:
        return False

    def walk(site: Site) -> int:
        steps = min(distance(me.at, cell) for cell in nearby(site, me.at, orientation))
        return steps * match.step_ticks(match.effect_of(me))

    # Once it has set out, the way back counts too, so that it does not turn round.
    return wait <= walk(hill.sites[1]) + 2 * walk(hill.cells)
