"""The notebook runs, and what it shows are pictures."""

import json
import pickle
from pathlib import Path
from xml.etree import ElementTree

import nbformat
from nbclient import NotebookClient

from parlour import pacman
from parlour.pacman.pictures.palette import Palette

NOTEBOOK = Path(__file__).parents[1] / "examples" / "tour.ipynb"


def test_the_notebook_is_stored_bare_and_shows_pictures(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert [output for output in outputs if output.output_type == "error"] == []
    shown = [output.data for output in outputs if output.output_type == "execute_result"]
    assert len(shown) == 7
    for data in shown:
        assert "text/html" in data or ElementTree.fromstring(data["image/svg+xml"]).get("viewBox")


def test_a_path_that_can_be_drawn_is_still_a_list():
    path = pacman.shortest_path(pacman.load_maze(), (1, 1), (3, 1))
    plain = [(1, 1), (2, 1), (3, 1)]
    assert (path, repr(path), json.dumps(path)) == (plain, repr(plain), json.dumps(plain))
    assert type(pickle.loads(pickle.dumps(path))) is list
    assert '"M12 12L20 12M20 12L28 12"' in path._repr_svg_()


def test_a_replay_hides_each_dot_that_was_eaten():
    timeline = pacman.Timeline(pacman.Game())
    for _ in range(300):
        timeline.tick()
    eaten = timeline.game.maze.dots - timeline.game.state.dots
    picture = ElementTree.fromstring(timeline.replay()._repr_svg_())
    hidden = picture.findall("{*}g/{*}animate[@values='inline;none']/../{*}path")
    starts = {path.get("d").partition("a")[0] for path in hidden}
    assert starts >= {f"M{8 * x + 3} {8 * y + 4}" for x, y in eaten} != set()
    assert sum(path.get("fill") == Palette().dot for path in hidden) == len(eaten)
