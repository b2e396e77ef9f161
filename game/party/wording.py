"""The words for a party's codes. Each machine makes its own, so each can have its language."""

from game.party.messages import Award, AwardCode, Notice
from game.sim.frame import MAX_SEATS
from game.text import Message, all_of, context_message, message, plural_message

AWARD_TITLES: dict[AwardCode, Message] = {
    "kills": message("Top hunter"),
    "aim": message("Sharpest aim"),
    # Translators: an award at the end of a cup.
    "survival": message("Survivor"),
    # Translators: an award at the end of a cup, for the most shots.
    "shots": message("Trigger-happy"),
    "persistence": message("Never gave up"),
}
_DEFAULT_NAMES: dict[str, str] = {
    name: name
    for name in (
        context_message("name", "You"),
        context_message("name", "Watcher"),
        *(message("Player {number}", number=seat + 1) for seat in range(MAX_SEATS)),
    )
}
"""A series stores these in English."""


def name_text(name: str) -> str:
    """Only the names that the game gives to people can be translated."""
    return _DEFAULT_NAMES.get(name, name)


def notice_text(notice: Notice) -> Message:
    name, *others = map(name_text, notice.names or ("",))
    match notice.code:
        case "joined":
            return message("{name} joined.", name=name)
        case "left":
            return message("{name} left.", name=name)
        case "removed":
            return message("{name} was removed.", name=name)
        case "renamed":
            return message("{name} is now {new_name}.", name=name, new_name=[*others, ""][0])
        case "benched":
            return message("{name} touched nothing for too long, and now watches.", name=name)
        case "too_few":
            return message("Too few players are left for this round.")
        case "cup_won":
            return message("The cup goes to {names}.", names=all_of([name, *others]))
        case "too_fast":
            return message("Too fast: that line was not sent.")
        case "no_commands":
            return message("This host takes no commands, so that line was not sent.")


def award_reason(award: Award) -> Message:
    score = award.score
    match award.code:
        case "kills":
            return plural_message("{count} kill", "{count} kills", score)
        case "aim":
            return plural_message(
                "{percent}% of {count} shot hit",
                "{percent}% of {count} shots hit",
                award.out_of,
                percent=score,
            )
        case "survival":
            deaths = plural_message("{count} death", "{count} deaths", score)
            return plural_message(
                "{deaths} in {count} round",
                "{deaths} in {count} rounds",
                award.out_of,
                deaths=deaths,
            )
        case "shots":
            return plural_message("{count} shot", "{count} shots", score)
        case "persistence":
            return plural_message("{count} death and no win", "{count} deaths and no win", score)
