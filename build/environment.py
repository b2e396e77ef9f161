"""The virtual environment: made on first use, and kept in step with the lock file."""

import hashlib
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from project import BUILD, ROOT, BuildError


@dataclass(frozen=True)
class Environment:
    folder: Path
    lock: Path

    def program(self, name: str) -> Path:
        if sys.platform == "win32":
            return self.folder / "Scripts" / f"{name}.exe"
        return self.folder / "bin" / name

    def run(self, program: str, *arguments: str | Path, cwd: Path | None = ROOT) -> int:
        """Run one of the environment's programs, with `game` and build/'s modules importable."""
        variables = {**os.environ, "PYTHONPATH": os.pathsep.join([str(ROOT), str(BUILD)])}
        return subprocess.call([self.program(program), *arguments], cwd=cwd, env=variables)

    def provide(self, requirements: list[str]) -> None:
        """See that these are installed at their locked versions. Offline, if they already are."""
        if not self._is_usable():
            self._create()

        # The record is the lock's checksum, then each requirement that was met under that lock.
        record = self.folder / "installed.txt"
        checksum = hashlib.sha256(self.lock.read_bytes()).hexdigest()
        lines = record.read_text(encoding="utf-8").splitlines() if record.exists() else []
        met = set(lines[1:]) if lines[:1] == [checksum] else set()
        if met.issuperset(requirements):
            return

        # An install that is cut short must not leave a record that says it is complete.
        record.unlink(missing_ok=True)
        self._install(requirements)
        record.write_text("\n".join([checksum, *sorted(met.union(requirements))]), encoding="utf-8")

    def _is_usable(self) -> bool:
        """Whether it is whole, in the place where it was made, and of the running Python."""
        question = "import pip, sys; print(sys.hexversion)"
        try:
            answer = subprocess.run([self.program("python"), "-c", question], capture_output=True)
            settings = (self.folder / "pyvenv.cfg").read_text(encoding="utf-8")
        except OSError:
            return False
        return answer.stdout.strip() == b"%d" % sys.hexversion and str(self.folder) in settings

    def _create(self) -> None:
        # Making it anew empties the folder, which through a link would be someone else's.
        if self.folder.resolve() != self.folder.parent.resolve() / self.folder.name:
            raise BuildError(
                f"{self.folder} is a link to {self.folder.resolve()}, which was not made for this "
                "clone and this Python. Remove the link, and run this again."
            )
        _step(f"Making {self.folder}", [sys.executable, "-m", "venv", "--clear", self.folder])

    def _install(self, requirements: list[str]) -> None:
        pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        command: list[str | Path] = [self.program("python"), *pip, "--constraint", self.lock]
        _step(f"Installing Python packages into {self.folder}", [*command, *requirements])


def _step(doing: str, command: list[str | Path]) -> None:
    # Standard output is kept for the task itself, which may be printing JSON.
    print(f"{doing} ...", file=sys.stderr, flush=True)
    if subprocess.call(command, stdout=sys.stderr) != 0:
        raise BuildError(f"{doing} failed, for the reason above.")
