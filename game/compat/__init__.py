"""Keeps the names of earlier releases importable. The project itself uses none of them.

`moved` is the table. When you move or rename something that has been released, add a row.
"""

import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any


def install(modules: Mapping[str, str], names: Mapping[str, Mapping[str, str]] = {}) -> None:
    """Add an import hook for these tables, which `moved` describes."""
    # Reloading `game` calls this again, and two hooks for one table would ask each other for ever.
    if not any(isinstance(one, _Finder) and one.modules is modules for one in sys.meta_path):
        sys.meta_path.insert(0, _Finder(modules, names))


class _Finder:
    def __init__(self, modules: Mapping[str, str], names: Mapping[str, Mapping[str, str]]) -> None:
        self.modules, self._names = modules, names

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        old_names = self._names.get(name, {})
        if name in self.modules:
            new = self.modules[name]
            loader: Any = _Loader(old_names, moved_to=new)
            return ModuleSpec(name, loader, is_package=not new)
        for finder in sys.meta_path if old_names else ():
            if finder is not self and (spec := finder.find_spec(name, path, target)):
                loader = _Loader(old_names, real=spec.loader)
                spec.loader = loader
                return spec
        return None


class _Loader:
    """Loads a module from its `real` loader or from where it has moved, and adds its old names."""

    def __init__(self, old_names: Mapping[str, str], real: Any = None, moved_to: str = "") -> None:
        self._old_names, self._real, self._moved_to = old_names, real, moved_to

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: ModuleType) -> None:
        if self._real:
            self._real.exec_module(module)
        elif self._moved_to:
            # The same object under both names, so that patching one patches the other.
            old, module = module.__name__, import_module(self._moved_to)
            sys.modules[old] = module
        if self._old_names:
            _add_old_names(module, self._old_names)


def _add_old_names(module: ModuleType, rows: Mapping[str, str]) -> None:
    old_names = {old: new for old, new in rows.items() if old.isidentifier()}
    # Several old modules may have become this one, each with its own rows.
    earlier = vars(module).get("__getattr__")

    def look_up(name: str) -> object:
        if name == "__all__":
            known = earlier(name) if earlier else vars(module)
            return [one for one in (*known, *old_names) if one[0] != "_"]
        if name in old_names:
            home, _, new = old_names[name].rpartition(":")
            return getattr(import_module(home) if home else module, new)
        if earlier:
            return earlier(name)
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

    vars(module)["__getattr__"] = look_up
    for old, new in rows.items():
        if old not in old_names:
            from game.compat.members import add_old_member

            add_old_member(module, old, new)
