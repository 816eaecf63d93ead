"""The examples and links of the docs, read from the pages themselves."""

import argparse
import ast
import json
import os
import re
import runpy
import shutil
import socket
import subprocess
import sys
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import yaml
from markdown_it import MarkdownIt

import rtac.cli

ROOT = Path(__file__).parents[1]
PATTERNS = ("*.md", "docs/*.md", "datasets/**/README.md", "rtac/**/adapter/README.md")
PAGES = sorted(page for pattern in PATTERNS for page in ROOT.glob(pattern))

# A shell example is run if it has only these commands, and names nothing from outside.
CHEAP_COMMAND = re.compile(r"(plan|run|compile|tools|data synthesize)\b")
OUTSIDE = re.compile(r"--model|--fallback|mcp:|https?:")
# A Python example is run unless it holds one of these.
NOT_RUN = {
    "Endpoint.load(": "needs a key",
    "OpenAI(": "needs a server",
    "tcp://": "needs a cluster",
    "1.7B": "needs a large model",
    "Interview()": "needs a person",
    "GRPOTrainer(": "trains",
    "asyncio.gather(": "is a fragment",
    "@describe.register": "is a fragment",
    'filter_rows("orders"': "is a plan",
    "written_rows(": "reads the checkout",
}
RUN_ELSEWHERE = ROOT / "docs/language.md"  # by tests/plan/test_run.py

# With these and no PATH, bash expands an example's command lines and runs none of them.
# A record ends in no newline: bash would flush there, and the two sides of a pipe could interleave.
RECORDER = r"""
record() { printf '%s\0' "$@" $'\36' >> calls; }
rtac() { record rtac "$@"; }
python() { record python "$@"; }
accelerate() { record accelerate "$@"; }
PATH=/nonexistent
"""
NO_ACTIVATION = "source() { :; }\n"


@cache
def tokens(page):
    blocks = MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))
    return [token for block in blocks for token in (block, *(block.children or ()))]


def examples(*languages, skip=None):
    return [
        pytest.param(token, id=f"{page.relative_to(ROOT)}:{token.map[0] + 1}")
        for page in PAGES
        for token in tokens(page)
        if token.type == "fence" and token.info in languages and page != skip
    ]


each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


@pytest.fixture
def samples(tmp_path, monkeypatch):
    """A working folder with the files that the examples name."""
    for name in ("shop.py", "my_tools.py"):
        shutil.copy(ROOT / "examples/shop.py", tmp_path / name)
    (tmp_path / "requests.jsonl").write_text('{"query": "Who am I?"}\n')
    (tmp_path / "orders.csv").write_text("town,status\nRome,paid\nRome,paid\nOslo,open\n")
    (tmp_path / "example.csv").write_text("town,count\nRome,2\nOslo,1\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    sys.modules.pop("shop", None)  # other tests have a shop.py of their own
    yield
    sys.modules.pop("shop", None)


def bash(script, *options):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        ["bash", *options, "-c", NO_ACTIVATION + script],
        env=os.environ | {"PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )


def script_and_output(example):
    """A console example shows what it prints, under commands that start with `$`."""
    if example.info != "console":
        return example.content, None
    lines = example.content.splitlines(keepends=True)
    script = "".join(line.removeprefix("$ ") for line in lines if line.startswith("$ "))
    return script, "".join(line for line in lines if not line.startswith("$ "))


def command_lines(script):
    Path("calls").touch()
    assert bash(script, "-n").stderr == ""
    bash(RECORDER + script)
    return [line.split("\0")[:-1] for line in Path("calls").read_text().split("\36\0")[:-1]]


def parse(words):
    rtac.cli._parser(words).parse_args(words)
    return 0


def check_command(words, monkeypatch):
    match words:
        case ["rtac", *arguments]:
            parse(arguments)
        case ["accelerate", *arguments]:
            parse(arguments[arguments.index("rtac") + 1 :])
        case ["python", script, *arguments] if script.startswith("executables/"):
            monkeypatch.setattr(rtac.cli, "main", parse)
            monkeypatch.setattr(sys, "argv", [script, *arguments])
            with pytest.raises(SystemExit, match=r"^0$"):
                runpy.run_path(ROOT / script, run_name="__main__")
        case ["python", script, *_] if script.startswith("scripts/"):
            assert (ROOT / script).is_file()


def is_cheap(words):
    line = " ".join(words[1:])
    return words[0] == "rtac" and CHEAP_COMMAND.match(line) and not OUTSIDE.search(line)


@pytest.mark.parametrize("example", examples("sh", "bash", "console"))
def test_a_shell_example_parses_and_if_cheap_runs(example, samples, monkeypatch):
    script, shown = script_and_output(example)
    commands = command_lines(script)
    for words in commands:
        check_command(words, monkeypatch)
    if commands and all(map(is_cheap, commands)) and "pip install" not in script:
        ran = bash(script, "-e", "-o", "pipefail")
        assert ran.returncode == 0, ran.stderr
        assert shown is None or ran.stdout == shown


def refuse_connection(_, address):
    pytest.fail(f"the example connects to {address}; add it to NOT_RUN")


@pytest.mark.parametrize("example", examples("python", skip=RUN_ELSEWHERE))
def test_a_python_example_imports_and_if_cheap_runs(example, samples, planner, monkeypatch, capsys):
    tree = ast.parse(example.content)
    if any(sign in example.content for sign in NOT_RUN):
        tree.body = [line for line in tree.body if isinstance(line, ast.Import | ast.ImportFrom)]
    planner.load()  # any download is over before connections are refused
    monkeypatch.setattr(socket.socket, "connect", refuse_connection)
    monkeypatch.setattr("builtins.input", lambda prompt: "y")
    exec(compile(tree, "example", "exec"), {})
    if "Refund order 1182" in example.content:
        assert "Refunded 49.50 for order 1182" in capsys.readouterr().out


@pytest.mark.parametrize("example", examples("json", "yaml"))
def test_a_data_example_is_well_formed(example):
    assert (json.loads if example.info == "json" else yaml.safe_load)(example.content)


def parser_of(words):
    """That of the command which the words begin with."""
    parser = rtac.cli._parser(words)
    for word in words:
        groups = [each for each in parser._actions if isinstance(each, argparse._SubParsersAction)]
        if groups and re.fullmatch(r"[a-z]+", word):
            parser = groups[0].choices[word]
    return parser


@each_page
def test_commands_in_the_text_name_real_options(page):
    for token in tokens(page):
        if token.type == "code_inline" and token.content.startswith("rtac "):
            known = parser_of(token.content.split()[1:])._option_string_actions
            assert set(re.findall(r"(?<![\w-])--[\w-]+", token.content)) <= set(known)


def anchors(page):
    """As GitHub makes them from headings."""
    every = tokens(page)
    headings = [every[n + 1] for n, token in enumerate(every) if token.type == "heading_open"]
    titles = ["".join(part.content for part in heading.children) for heading in headings]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@each_page
def test_links_lead_somewhere(page):
    targets = [token.attrs.get("href") or token.attrs.get("src") for token in tokens(page)]
    for link in map(urlsplit, filter(None, targets)):
        if not link.scheme:
            target = page.parent / link.path if link.path else page
            assert target.exists(), link.geturl()
            assert not link.fragment or link.fragment in anchors(target), link.geturl()
