"""No modules import each other in a circle, not even inside functions or for types."""

import grimp


def circles(package):
    """Each set of modules that can all reach one another."""
    graph = grimp.build_graph(package, cache_dir=None)
    reached = {module: set() for module in graph.modules}
    for module, found in reached.items():
        waiting = [module]
        while waiting:
            new = graph.find_modules_directly_imported_by(waiting.pop()) - found
            found |= new
            waiting += new
    groups = {
        tuple(sorted(other for other in found if module in reached[other]))
        for module, found in reached.items()
    }
    return sorted(group for group in groups if len(group) > 1)


def test_parlour_has_no_import_circle():
    assert circles("parlour") == []


def test_a_circle_is_found_however_its_imports_are_hidden(tmp_path, monkeypatch):
    (package := tmp_path / "tangled").mkdir()
    sources = {
        "__init__": "",
        "a": "def late():\n    from tangled import b",
        "b": "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from .c import C",
        "c": "import tangled.a, tangled.d",
        "d": "",
    }
    for name, source in sources.items():
        (package / f"{name}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    assert circles("tangled") == [("tangled.a", "tangled.b", "tangled.c")]
