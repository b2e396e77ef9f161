"""The one window, and what its screens share: settings, keys, pads, sound and a session."""

import sys
from collections.abc import Callable
from typing import Any, cast

import pyglet
from msgspec.structs import replace

from game.files.log import log_crash
from game.files.settings import load_settings, save_settings
from game.session.session import Session
from game.ui.controls.keymap import Keymap, Signal
from game.ui.controls.pads import Pads
from game.ui.controls.shortcuts import is_full_screen_key
from game.ui.destinations import Destination, Dropped
from game.ui.draw.canvas import Canvas
from game.ui.draw.pictures import window_icon
from game.ui.frame_rate import FrameRate
from game.ui.interfaces import Runner
from game.ui.menus.backdrop import Backdrop
from game.ui.patches.cocoa import (
    extend_app_delegate,
    scroll_as_on_other_systems,
    share_display_in_full_screen,
    sleep_between_frames,
)
from game.ui.patches.drops import FileDropWindow
from game.ui.patches.keyboard import patch_keyboard, prepare_keyboard
from game.ui.patches.viewport import ExactViewportWindow
from game.ui.screen import Screen
from game.ui.sound.device import open_device, reopen_device
from game.ui.sound.mixer import Mixer
from game.ui.widgets.toasts import Toasts

_EVERY_FRAME = ("on_update", "on_fixed_update", "on_draw", "on_refresh")
_READ_LAYOUT_EVERY = 0.5
_MUSIC_AFTER = 0.3
"""Opening the sound device can take a moment, so the first frames go before it."""
_SOUND_CHECK_SECONDS = 3.0


