"""The effects. Their notes are in C major, as the music's are, so that none clashes with it."""

from assets.sound_synth import (
    HOLLOW,
    METAL,
    PURE,
    WOOD,
    Samples,
    eased,
    hertz,
    mix,
    noise,
    tone,
    tune,
)

# Loudness in decibels. The more often a sound comes, the quieter it is.
FAINT, SOFT, PLAIN, STRONG = -35, -28, -22, -18


def _thud(pitch: float, seconds: float, grit: float) -> Samples:
    body = tone(pitch, seconds, bend=0.45)
    return mix((0, 1, body), (0, grit, noise(5 * pitch, seconds, bend=0.4, fade=6)))


def _whoosh(pitch: float, seconds: float, bend: float) -> Samples:
    return eased(noise(pitch, seconds, bend=bend, fade=1.5), seconds / 3, seconds / 2)


def _drip(pitch: float) -> Samples:
    return tone(pitch, 0.06, PURE, bend=1.8)


def _menus() -> dict[str, tuple[int, Samples]]:
    return {
        "move": (SOFT, tune("G5", 0, 0.06, WOOD)),
        "choose": (PLAIN, tune("E5 A5", 0.06, 0.14, WOOD)),
        "back": (PLAIN, tune("E5 A4", 0.06, 0.12, WOOD)),
        "chat": (SOFT, tune("C6 G5", 0.05, 0.1, PURE)),
        "refuse": (PLAIN, tune("A3 A3", 0.09, 0.09, HOLLOW)),
    }


def _rounds() -> dict[str, tuple[int, Samples]]:
    fanfare = tune("G4 C5 E5 G5 E5", 0.1, 0.2, HOLLOW)
    call = tune("C5 C5 C5 G4+E5 A4+F5 A4+F5 B4+G5", 0.15, 0.24, HOLLOW)
    return {
        "join": (PLAIN, tune("C5 G5", 0.1, 0.22)),
        "leave": (PLAIN, tune("G4 C4", 0.1, 0.22)),
        "round": (PLAIN, tune("G4 C5 D5+G5", 0.08, 0.24, WOOD)),
        "count": (PLAIN, tune("G4", 0, 0.18, HOLLOW)),
        "go": (STRONG, tune("C5+G5", 0, 0.4, HOLLOW)),
        "victory": (STRONG, mix((0, 1, fanfare), (0.52, 1, tune("C4+E5+G5+C6", 0, 0.8)))),
        "point": (PLAIN, tune("E5 G5 C6+E6", 0.07, 0.3, WOOD)),
        "cup": (STRONG, mix((0, 1, call), (1.05, 1, tune("C4+G4+E5+G5+C6", 0, 0.9)))),
        "defeat": (STRONG, tune("E5 C5 B4 A3+E4+A4", 0.18, 0.55)),
        "draw": (STRONG, tune("G4+D5 G4+C5 G4+D5", 0.17, 0.4)),
    }


def _fighters() -> dict[str, tuple[int, Samples]]:
    string = tone(620, 0.13, HOLLOW, bend=0.5)
    death = mix((0, 1, _thud(220, 0.16, 0.8)), (0.04, 0.7, tone(520, 0.34, HOLLOW, bend=0.3)))
    return {
        "step": (FAINT, _thud(260, 0.05, 0.4)),
        "bump": (SOFT, _thud(170, 0.09, 0.2)),
        "shoot": (PLAIN, mix((0, 1, string), (0, 0.6, _whoosh(2000, 0.14, 0.5)))),
        "hit": (STRONG, _thud(340, 0.16, 1)),
        "deflect": (PLAIN, tone(hertz("A5"), 0.22, METAL, fade=5)),
        "death": (STRONG, death),
        "kill": (STRONG, mix((0, 1, _thud(240, 0.14, 0.8)), (0.06, 0.7, tune("G5 C6", 0.07, 0.2)))),
        "enter": (PLAIN, tune("C4 G4 C5 E5", 0.045, 0.16)),
        "life_dropped": (PLAIN, tune("A5 E5 A5", 0.08, 0.2, WOOD)),
        "life_taken": (STRONG, tune("C5 E5 G5 C6", 0.06, 0.22, WOOD)),
    }


