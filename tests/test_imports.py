"""No import circle, not even for types or inside a function, and few imports at launch."""

import subprocess
import sys
from collections import defaultdict
from graphlib import TopologicalSorter

import grimp


def test_there_is_no_import_circle():
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # A circle raises CycleError, which names its modules.
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("game.ui.screens.screen") < order.index("game.ui.app.window")


def test_no_folders_of_the_window_import_each_other():
    """import-linter holds the order of the folders directly in `ui`. This holds deeper ones too."""
    graph = grimp.build_graph("game", cache_dir=None)
    imports = defaultdict(set)
    for module in graph.find_descendants("game.ui"):
        for imported in graph.find_modules_directly_imported_by(module):
            folder, other = (name.rpartition(".")[0] for name in (module, imported))
            if "game.ui" not in (folder, other) and folder != other:
                imports[folder].add(other)
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("game.ui.editor.bench") < order.index("game.ui.editor")


def test_the_first_frame_needs_no_other_screen_and_no_host():
    script = "import sys, game.ui.app.window, game.ui.menus.main_menu; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "game.ui.app.window" in loaded
    assert {"game.ui.app.navigation", "game.session.host", "nacl"}.isdisjoint(loaded)
