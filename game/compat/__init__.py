"""Keeps the names of earlier releases importable. The project itself uses none of them.

`moved.py` is the table. When you move or rename something that has been released, add a row.
"""

import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from operator import attrgetter
from types import ModuleType
from typing import Any


def install(modules: Mapping[str, str], names: Mapping[str, Mapping[str, str]] = {}) -> None:
    """Add an import hook for these tables, which `moved.py` describes."""
    sys.meta_path.insert(0, _Finder(modules, names))


class _Finder:
    def __init__(self, modules: Mapping[str, str], names: Mapping[str, Mapping[str, str]]) -> None:
        self._modules, self._names = modules, names

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        old_names = self._names.get(name, {})
        if name in self._modules:
            new = self._modules[name]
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


def _add_old_names(module: ModuleType, old_names: Mapping[str, str]) -> None:
    def look_up(name: str) -> object:
        if name == "__all__":
            return [
                one for one in (*vars(module), *old_names) if one.isidentifier() and one[0] != "_"
            ]
        if name not in old_names:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        home, _, new = old_names[name].rpartition(":")
        return getattr(import_module(home) if home else module, new)

    vars(module)["__getattr__"] = look_up
    for old, new in old_names.items():
        if "." in old:
            owner, attribute = old.split(".")
            setattr(getattr(module, owner), attribute, property(attrgetter(new)))
