import json
import os


def findings(parlour, **variables):
    done = parlour("doctor", "--json", env=os.environ | {"DISPLAY": ":0"} | variables)
    assert (done.returncode, done.stderr) == (0, "")
    return {each["check"]: each for each in map(json.loads, done.stdout.splitlines())}


def test_a_sound_machine_passes_every_check(parlour, data_folder):
    found = findings(parlour)
    assert {"display", "node", "processor", "cache", "data"} <= found.keys()
    assert [each for each in found.values() if not each["ok"]] == []
    assert found["data"]["detail"] == str(data_folder)


def test_each_trouble_is_named_and_stops_no_other_check(parlour, tmp_path):
    (tmp_path / "file").touch()
    blocked = str(tmp_path / "file" / "folder")
    found = findings(parlour, PARLOUR_DATA=blocked, PARLOUR_CACHE=blocked, PATH="")
    assert [name for name, each in found.items() if not each["ok"]] == ["node", "data", "cache"]
    assert "set PARLOUR_CACHE" in found["cache"]["detail"]
