"""What the lobby asks to have typed: a player's name, and a name for saved rules."""

from collections.abc import Sequence

from game.files.presets import save_preset
from game.party.messages import SetName
from game.sim.frame import MAX_NAME, plain_name
from game.sim.interface import described, renamed, with_keys
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.menus.notice import draw_notice, notice_box
from game.ui.party.lobby_page import LobbyPage, LobbyView
from game.ui.party.setup.choice import PresetChoice
from game.ui.party.setup.summary import BOT_COUNTS
from game.ui.widgets import Button, Field
from game.ui.widgets.dialog import button_row, field_box


class _NameQuestion(LobbyPage):
    text = placeholder = answer = ""
    limit = MAX_NAME
    labels = "Done", "Skip"

    def accept(self) -> None:
        """Use the answer."""

    def draw(self, canvas: Canvas) -> None:
        draw_notice(canvas, self._box(), self.title, self.text)

    def buttons(self) -> Sequence[Button]:
        box = self._box()
        line = field_box(box)
        field = Field(
            line, "Name", self.accept, self.answer, self._type, self.placeholder, self.limit
        )
        yes, no = self.labels
        return [field, *button_row(box, [(yes, self.accept), (no, self.back)])]

    def _type(self, text: str) -> None:
        self.answer = text

    def _box(self) -> Box:
        return notice_box(self.canvas, self.text, extra=62)


class AskName(_NameQuestion):
    title = "Your name"

    def __init__(self, lobby: LobbyView, player: int) -> None:
        super().__init__(lobby)
        self._player = self.session.players[player]
        member = lobby.here.member(player)
        self.placeholder = member.name if member else ""
        self.text = "It shows on your seat, in the arena and in the scores."
        if len(self.session.players) > 1:
            self.text = f"For the player on {lobby.here.device_name(player)}."

    def accept(self) -> None:
        players = self.session.players
        if (name := plain_name(self.answer)) and self._player in players:
            self.session.tell(SetName(name), players.index(self._player))
            self.lobby.here.remember_name(players.index(self._player), name)
        self.back()


class SaveRules(_NameQuestion):
    title = "Save these rules"
    text = "The rules and the number of bots go into a short file, and show here as a preset."
    limit = 40
    labels = "Save", "Back"

    def __init__(self, lobby: LobbyView, choice: PresetChoice) -> None:
        super().__init__(lobby)
        self._choice = choice
        self.placeholder = f"My {choice.chosen.name}"[: self.limit]

    def accept(self) -> None:
        draft = self._choice.chosen.draft
        rules = renamed(draft.rules(), self.answer.strip() or self.placeholder)
        if draft.is_changed:
            rules = described(rules, "")
        bots = sum(bool(one.bot) for one in self.session.party.members)
        for dial in draft.knobs():
            if bots and dial.key in BOT_COUNTS:
                section, key = dial.key.split(".")
                rules = with_keys(rules, section, **{key: bots})
        try:
            path = save_preset(rules)
        except OSError as error:
            self.text = f"The file cannot be written: {error.strerror or error}."
            return
        self._choice.saved_as(path)
        self.window.toast(f"Saved as {path}")
        self.back()
