"""Python and text modes. Replies are scripted, and the tests in them really run."""

import pytest

from rtac import Chat, RtacError

TEST = "def test_double():\n    assert double(3) == 6\n"


def reply(body="2 * x", tests=TEST):
    return f"Here it is.\n\n```python\ndef double(x):\n    return {body}\n\n{tests}```"


def test_a_failed_test_goes_back_and_each_version_needs_its_yes(serve):
    proposed = []
    server = serve(reply("x + 2"), reply())
    chat = Chat(model=server.url, mode="python", confirm=lambda x: not proposed.append(x))
    turn = chat.ask("Write double(x)")
    assert "assert 5 == 6" in server.said(1)[-1] and "/tmp" not in server.said(1)[-1]
    assert (turn.status, len(proposed), turn.code) == ("done", 2, proposed[1].code)
    assert proposed[0].error is None and "assert 5 == 6" in proposed[1].error
    assert turn.result.startswith("1 passed")


def test_code_does_not_run_without_a_yes(serve, tmp_path):
    server = serve(reply(tests=f"open({str(tmp_path / 'ran')!r}, 'w')\n{TEST}"))
    assert Chat(model=server.url, mode="python").ask("Write it").status == "declined"
    assert Chat(model=server.url, mode="python", run=False).ask("Write it").status == "checked"
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (reply("2 *"), "SyntaxError in line 2"),
        (reply(tests=""), "there are no tests"),
        (reply(tests="def test_double():\n    double(3)\n"), "there are no tests"),
        (TEST, "the function is missing"),
        (reply("__import__('os')._exit(0)"), "no test ran to its end"),
        (reply("x", tests="assert double(3) == 6\n"), "assert 3 == 6"),
    ],
)
def test_what_does_not_count_as_passing(serve, text, error):
    turn = Chat(model=serve(text).url, mode="python", yes=True, cycles=0).ask("Write it")
    assert turn.status == "failed" and error in turn.error


def test_attached_code_is_shown_without_keys_and_can_be_imported(serve, tmp_path):
    (tmp_path / "rates.py").write_text('API_KEY = "plum-otter"\nFACTOR = 2\n')
    server = serve(reply("FACTOR * x", "from rates import FACTOR\nassert double(3) == 6\n"))
    chat = Chat(model=server.url, mode="python", yes=True)
    chat.attach(tmp_path / "rates.py")
    assert chat.ask("Write double(x)").result == "1 passed"
    assert 'API_KEY = "<key>"\nFACTOR = 2' in server.said(0)[0]


def test_a_turn_is_priced(serve, tmp_path):
    endpoint = tmp_path / "priced.yaml"
    endpoint.write_text(f"url: {serve('**Hi**').url}\nprices: {{input: 10, output: 100}}")
    turn = Chat(model=endpoint, mode="text").ask("Hello")
    assert (turn.result, turn.usage.cost) == ("**Hi**", 0.002)
    assert "100 tokens in, 10 out" in str(turn) and "$0.0020" in str(turn)


def test_the_bundled_adapter_is_not_asked_for_python():
    with pytest.raises(RtacError, match="writes only plans"):
        Chat(mode="python")
