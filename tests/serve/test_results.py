import pytest

from rtac.serve.chat.results import error_in, fitted_arguments, read_result
from rtac.tools import Parameter, Tool


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (' {"a": [1, null]}\n', {"a": [1, None]}),
        ('"quoted"', "quoted"),
        ("12.5", 12.5),
        ("{'paid': False, 'ids': ('a',)}", {"paid": False, "ids": ["a"]}),
        ("False", False),
    ],
)
def test_a_result_is_read_as_a_value(text, value):
    assert read_result(text) == value


@pytest.mark.parametrize(
    "text",
    [
        "sunny",
        "",
        "007",
        "1,2",
        "NaN",
        "1e999",
        "{1, 2}",
        "[draft] notes",
        '"\\ud800"',
        "[" * 10**5,
    ],
    ids=lambda text: text[:12],
)
def test_any_other_result_stays_text(text):
    assert read_result(text) == text


@pytest.mark.parametrize(
    "result",
    [
        "Error: gone",
        "KeyError('gone')",
        "ERROR 404 gone",
        "An error occurred while running the tool. Please try again. Error: gone",
        "Traceback (most recent call last):\nValueError: gone",
        "gone\n\nFix the errors and try again.",
        {"error": "gone"},
        {"error": {"message": "gone", "code": 404}},
        {"isError": True, "content": "gone"},
        {"status": "error", "message": "gone"},
        {"success": False, "message": "gone"},
    ],
)
def test_errors_are_recognised(result):
    assert "gone" in error_in(result)


@pytest.mark.parametrize(
    "result",
    [
        "Error rates are normal",
        "No error: all is well",
        "Terror: a history",
        {"error": None, "id": 1},
        {"error": 0.02},
        {"status": "error", "build": 7},
        ["Error: a line of a log"],
    ],
)
def test_results_that_only_speak_of_errors_are_not(result):
    assert error_in(result) is None


def test_a_list_within_a_list_of_text_is_flattened():
    ids = {"anyOf": [{"type": "array", "items": {"type": "string"}}, {"type": "null"}]}
    tool = Tool("close", parameters=(Parameter("ids", ids), Parameter("anything")))
    arguments = {"ids": [[1, 2], "3"], "anything": [[1]]}
    assert fitted_arguments(tool, arguments) == {"ids": ["1", "2", "3"], "anything": [[1]]}
