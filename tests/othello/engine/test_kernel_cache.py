"""The cache's bookkeeping, with a stand-in for the slow compiler."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from parlour.othello.engine import kernel_cache
from parlour.othello.engine.kernel_cache import compile_kernels, is_compiled, kernel_folder


def code_file():
    return kernel_folder() / "kernels_0" / "search.nbc"


def as_a_new_process():
    kernel_folder.cache_clear()
    kernel_cache._verified.clear()


@pytest.fixture
def compiles(tmp_path, monkeypatch):
    """For each compile, whether it found old code that Numba would have trusted."""
    found_code = []

    def compiler(progress):
        found_code.append(code_file().exists())
        code_file().parent.mkdir(exist_ok=True)
        code_file().write_bytes(b"machine code")
        if progress:
            progress(1, 2)

    monkeypatch.setenv("PARLOUR_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(kernel_cache, "_run_compiler", compiler)
    as_a_new_process()
    yield found_code
    as_a_new_process()


def test_copies_that_start_together_compile_once(compiles):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(compile_kernels, [None] * 4))
    as_a_new_process()
    assert is_compiled()
    assert compiles == [False]


@pytest.mark.parametrize("content", [None, b"", b"machine c0de"])
def test_missing_or_damaged_code_is_compiled_afresh(compiles, content):
    compile_kernels()
    code_file().unlink()
    if content is not None:
        code_file().write_bytes(content)
    as_a_new_process()
    compile_kernels()
    assert compiles == [False, False]


def test_an_interrupted_compile_is_done_afresh(compiles):
    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        compile_kernels(interrupt)
    compile_kernels()
    assert compiles == [False, False]


@pytest.mark.parametrize("compiled_before", [False, True])
def test_a_full_disk_is_avoided_unless_the_code_is_there(
    compiles, tmp_path, monkeypatch, compiled_before
):
    if compiled_before:
        compile_kernels()
        as_a_new_process()
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=0))
    compile_kernels()
    assert kernel_folder().is_relative_to(tmp_path) is compiled_before
    assert len(compiles) == 1
