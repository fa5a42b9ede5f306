"""Import-linter keeps the layers apart. This keeps the modules within a layer free of cycles."""

from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions and under TYPE_CHECKING count too."""
    graph = grimp.build_graph("parlance", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # A CycleError names the modules.
    assert order.index("parlance.services.metrics") < order.index("parlance.services.installation")
