import subprocess
import sys

ABSENT = "blessed typer rich numba numpy psutil matplotlib platformdirs filelock"
PROGRAM = f"""
import sys
sys.modules.update(dict.fromkeys({ABSENT.split()}))

import datetime, importlib, pkgutil, unittest.mock
import parlour.app.pacman as app
for module in pkgutil.walk_packages(app.__path__, "parlour.app.pacman."):
    importlib.import_module(module.name)

from parlour.support.store import MemoryStore
front_end = app.front_end.FrontEnd(MemoryStore(), datetime.datetime.now)
speaker = unittest.mock.Mock(play=app.synth.samples)
cabinet = app.cabinet.Cabinet(front_end, app.host.Choices(), speaker, unittest.mock.Mock())
for key in "T", "Return":
    cabinet.controls.press_key(key, key)
for frame in range(20):
    cabinet.advance(frame / 4)
    assert not cabinet.notices.texts, cabinet.notices.texts
cabinet.leave()
print(*sorted(front_end.store.blobs))
"""


def test_a_game_is_played_heard_and_saved_with_no_desktop_library():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert done.stdout.split() == ["pacman-scores.json", "pacman-settings.json"], done.stderr
