"""Which figures and taunts a player has earned. It all follows from the stars and best waves."""

from typing import NamedTuple

from game.files.best_waves import furthest_wave
from game.files.progress import Progress
from game.ui.language import _, ngettext
from game.ui.looks.catalogue import FIGURES, TAUNTS, Figure, Taunt

Reward = Figure | Taunt
_REWARDS: tuple[Reward, ...] = (*FIGURES, *TAUNTS)


class Earned(NamedTuple):
    stars: int = 0
    wave: int = 0

    def has(self, reward: Reward) -> bool:
        return self.stars >= reward.stars and self.wave >= reward.wave

    def since(self, before: "Earned") -> list[Reward]:
        return [one for one in _REWARDS if self.has(one) and not before.has(one)]

    def next_rewards(self) -> list[Reward]:
        """The nearest that stars earn and the nearest that waves earn, as far as any are left."""
        locked = [one for one in _REWARDS if not self.has(one)]
        by_stars = sorted((one for one in locked if one.stars), key=lambda one: one.stars)
        by_waves = sorted((one for one in locked if one.wave), key=lambda one: one.wave)
        return by_stars[:1] + by_waves[:1]

    def needs(self, reward: Reward) -> str:
        """A sentence, or empty if it is earned."""
        if self.has(reward):
            return ""
        if reward.wave:
            return _("Reach wave {number} in Waves.", number=reward.wave)
        return ngettext(
            "Earn {count} more star in the challenges.",
            "Earn {count} more stars in the challenges.",
            reward.stars - self.stars,
        )


def earned() -> Earned:
    """It reads the player's folder, so call it once for a screen."""
    return Earned(Progress.load().total_stars(), furthest_wave())


def in_words(reward: Reward) -> str:
    if isinstance(reward, Figure):
        return _("New look: {name}", name=reward.name)
    return _("New taunt: “{text}”", text=reward.text)
