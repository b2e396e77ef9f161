"""The fixed texts of the page that a phone loads."""

from game.ui.controls.phones.messages import Words
from game.ui.language import _, pgettext


def page_words() -> Words:
    return Words(
        language=pgettext("the tag of this language, as in HTML", "en"),
        texts={
            "name": _("Your name"),
            "join": _("Join"),
            "move": _("Slide to move"),
            "swap": _("Swap hands"),
            "full-screen": _("Full screen"),
            "reconnecting": _("Reconnecting..."),
            "gone": _("The game does not answer"),
            "gone-help": _(
                "Check that phones are switched on in the game, and that this one is on the same "
                "Wi-Fi. If the game was closed, scan its new code."
            ),
            "elsewhere": _("This pad is open in another tab"),
            "play-here": _("Play here"),
        },
    )
