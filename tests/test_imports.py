"""No import circle, not even for types or inside a function, and few imports at launch."""

import subprocess
import sys
from graphlib import TopologicalSorter

import grimp


def test_there_is_no_import_circle():
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # A circle raises CycleError, which names its modules.
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("game.ui.screen") < order.index("game.ui.window")


def test_the_first_frame_needs_no_other_screen_and_no_host():
    script = "import sys, game.ui.window, game.ui.menus.main_menu; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "game.ui.window" in loaded
    assert {"game.ui.navigation", "game.session.online", "game.net.host", "nacl"}.isdisjoint(loaded)
