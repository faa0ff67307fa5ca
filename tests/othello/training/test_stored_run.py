"""A run's folder of version 1: one generation, with seed 1 and scale 0.002."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from parlour.errors import ParlourError
from parlour.othello import Engine, parse_position
from parlour.othello.training.run import Training
from parlour.othello.training.selfplay import SAMPLE
from parlour.support.parallel import Workers

FIXTURE = Path(__file__).parents[2] / "fixtures" / "othello" / "training-v1.zip"


@pytest.fixture
def folder(tmp_path):
    shutil.unpack_archive(FIXTURE, tmp_path / "run")
    return tmp_path / "run"


def resume(folder, generations=1):
    return list(Training(folder, 1, 0.002, Workers(1), lambda *_: None).run(generations))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.*")}


def test_a_run_of_version_1_opens_whole_and_goes_on(folder):
    before = contents(folder)
    first, second = resume(folder, 2)
    assert list(first.errors.values()) == pytest.approx(
        [7.16, 7.89, 9.24, 12.14, 14.49, 15.92], abs=0.02
    )
    assert before.items() < contents(folder).items()
    assert second.weights.exists()


def test_weights_of_version_1_give_the_same_scores(folder):
    engine = Engine(memory_mib=1, weights=folder / "generation-1" / "weights.npz")
    assert engine.evaluate(parse_position("f5d6c3d3c4f4c5b3c2e6c6b4").board) == 5.59375


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_may_be_saved_again_by_an_editor(folder, encoding):
    text = json.dumps({"scale": 0.002, "seed": 1, "version": 1}, indent=2)
    (folder / "training.json").write_text(f"{text}\n", encoding, newline="\r\n")
    assert resume(folder)[0].games == 20


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("training.json", b'{"version": 2}', "newer Parlour"),
        ("training.json", b"", "damaged"),
        ("training.json", b"[1]", "damaged"),
        ("generation-1/table.npy", b"\x93NUMPY", "damaged"),
        ("generation-1/table.npy", np.zeros((5, 32), np.float32), "damaged"),
        ("generation-1/weights.npz", b"PK\x03\x04 and no more", "damaged"),
        ("generation-1/games-0.npy", np.zeros(5), "damaged"),
        ("generation-1/games-0.npy", np.array([(-1, -1, 0)], SAMPLE), "damaged"),
    ],
)
def test_an_unfit_file_is_refused_and_left_alone(folder, name, content, message):
    if isinstance(content, bytes):
        (folder / name).write_bytes(content)
    else:
        np.save(folder / name, content)
    before = contents(folder)
    with pytest.raises(ParlourError, match=message):
        resume(folder)
    assert contents(folder) == before
