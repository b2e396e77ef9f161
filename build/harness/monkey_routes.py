"""Where the monkey starts each visit. Random input alone would hardly reach most screens."""

from typing import NamedTuple

RULES = {
    "arrows": "bots: {level: easy}\nround: {time_limit_seconds: 6, result_seconds: 2}",
    "paint": "players: {step_seconds: 0.3}\nround: {time_limit_seconds: 4}",
}
_CUP = """
round: {wins_needed: 2, kill_limit: 1, result_seconds: 1, time_limit_seconds: 4}
players: {lives: 1, shot_cooldown_seconds: 0.1}
arena: {map: ["#######", "#######", "#.....#", "#######", "#######"]}
bots: {count: 1, level: hard}
"""
CHALLENGE = """
name: One step
arena: {map: [".........", ".........", ".#.......", ".........", "........."]}
challenge:
  text: Step on the flag.
  goal: reach
  cells: [[4, 3]]
  player: {at: [3, 3], facing: right}
  bots: [{at: [7, 1], level: turret}]
"""


class Route(NamedTuple):
    steps: str
    """Separated by ` > `. Each is a button's identifier; `@` and that of a screen to wait for; `!`
    and a command to tap; those two joined, to tap until then; or one of `challenge`, `guest` (wait
    for the bot), `host` (a party to join), `code` (paste a map's), `keyboard` (the one on
    screen) and `end` (the server and the bot)."""
    arrows: str = RULES["arrows"]
    server: str = ""
    """The arguments of a server to start first."""
    name: str = "Monkey"


_EDITOR = "tools > maps_and_rules > draw_arrows > empty"
_MAP_MENU = f"{_EDITOR} > !action > menu"
_OPEN_PARTY = "party > invite > open_to_the_network > !back > guest"
_ONLINE = "host_arrows > @arrows"
ROUTES = [
    *map(
        Route,
        [
            "arrows_for_1",
            "paint_for_2",
            "paint_for_1",
            "tools > how_to_play",
            "more_games",
            "tools",
            "quick_play",
            "tools > maps_and_rules > edit_arrows",
            "tools > maps_and_rules > edit_paint > !right > !back",
            "tools > maps_and_rules",
            "challenges",
        ],
    ),
    *map(
        Route,
        ["settings", "settings > stun_servers", "tools > replays", "tools > replays > !confirm"],
    ),
    *(Route(f"settings > {page}") for page in ("keys", "keys > keyboard_test", "assist")),
    *map(Route, ["settings > pads", "settings > pads > teach_a_pad", "party > phones"]),
    *map(Route, ["party", "party > rules", "party > rules > save", "party > cup", "party > draw"]),
    *map(Route, ["party > invite", "party > free_seat > free_seat > start", "party > seat_0"]),
    Route("party > seat_0 > only_watch > watchers"),
    Route("party", name=""),
    *map(Route, ["settings > keyboard", "settings > display", "settings > look"]),
    Route("party > add_name"),
    Route("party > preset"),
    Route("host > join_arrows > @party > rules"),
    Route("party > start > @arrows > !back > details"),
    *map(Route, ["code", "party > code", "host > join_arrows > @party > code"]),
    Route("tools > maps_and_rules > paste_a_maps_code"),
    Route("tools > maps_and_rules > paste_a_maps_code > type_a_code"),
    *(Route(f"{_OPEN_PARTY} > {entry}") for entry in ("chat", "rules", "seat_1", "start")),
    *map(Route, ["host > join_arrows > @party", "host > join_arrows > @party > ready"]),
    *map(Route, [_EDITOR, f"{_EDITOR} > is_it_fair", "tools > maps_and_rules > draw_arrows"]),
    *(Route(f"{_MAP_MENU} > {entry}") for entry in ("resize", "save_as", "make_it_a_challenge")),
    Route(f"{_MAP_MENU} > hill"),
    *map(Route, ["challenge > @challenge > !right > @challenge_done", "challenges > !confirm"]),
    *map(Route, ["host_arrows > invite_over_the_internet", "host_paint"]),
    *map(Route, [f"{_ONLINE} > !back > players", f"{_ONLINE} > !back > chat"]),
    Route("join_arrows > join_by_address"),
    Route("join_arrows > @arrows", server="arrows"),
    Route("join_arrows > @arrows > end > @disconnected", server="arrows"),
    Route("join_arrows > @password_needed", server="--password Ann"),
    Route("join_paint > @pick_characters", server="paint"),
    Route("paint_for_1 > !action@paint > @end_game"),
    Route("arrows_for_1 > @standings", _CUP),
    Route("arrows_for_1 > @standings > !confirm > @podium", _CUP),
    Route("arrows_for_1", "arena: {width: wide}"),
]
