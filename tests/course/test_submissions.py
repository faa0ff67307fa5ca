"""Classes as course sites export them."""

import io
import zipfile

import pytest

from parlour.course.submissions import find_submissions
from parlour.errors import ParlourError


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


@pytest.fixture(params=["folder", "zip"])
def find(request, tmp_path):
    def find(files):
        top = tmp_path / "top"
        if request.param == "zip":
            (top := tmp_path / "top.zip").write_bytes(zipped(files))
        else:
            for name, text in files.items():
                (top / name).parent.mkdir(parents=True, exist_ok=True)
                (top / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        found = find_submissions([top], ["dfs.py", "bfs.py"], find.notices.append)
        return {each.name: each.files.get("dfs.py") or each.why_missing("dfs.py") for each in found}

    find.notices = []
    return find


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"dfs.py": "a", "__MACOSX/dfs.py": "x", "notes/a.txt": ""}, {"top": "a"}),
        ({"DFS.py": "é\r\n".encode("utf-16")}, {"top": "é\n"}),
        ({"ada/dfs.py": "a", "bo/deep/er/dfs.py": "b"}, {"ada": "a", "bo": "b"}),
        ({"ada/dfs.py": "a", "bo/essay.pdf": ""}, {"ada": "a", "bo": "There is no dfs.py."}),
        ({"ada/dfs.py": "a", "ada.zip": zipped({"dfs.py": "b"})}, {"ada": "a", "ada (2)": "b"}),
        ({"dfs.py": "t", "ada/dfs.py": "a", "bo/dfs.py": "b"}, {"top": "t", "ada": "a", "bo": "b"}),
        (
            {
                "ada_11_901_dfs-2.py": "a",
                "ada_11_902_bfs.py": "",
                "bo_LATE_12_903_dfs.py": "b",
                "cy_13_904_work.zip": zipped({"work/dfs.py": "c", "__MACOSX/work/dfs.py": "x"}),
            },
            {"ada_11": "a", "bo_12": "b", "cy_13_904_work": "c"},
        ),
        (
            {
                "Ada L_1_assignsubmission_file/w.zip": zipped({"w\\dfs.py": "a"}),
                "Bo M_2_assignsubmission_file/dfs.py": "b",
            },
            {"Ada L_1_assignsubmission_file": "a", "Bo M_2_assignsubmission_file": "b"},
        ),
        (
            {
                "assignment_5_export/submission_1/dfs.py": "a",
                "assignment_5_export/submission_2/dfs.py": "b",
                "assignment_5_export/submission_metadata.yml": "",
            },
            {"submission_1": "a", "submission_2": "b"},
        ),
    ],
)
def test_each_learner_is_found(find, files, expected):
    assert find(files) == expected
    assert find.notices == []


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"bo.zip": zipped({"dfs.py": "b", "bomb": bytes(20_000_000)})}, "would unpack"),
        ({"bo.zip": zipped({"../dfs.py": "b"})}, "leads out"),
        ({"bo.zip": zipped({"/dfs.py": "b"})}, "leads out"),
        ({"bo.zip": b"PK cut off"}, "damaged"),
        ({"bo.zip": zipped({"a.zip": zipped({"b.zip": zipped({"c.zip": b""})})})}, "deep"),
        ({"bo/dfs.py": "#" * 600_000}, "larger than the limit"),
        ({"bo/old/dfs.py": "1", "bo/new/dfs.py": "2"}, "differing copies"),
    ],
)
def test_a_bad_submission_is_reported_and_stops_no_other(find, files, words):
    found = find({"ada/dfs.py": "a", **files})
    assert found["ada"] == "a"
    assert words in found["bo"]
    assert words in find.notices[0]


def test_a_stray_file_in_a_class_is_mentioned(find):
    find({"ada/dfs.py": "a", "bo.rar": ""})
    assert "bo.rar" in find.notices[0]


def test_a_folder_with_no_work_is_refused(find):
    with pytest.raises(ParlourError, match="no exercise's file"):
        find({"ada/essay.pdf": ""})
