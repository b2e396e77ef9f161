"""The mouse wheel, in whole steps."""


class Wheel:
    """A touchpad sends many small parts of a notch, which add up."""

    def __init__(self) -> None:
        self._notches = 0.0

    def step(self, notches: float) -> int:
        """1 up or -1 down once a whole notch has been turned, and 0 until then."""
        self._notches += notches
        if abs(self._notches) < 1:
            return 0
        step, self._notches = 1 if self._notches > 0 else -1, 0
        return step
