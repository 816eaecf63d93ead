import errno

import pytest

from rtac.errors import RtacError
from rtac.files import atomic_path, read_yaml


@pytest.fixture
def read(tmp_path):
    def run(text):
        (tmp_path / "a.yaml").write_text(text, encoding="utf-8")
        return read_yaml(tmp_path / "a.yaml")

    return run


def test_a_full_disk_is_told_with_the_file_that_did_not_fit(tmp_path):
    with pytest.raises(OSError, match=r"No space: .*a\.csv"), atomic_path(tmp_path / "a.csv"):
        raise OSError(errno.ENOSPC, "No space")


def test_yaml_scalars_are_read_as_people_mean_them(read):
    texts = ["NO", "on", "010", "007", "12:30", "2024-10-21"]
    assert read(f"[{', '.join(texts)}, '1e3']") == [*texts, "1e3"]
    assert read("[2e-4, 0, -12, 0.5, True, ~]") == [0.0002, 0, -12, 0.5, True, None]


def test_a_repeated_key_is_named_and_one_that_overrides_a_merge_is_not(read, caplog):
    assert read("a: &a {x: 1}\nb: {<<: *a, x: 2}\na: 3") == {"a": 3, "b": {"x": 2}}
    (warning,) = caplog.messages
    assert "a.yaml:3: 'a' is given again" in warning


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("```yaml\na: 1\n```", "a.yaml:1: .*fence"),
        ("a:\n\tb: 1", "a.yaml:2: .*not tabs"),
        ("# note\na:\xa01\nb: 2", "a.yaml:2: .*no-break space"),
        ("a: 1\nb: [1\nc: 2", "a.yaml:3: .*from line 2"),
        ("a: 1\n---\nb: 2", "several documents"),
        ("a: \x00", "control characters"),
        ("&a [*a]", "aliases expand"),
        ("[" * 201 + "]" * 201, "nested more than 200"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_bad_yaml_is_refused_by_line_and_cause(read, text, message):
    with pytest.raises(RtacError, match=message):
        read(text)