def _arena() -> dict[str, tuple[int, Samples]]:
    chips = tune("D5 A4 E5", 0.04, 0.05, WOOD)
    crack = mix((0, 1, _thud(200, 0.12, 1)), (0, 0.6, noise(1800, 0.18, bend=0.4, fade=5)))
    rise = tone(hertz("G4"), 0.14, HOLLOW, bend=2)
    rumble = mix((0, 0.8, _thud(130, 0.4, 0.3)), (0, 1, noise(420, 0.55, bend=0.3)))
    return {
        "pickup_dropped": (SOFT, tune("D5 G5 D6", 0.05, 0.14, PURE)),
        "pickup_taken": (STRONG, mix((0, 0.7, rise), (0.1, 1, tune("G5+D6", 0, 0.26)))),
        "pickup_ended": (PLAIN, tune("G5 D5 G4", 0.06, 0.14, PURE)),
        "crate": (PLAIN, mix((0, 1, crack), (0.05, 0.4, chips))),
        "ring_warned": (STRONG, tune("A4 E5 A4 E5 A4 E5", 0.15, 0.2, HOLLOW)),
        "ring_closed": (PLAIN, rumble),
    }


def _arrows() -> dict[str, tuple[int, Samples]]:
    clash = mix((0, 1, tone(hertz("E6"), 0.16, METAL, fade=6)), (0, 0.8, _thud(420, 0.08, 1)))
    return {
        "landed": (SOFT, mix((0, 1, _thud(300, 0.07, 0.6)), (0.02, 0.4, tone(180, 0.1, WOOD)))),
        "clash": (PLAIN, clash),
        "turned": (SOFT, _whoosh(900, 0.1, 3)),
        "ghost_aimed": (PLAIN, eased(tone(hertz("A4"), 0.5, PURE, bend=1.5, fade=0), 0.15, 0.2)),
        "empty": (PLAIN, tune("D4 C4", 0.06, 0.05, WOOD)),
        "arrow_taken": (PLAIN, tune("G5 C6", 0.04, 0.08, WOOD)),
    }


def _hill_and_waves() -> dict[str, tuple[int, Samples]]:
    horn = mix(
        (0, 1, tune("A3+E4 A3+E4 C4+G4", 0.14, 0.32, HOLLOW)), (0, 0.7, _thud(140, 0.2, 0.5))
    )
    return {
        "hill_taken": (STRONG, tune("G4 C5+E5", 0.08, 0.24, HOLLOW)),
        "hill_lost": (PLAIN, tune("E5 B4 F4", 0.06, 0.14, HOLLOW)),
        "hill_rival": (SOFT, tune("D4+A4", 0, 0.18, HOLLOW)),
        "hill_moved": (STRONG, tune("C5 G4 D5 A4 E5", 0.05, 0.16, WOOD)),
        "hill_count": (PLAIN, tune("C6", 0, 0.1, WOOD)),
        "wave_started": (STRONG, horn),
        "wave_beaten": (STRONG, tune("E5 G5 A5 G5+C6", 0.08, 0.3)),
    }


def _painters() -> dict[str, tuple[int, Samples]]:
    drips = mix((0, 1, _drip(420)), (0.05, 0.8, _drip(640)), (0.11, 0.6, _drip(520)))
    click = tone(700, 0.04, METAL)
    return {
        "switch": (SOFT, tune("D5 G5", 0.035, 0.06, WOOD)),
        "paint": (FAINT, _drip(380)),
        "enclosed": (
            PLAIN,
            mix((0, 0.7, drips), (0.06, 1, tune("C5 E5 G5 A5", 0.045, 0.14, PURE))),
        ),
        "queued": (FAINT, tune("A5", 0, 0.04, WOOD)),
        "wind_up": (SOFT, eased(tone(260, 0.16, bend=2, fade=0), 0.06, 0.04)),
        "slash": (PLAIN, _whoosh(2400, 0.15, 0.3)),
        "dash": (PLAIN, _whoosh(400, 0.22, 4)),
        "bomb": (PLAIN, tone(240, 0.2, bend=2.4, fade=3)),
        "blast": (STRONG, mix((0, 0.6, _thud(150, 0.3, 0)), (0, 1, noise(800, 0.5, bend=0.15)))),
        "splash": (PLAIN, mix((0, 1, noise(1500, 0.24, bend=0.4)), (0.02, 0.6, drips))),
        "snare": (PLAIN, mix((0, 0.6, click), (0.05, 0.8, click), (0.1, 1, _thud(380, 0.08, 0.3)))),
        "trap": (STRONG, mix((0, 0.8, tone(560, 0.1, METAL)), (0.03, 1, _thud(240, 0.26, 1)))),
        "fall": (STRONG, tone(900, 0.5, bend=0.22, fade=2.5)),
    }


def effects() -> dict[str, tuple[int, Samples]]:
    """Each one's loudness and samples, by name."""
    return (
        _menus() | _rounds() | _fighters() | _arena() | _arrows() | _hill_and_waves() | _painters()
    )
