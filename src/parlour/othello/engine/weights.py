"""The weights file: a NumPy archive of `Network`'s fields, with mirror images stored once."""

import functools
import io
import zipfile
import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from parlour.errors import ParlourError
from parlour.othello.engine.kernels.compiler import layout
from parlour.othello.engine.kernels.evaluation import BYTE_BIAS, WIDTH, Network
from parlour.othello.engine.kernels.patterns import ROW_COUNT, shared_rows
from parlour.othello.engine.pages import allocate
from parlour.support.reading import read_bytes

VERSION = 1
SHIPPED_WEIGHTS = Path(__file__).with_name("weights.npz")
MAX_WEIGHTS_BYTES = 32 << 20

Weights = dict[str, NDArray[np.generic]]

EMBEDDINGS = "traits"
"""Their name in a file."""

_LAYOUT = layout(Network)
_STORED = [EMBEDDINGS if name == "embeddings" else name for name in _LAYOUT.names or ()]


def pack_weights(weights: Weights) -> bytes:
    """The content of a weights file."""
    archive = io.BytesIO()
    np.savez_compressed(archive, allow_pickle=False, version=VERSION, **weights)
    return archive.getvalue()


def network_of(weights: Weights) -> NDArray[np.void]:
    """Lay weights out for the kernels. ProbCut's spreads may be missing until it is used."""
    network = allocate(_LAYOUT, 1)
    for name, values in weights.items():
        if name == EMBEDDINGS:
            lower, upper = np.hsplit(values.astype(np.int16) + BYTE_BIAS, 2)
            rows = network["embeddings"][0, :ROW_COUNT]
            np.take(lower | upper << 8, shared_rows(), axis=0, out=rows)
        else:
            network[name][0] = values
    return network


def load_network(path: Path = SHIPPED_WEIGHTS) -> NDArray[np.void]:
    return unpack_network(read_bytes(path, MAX_WEIGHTS_BYTES), str(path))


@functools.lru_cache(maxsize=2)
def unpack_network(content: bytes, source: str) -> NDArray[np.void]:
    return network_of(unpack_weights(content, source))


def unpack_weights(content: bytes, source: str) -> Weights:
    """Raises `ParlourError`, naming `source`, for anything but weights of a known version."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as members:
            if sum(member.file_size for member in members.infolist()) > MAX_WEIGHTS_BYTES:
                raise ValueError("too large")
        with np.load(io.BytesIO(content)) as archive:
            if int(archive["version"]) > VERSION:
                raise ParlourError(f"{source} holds weights from a newer Parlour.")
            weights = {name: archive[name] for name in _STORED}
        embeddings = int(shared_rows()[-1]) + 1, WIDTH
        for name, field in zip(_STORED, _LAYOUT.names or (), strict=True):
            if weights[name].shape != (embeddings if name == EMBEDDINGS else _LAYOUT[field].shape):
                raise ValueError("of another network")
        return weights
    except (ValueError, TypeError, LookupError, EOFError, zipfile.BadZipFile, zlib.error):
        raise ParlourError(f"{source} is not a Parlour weights file.") from None
