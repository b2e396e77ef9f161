"""What a player's phone shows of Arrows."""

from typing import cast

from game.sim.arrows.match import ArrowsMatch
from game.ui.language import _, ngettext
from game.ui.match.phone_offer import PhoneOffer
from game.ui.match.screen import MatchScreen


def phone_offer(screen: MatchScreen, seat: int) -> PhoneOffer:
    match = cast(ArrowsMatch, screen.session.series.match)
    offer, players = PhoneOffer(action=_("Shoot"), second=_("Aim")), match.rules.players
    if not (fighter := match.fighters[seat]):
        return PhoneOffer(_("You play in the next round."))
    note = ""
    if fighter.ghost:
        note = _("You are a ghost on the border.")
    elif not fighter.lives:
        note = _("You are out.") if match.is_out(seat) else _("You will be back in a moment.")
    elif players.quiver:
        note = ngettext("{count} arrow", "{count} arrows", fighter.quiver)
    most = max(players.lives, fighter.lives)
    return offer._replace(
        note=note, lives=fighter.lives, most_lives=most, ready_at=fighter.next_shot
    )
