import errno
import os
import stat

import pytest

from parlour.errors import ParlourError
from parlour.storage import write_atomically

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
