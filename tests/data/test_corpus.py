import pytest

from rtac import RtacError, Toolset
from rtac.data import read_examples, read_splits

CORPUS = """\
tools:
- {name: lamp, parameters: {on: {type: boolean}}}
requests:
- {query: Lights!, code: var_1 = lamp(on=True)}
"""


def test_the_folder_names_the_split_and_each_row_has_the_files_tools(tmp_path):
    (tmp_path / "validation").mkdir()
    (tmp_path / "validation" / "train_times.corpus.yaml").write_text(CORPUS)
    (tmp_path / "settings.yaml").write_text("not: rows")
    splits = read_splits(tmp_path, Toolset())
    (row,) = splits.validation
    assert (splits.train, row.query, row.tools["lamp"].parameters[0].name) == ([], "Lights!", "on")


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "a list of `requests`"), (CORPUS + "- just text\n", "request 2"), ("a: [", "not valid")],
)
def test_a_fault_names_its_place(tmp_path, text, message):
    (tmp_path / "a.corpus.yaml").write_text(text)
    with pytest.raises(RtacError, match=message):
        read_examples(tmp_path / "a.corpus.yaml", Toolset())
