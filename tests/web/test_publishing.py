import gzip
import io
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from parlour.errors import ParlourError
from parlour.hosts.site.build import steps
from parlour.hosts.site.build.licences import BUNDLED
from parlour.hosts.site.build.publishing import RECEIPT, SiteServer, write_site

FIXTURES = Path(__file__).parents[1] / "fixtures" / "web"


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != RECEIPT)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_new_build_replaces_only_the_old_one(tmp_path):
    write_site({"files/old.bin": b"1", "index.html": b"1"}, tmp_path)
    (tmp_path / "files" / "mine.txt").write_bytes(b"mine")
    write_site(new := {"files/new.bin": b"2", "index.html": b"2"}, tmp_path)
    assert files_in(tmp_path) == {**new, "files/mine.txt": b"mine"}


def test_a_build_with_a_receipt_of_version_1_is_replaced(tmp_path):
    shutil.copy(FIXTURES / "receipt-v1.json", tmp_path / RECEIPT)
    (tmp_path / "files").mkdir()
    for name in ("files/old.bin", "index.html"):
        (tmp_path / name).write_bytes(b"1")
    write_site(new := {"index.html": b"2"}, tmp_path)
    assert files_in(tmp_path) == new


def test_a_file_of_the_users_is_never_overwritten(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(ParlourError, match=r"index\.html is not Parlour's"):
        write_site({"files/new.bin": b"2", "index.html": b"2"}, tmp_path)
    assert files_in(tmp_path) == {"index.html": b"mine"}


@pytest.mark.parametrize(("folder", "cause"), [(".", "not Parlour's"), ("index.html/a", "Cannot")])
def test_a_bad_folder_is_refused_before_the_build(parlour, tmp_path, folder, cause):
    (tmp_path / "index.html").write_bytes(b"mine")
    done = parlour("web", "--build", tmp_path / folder)
    assert done.returncode == 1
    assert cause in done.stderr
    assert "1/4" not in done.stderr


def test_the_command_serves_the_site_and_nothing_else(site_files, tmp_path):
    (tmp_path / "notes.txt").touch()
    command = [sys.executable, "-m", "parlour", "web", "--port", "0", "--no-open"]
    fetch = build_opener(ProxyHandler({})).open
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as process:
        try:
            address = process.stdout.readline().split()[3]
            assert address.startswith("http://127.0.0.1:")
            assert fetch(address).read() == site_files["index.html"]
            for path in ("notes.txt", "../notes.txt", "files/"):
                with pytest.raises(HTTPError, match="404"):
                    fetch(address + path)
        finally:
            process.terminate()


def test_a_port_in_use_is_named(parlour):
    with SiteServer({}) as other:
        done = parlour("web", "--port", other.server_port, "--no-open")
    assert done.returncode == 1
    assert f"port {other.server_port}" in done.stderr


def test_the_lack_of_npm_is_named(parlour, tmp_path):
    variables = os.environ | {"PATH": "", "PARLOUR_CACHE": str(tmp_path)}
    done = parlour("web", "--build", tmp_path / "site", env=variables)
    assert done.returncode == 69
    assert "npm is not installed" in done.stderr


def test_the_lock_file_pins_content_and_no_registry():
    lock = (steps.SCRIPT / "package-lock.json").read_text("utf-8")
    assert '"resolved"' not in lock
    assert lock.count('"integrity"') == lock.count('"node_modules/')


def test_the_whole_site_is_small_and_has_its_licences(site_files):
    assert sum(map(len, site_files.values())) <= 20_000_000
    names = (
        "Parlour Pyodide Emscripten zstd libffi expat mpdecimal HACL* msgspec chardet idb-keyval"
    )
    for name in names.split():
        assert f"\n{name}".encode() in b"\n" + site_files["licences.txt"]


def test_the_notices_are_of_the_pyodide_that_is_used():
    pyodide, bundled = steps.node_modules() / "pyodide", tomllib.loads(BUNDLED.read_text("utf-8"))
    assert bundled["pyodide"] == json.loads((pyodide / "package.json").read_bytes())["version"]
    python = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]["python"]
    assert any(name.startswith(f"Python {python},") for name in bundled["parts"])


def test_the_site_has_no_solution_and_no_source_of_a_judge(site_files):
    members = {}
    for name in (it for it in site_files if ".zip" in it):
        archive = zipfile.ZipFile(io.BytesIO(gzip.decompress(site_files[name])))
        members |= {it: archive.read(it) for it in archive.namelist() if it.startswith("parlour/")}
    judges = [it for it in members if re.fullmatch(r"parlour/course/exercises/\w+\.py", it)]
    assert len(judges) > 16
    assert [it for it in judges if members[it]] == []
    everything = b"".join(members.values())
    for path in (Path(__file__).parents[1] / "course" / "solutions").glob("[a-z]*.py"):
        for code in runpy.run_path(str(path))["RIGHT"]:
            assert code.strip().encode() not in everything
