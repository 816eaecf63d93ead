"""rtac as a wheel installs it: away from the checkout, and without its extras."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

import rtac
from rtac.errors import RtacError, needs_extra

ROOT = Path(__file__).parents[1]
MAX_WHEEL_BYTES = 100 * 10**6  # what PyPI takes
EXTRAS_ONLY = [
    "fastapi", "mcp", "openpyxl", "pytest", "python_calamine", "ruff", "scipy", "sklearn", "skops",
    "uvicorn",
]  # fmt: skip
# `python -c` imports from its working folder first.
WITHOUT_EXTRAS = f"""
import os, sys
sys.modules.update(dict.fromkeys({EXTRAS_ONLY}))
import rtac.cli
assert rtac.cli.__file__.startswith(os.getcwd())
for command in sys.argv[1:]:
    print(rtac.cli.main(command.split()))
"""


@pytest.fixture(scope="module")
def files():
    """The source of each file of the wheel, by its path there."""
    included = WheelBuilder(str(ROOT)).recurse_included_files()
    return {file.distribution_path: Path(file.path) for file in included}


@pytest.fixture(scope="module")
def installed(files, tmp_path_factory):
    """Runs commands on the wheel's files, and prints each one's status after its output."""
    site = tmp_path_factory.mktemp("site")
    for name, source in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(source.read_bytes())

    def run(*commands):
        command = [sys.executable, "-c", WITHOUT_EXTRAS, *commands]
        return subprocess.run(command, cwd=site, capture_output=True, text=True)

    return run


def test_the_wheel_has_the_adapter_and_recipes_but_not_the_corpus(files):
    assert "rtac/adapter/adapter_model.safetensors" in files
    assert "rtac/resources/configs/smollm2-135m-instruct.yaml" in files
    assert not any("/corpus/" in name or "/generated/" in name for name in files)
    assert sum(source.stat().st_size for source in files.values()) < MAX_WHEEL_BYTES


def test_the_wheel_scores_on_its_own_data(installed):
    ran = installed("eval own --model nearest --limit 3 --json")
    assert ran.stdout.endswith("\n0\n"), ran.stderr
    assert json.loads(ran.stdout.removesuffix("0\n"))["rows"] == 3


def test_each_command_says_how_to_install_its_extra(installed):
    extras = {
        "serve": "serve",
        "tools --tools mcp:server": "mcp",
        "chat --mode python --model . Hello": "chat",
        "prep book.xlsx --task sum": "prep",
        "prep rows.csv --task sum --output book.xlsx": "prep",
        "build --data rows.csv --intent predict --output model": "build",
        "predict model rows.csv": "build",
        "new --spec spec.yaml": "new",
    }
    ran = installed(*extras)
    assert ran.stdout.split() == ["1"] * len(extras), ran.stderr
    messages = [line for line in ran.stderr.splitlines() if line.startswith("rtac: ")]
    for message, extra in zip(messages, extras.values(), strict=True):
        assert message.endswith(f"for the [{extra}] extra")
    assert "`pip install 'fastapi>=" in messages[0]


def test_in_a_checkout_the_extra_is_installed_from_there():
    with pytest.raises(RtacError) as raised, needs_extra("serve"):
        import not_installed  # noqa: F401
    assert f"pip install --editable '{ROOT}[serve]'" in str(raised.value)


def test_the_version_is_printed(cli):
    assert cli("--version").out == f"rtac {rtac.__version__}\n"