class GameWindow(FileDropWindow, ExactViewportWindow):
    def __init__(
        self,
        main_menu: Callable[["GameWindow"], Screen],
        apology: Callable[["GameWindow", str], Screen],
    ) -> None:
        prepare_keyboard()
        self._pace = FrameRate(self.set_update_rate)
        # Sprites bring their own smooth edges, so multisampling would only cost time.
        super().__init__(
            *_first_size(), "Gridbrawl", resizable=True, antialiasing=False, vsync=True
        )
        self.mend_drops()
        if sys.platform == "darwin":
            extend_app_delegate(
                lambda paths: self._post("on_file_drop", 0, 0, paths),
                self.pack_up,
                self._asks_before_quit,
            )
            scroll_as_on_other_systems()
            share_display_in_full_screen(self)
            sleep_between_frames()
        self.set_minimum_size(640, 480)
        self.set_icon(window_icon())
        # Not `canvas`, which is pyglet's name for the surface that OpenGL draws on.
        self.easel, self.toasts, self.mixer = Canvas(self), Toasts(), Mixer()
        self.keymap, self.keys = Keymap(), patch_keyboard(self)
        self._read_layout()
        pyglet.clock.schedule_interval(self._read_layout, _READ_LAYOUT_EVERY)
        self._main_menu, self._make_apology = main_menu, apology
        self._session: Session | None = None
        self.runner: Runner | None = None
        """What advances the session and shows it. Without one, the session's events go unseen."""
        self.backdrop = Backdrop()
        self.kept_screens: dict[type, Any] = {}
        """By class, what a screen keeps so that it is as it was left when it is opened again."""
        self.settings, trouble = load_settings()
        self._saved = self.settings
        """The settings at the last save that worked. The next one writes what differs."""
        self._key_faults: list[str] = []
        if trouble:
            self.toast(trouble)
        self._apply_settings()
        self.pads = Pads(self, on_unknown=lambda name: self._post("on_unknown_pad", name))
        pyglet.clock.schedule_once(lambda _: self._set_volumes(), _MUSIC_AFTER)
        pyglet.clock.schedule_interval(self._recover_sound, _SOUND_CHECK_SECONDS)

    @property
    def shown(self) -> Screen:
        return cast(Screen, self.current_view)

    def go(self, destination: Destination) -> None:
        from game.ui import navigation

        navigation.go(self, destination)

    def show(self, screen: Screen) -> None:
        self.name_screen(screen.title)
        self.show_view(screen)

    def name_screen(self, title: str) -> None:
        self.set_caption(f"Gridbrawl - {title}")
        self._pace.wake()

    def show_main_menu(self) -> None:
        self.keep(None)
        self.show(self._main_menu(self))

    def keep(
        self, session: Session | None, runner: Runner | None = None, *, same_pictures: bool = False
    ) -> None:
        """Make this the window's one session, and close the one before."""
        before, self._session, self.runner = self._session, session, runner
        if before is not session:
            if before:
                before.close()
            if not same_pictures:
                self.easel.start_afresh()
            self.keymap.devices = ()

    def pack_up(self) -> None:
        """Say goodbye and finish the replay. It draws nothing, since the window may be gone."""
        if self._session:
            self._session.close()
        self.mixer.close()

    def toast(self, text: str) -> None:
        self.toasts.add(text)
        self._pace.wake()

    def remember(self, **changes: object) -> None:
        """Change settings: they take effect, and are saved, at once."""
        self.settings = replace(self.settings, **changes)
        self._apply_settings()
        self._set_volumes()
        try:
            save_settings(self.settings, since=self._saved)
            self._saved = self.settings
        except OSError as error:
            self.toast(
                f"Settings cannot be saved, so they last until you quit: {error.strerror or error}"
            )

    def quit(self) -> None:
        """As the close button does: once the event in hand is over."""
        pyglet.app.exit()

    def hear(self, signal: Signal, *, down: bool) -> None:
        if signal.pad is not None:
            self.keymap.last_pad = signal.pad
        self.dispatch_event("on_pad", signal, down)

    def notice_pad(self, *, plugged_in: bool) -> None:
        self.toast("A pad is plugged in." if plugged_in else "A pad was pulled out.")
        if not plugged_in:
            self.keymap.on_pad = False
            self.shown.interrupt()

    def on_unknown_pad(self, name: str) -> None:
        self.toast(f"The game does not know this pad, so it cannot be used: {name}")

    def on_file_drop(self, _x: int, _y: int, paths: list[str]) -> None:
        self.go(Dropped(paths))

    def on_update(self, delta_time: float) -> None:
        """The session advances whichever screen is on top, unless that screen can pause it."""
        session = self._session
        self.mixer.accompany(session if self.runner else None)
        if session is None or (session.pausable and self.shown.pauses_play):
            return
        if self.runner:
            self.runner.run(delta_time)
        else:
            session.advance(delta_time)

    def dispatch_event(self, *event: Any) -> None:
        """All that a screen does starts here, so this is where its faults end."""
        if event[0] not in _EVERY_FRAME:
            self._pace.wake()
        try:
            super().dispatch_event(*event)
        except Exception as error:
            if self.current_view is None or self.shown.is_last_resort:
                raise
            message = log_crash(error)
            print(message, file=sys.stderr)
            self.keep(None)
            self.show(self._make_apology(self, message))

    def _asks_before_quit(self) -> bool:
        """Show a question if quitting would lose something. Returns whether it did."""
        from game.ui import navigation

        asks = navigation.asks_before_closing(self)
        if asks and sys.platform == "darwin":
            # The Dock's Quit can come while the window is minimised or behind others.
            self.activate()
        return asks

    def on_close(self) -> None:
        if self._asks_before_quit():
            return
        # On macOS, the event loop may end the process without returning.
        self.pack_up()
        super().on_close()

    def draw(self, dt: float) -> None:
        if self._pace.should_draw(dt, still=self.shown.is_still):
            super().draw(dt)

    def on_hide(self) -> None:
        self._pace.hidden = True
        if self.current_view:
            self.shown.interrupt()

    def on_show(self) -> None:
        self._pace.hidden = False
        self._pace.wake()

    def on_deactivate(self) -> None:
        self.pads.set_focused(False)

    def on_activate(self) -> None:
        self.pads.set_focused(True)
        self.forget_pressed_keys()

    def forget_pressed_keys(self) -> None:
        self.keys.forget_pressed_keys()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if is_full_screen_key(symbol, modifiers):
            self.remember(full_screen=not self.fullscreen)

    def _read_layout(self, _seconds: float = 0) -> None:
        self.keymap.use_layout(self.keys.layout())

    def _apply_settings(self) -> None:
        settings = self.settings
        self.easel.calm = settings.reduced_motion
        if self.fullscreen != settings.full_screen:
            self.set_fullscreen(settings.full_screen)
            # The window is made anew, and the old one takes the key's release with it.
            self.forget_pressed_keys()
        told, self._key_faults = self._key_faults, self.keymap.bind_usable(settings.keys)
        if faults := [fault for fault in self._key_faults if fault not in told]:
            more = f" And {len(faults) - 2} more." if faults[2:] else ""
            self.toast(f"settings.yaml: {' '.join(faults[:2])}{more}")

    def _post(self, event: str, *arguments: object) -> None:
        """Have the event loop dispatch an event. Any thread may call this."""
        pyglet.app.platform_event_loop.post_event(self, event, *arguments)

    def _recover_sound(self, _seconds: float) -> None:
        self.mixer.recover(reopen_device)

    def _set_volumes(self) -> None:
        open_device()
        self.mixer.set_volumes(self.settings.effects_volume, self.settings.music_volume)


GameWindow.register_event_type("on_pad")
GameWindow.register_event_type("on_unknown_pad")


def _first_size() -> tuple[int, int]:
    """1280 by 720, or as much of that as a small screen has room for."""
    screen = pyglet.display.get_display().get_default_screen()
    # macOS gives a screen's size in the window's own units; the others give it in pixels.
    room = 0.92 / (1 if sys.platform == "darwin" else max(1, screen.get_scale()))
    share = min(1, screen.width * room / 1280, screen.height * room / 720)
    return max(640, round(1280 * share)), max(480, round(720 * share))
