"""`rtac chat` and `%%rtac`."""

import io
import json

import pytest
from IPython.core.error import UsageError
from IPython.core.interactiveshell import InteractiveShell

SHOP = '''
def refund(order: int) -> str:
    """Refund an order."""
    print("refunding", order)
    return f"refunded {order} \\x1b[2J"
'''
TWO_REFUNDS = "refund(order=1)\nrefund(order=2)"


@pytest.fixture
def converse(cli, serve, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "shop.py").write_text(SHOP)

    def converse(typed, *options):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return cli("chat", "--tools", "shop.py", "--model", serve(TWO_REFUNDS).url, *options)

    return converse


@pytest.mark.parametrize(
    ("typed", "options", "refunds", "status"),
    [
        ("Refund both\n", [], 0, 1),
        ("Refund both\ny\nn\n", [], 1, 1),
        ("Refund both\nall\n", [], 2, 0),
        ("Refund both\na\nAgain\n\n", [], 2, 1),
        ("", ["Refund both", "--yes"], 2, 0),
        ("Refund both\n", ["--check"], 0, 0),
    ],
)
def test_changes_wait_for_a_yes(converse, typed, options, refunds, status):
    outcome = converse(typed, *options)
    assert (outcome.err.count("refunding"), outcome.status) == (refunds, status)
    assert "refunding" not in outcome.out and "100 tokens in, 10 out" in outcome.out


def test_other_words_at_the_question_are_a_no_and_the_next_request(converse, tmp_path):
    converse("Refund\\\nboth\nyes, but tomorrow\n", "--save", "chat.json")
    turns = json.loads((tmp_path / "chat.json").read_text())["turns"]
    assert [(turn["request"], turn["status"]) for turn in turns] == [
        ("Refund\nboth", "declined"),
        ("yes, but tomorrow", "declined"),
    ]
    assert "never overwritten" in converse("", "--save", "chat.json").err


def test_commands(converse, tmp_path):
    typed = "One\n/branch 0\n/usage\n/switch 1\n/save a b.json\n/reset\n/load a b.json\nTwo\n"
    outcome = converse(f"{typed}/nope\n/switch 9\n/export chat.md\n/quit\nThree\n", "--check")
    for said in ("Turns: 0", "there is no /nope", "write /switch NUMBER"):
        assert said in outcome.err
    assert (tmp_path / "chat.md").read_text().count("## Turn") == 2


def test_a_terminal_gets_rendered_markdown_and_no_codes_from_a_tool(converse, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    out = converse("Refund both\n", "--yes").out
    assert "refunded 2 \\x1b[2J" in out and "```" not in out


@pytest.fixture
def shell(tmp_path):
    shell = InteractiveShell(ipython_dir=str(tmp_path))
    shell.run_line_magic("load_ext", "rtac")
    yield shell
    shell.restore_sys_module_state()


def test_a_notebook_keeps_its_conversation_but_not_a_yes(shell, serve, monkeypatch):
    monkeypatch.setattr("builtins.input", lambda _: "n")
    server = serve("refund(order=1)")
    shell.run_cell(f"{SHOP}\norders = [1, 2]")
    options = f"--model {server.url} --tools refund --describe orders --yes"
    assert "refunded 1" in shell.run_cell_magic("rtac", options, "Refund {1}")._repr_markdown_()
    assert shell.run_cell_magic("rtac", "", "Again").status == "declined"
    assert server.said(1)[1] == "Refund {1}" and "`orders` is a list of 2" in server.said(1)[-1]
    with pytest.raises(UsageError, match="no variable named sales"):
        shell.run_line_magic("rtac", "--describe sales")


def test_a_notebooks_last_error_is_fixed_into_the_next_cell(shell, serve):
    code = "def half(x):\n    return x / 2\nassert half(2) == 1\n"
    server = serve(code)
    shell.run_cell("1 / 0")
    shell.run_line_magic("rtac", f"--model {server.url} --mode python --fix --yes")
    assert "ZeroDivisionError" in server.said(0)[-1] and shell.rl_next_input == code
