import errno
import os
import stat
import subprocess
import sys

import pytest

from parlour.errors import ParlourError
from parlour.support.storage import write_atomically

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, modes and named pipes")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "old"
    path.write_bytes(b"old")
    return path


def test_a_full_disk_leaves_the_old_file_and_no_draft(old, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(ParlourError, match="No space left"):
        write_atomically(old, b"new")
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"old"]


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(ParlourError, match="Cannot write"):
        write_atomically(tmp_path, b"new")


@posix_only
def test_a_link_stays_a_link_and_a_private_file_private(old, tmp_path):
    old.chmod(0o600)
    link = tmp_path / "link"
    link.symlink_to(old)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert (old.read_bytes(), stat.S_IMODE(old.stat().st_mode)) == (b"new", 0o600)


@posix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, b"new")
        assert reader.read() == b"new"


def test_the_next_write_removes_a_killed_write_s_draft(old):
    program = (
        "import os, pathlib, sys; from parlour.support.storage import write_atomically;"
        "os.fsync = lambda _: os._exit(7); write_atomically(pathlib.Path(sys.argv[1]), b'lost')"
    )
    assert subprocess.run([sys.executable, "-c", program, old]).returncode == 7
    assert len(list(old.parent.iterdir())) == 2
    write_atomically(old, b"new")
    assert list(old.parent.iterdir()) == [old]


def test_a_draft_still_being_written_is_left_alone(old, monkeypatch):
    def write_another(descriptor):
        monkeypatch.undo()
        write_atomically(old.with_name("another"), b"")

    monkeypatch.setattr(os, "fsync", write_another)
    write_atomically(old, b"new")
    assert old.read_bytes() == b"new"


def test_another_machine_s_draft_goes_when_stale_and_a_user_s_file_never(old):
    fresh, stale, users = (
        old.with_name(f".{name}.part")
        for name in (f"00000000-999999999-{'a' * 32}", "b" * 32, "download")
    )
    for path in (fresh, stale, users):
        path.touch()
    for path in (stale, users):
        os.utime(path, (0, 0))
    write_atomically(old, b"new")
    assert set(old.parent.iterdir()) == {old, fresh, users}
