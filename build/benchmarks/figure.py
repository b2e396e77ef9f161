"""One row of a benchmark's table."""

from math import inf
from pathlib import Path
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    target: float
    """The most that the value may be. Infinite for a figure that is only reported."""
    baseline: float | None = None
    """The same thing, measured in the same run under the conditions that `against` names."""
    against: str = ""

    @classmethod
    def times(
        cls, what: str, value: float, unit: str, most: float, baseline: float, against: str
    ) -> "Figure":
        """A figure whose target is `most` times its baseline."""
        return cls(
            what,
            value,
            unit,
            most * baseline,
            baseline,
            f"{against} ({value / baseline:.2f} times)",
        )

    @property
    def met(self) -> bool:
        return self.value <= self.target

    def cells(self) -> tuple[str, ...]:
        baseline = "" if self.baseline is None else f"{self._amount(self.baseline)} {self.against}"
        if self.target == inf:
            return self.what, self._amount(self.value), "", "", baseline
        verdict = "met" if self.met else "MISSED"
        return self.what, self._amount(self.value), self._amount(self.target), verdict, baseline

    def _amount(self, value: float) -> str:
        number = f"{value:.0f}" if value >= 100 else f"{value:.3g}"
        return f"{number} {self.unit}".rstrip()


def resident_megabytes(process_id: int) -> float:
    status = Path(f"/proc/{process_id}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) * 1024 / 1e6
