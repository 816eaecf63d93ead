import subprocess
import sys
from pathlib import Path

from served import scripted_planner, service, serving
from servers import ScriptedServer

from rtac.serve.guard import Access

CONFIG = Path(__file__).parents[2] / "schemathesis.toml"


def test_schemathesis_finds_no_fault(tmp_path):
    with (
        ScriptedServer("who_am_i()") as model,
        serving(service(tmp_path, scripted_planner(model)), Access(key="secret")) as url,
    ):
        command = [sys.executable, "-m", "schemathesis.cli", "--config-file", CONFIG, "run"]
        options = ["--seed", "1", "--max-examples", "10", "--suppress-health-check", "all"]
        target = [f"{url}/openapi.json", "--header", "Authorization: Bearer secret"]
        run = subprocess.run(
            [*command, *target, *options], cwd=tmp_path, capture_output=True, text=True
        )
    assert run.returncode == 0, run.stdout + run.stderr
    assert model.requests
