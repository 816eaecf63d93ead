import json
import sys
import time
from pathlib import Path

import psutil
import pytest

from rtac.agent import Limits, run_python
from rtac.errors import RtacError


def run(code, **limits):
    return run_python({"app/main.py": code}, ["app/main.py"], Limits(**limits))


def test_code_gets_a_temporary_folder_and_no_keys(monkeypatch):
    monkeypatch.setenv("ANY_NAME", "plum-otter-42")
    output = run("import json, os; print(json.dumps([os.getcwd(), dict(os.environ)]))").check()
    folder, environment = json.loads(output)
    assert "plum-otter-42" not in output
    assert environment["HOME"] == folder and not Path(folder).exists()


def test_a_failure_names_the_file_without_its_folder():
    with pytest.raises(RtacError, match=r'(?s)File "app/main.py", line 1.*EOFError'):
        run("input()").check()


def test_time_is_limited():
    stopped = run("import time; time.sleep(60)", seconds=1)
    assert (stopped.status, stopped.output) == (None, "Stopped at the time limit of 1 s.")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds this limit")
def test_memory_is_limited():
    assert run("bytearray(300 * 2**20)", megabytes=100).output.endswith("limit is 100 MB.")


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_what_it_started_ends_with_it():
    pid = int(run("import subprocess; print(subprocess.Popen(['sleep', '120']).pid)").check())
    deadline = time.monotonic() + 30
    while is_alive(pid) and time.monotonic() < deadline:
        time.sleep(0.01)
    assert not is_alive(pid)


def test_no_file_is_written_outside_the_folder(tmp_path):
    with pytest.raises(RtacError, match="outside the folder"):
        run_python({str(tmp_path / "a.py"): ""}, ["-V"])
    assert not any(tmp_path.iterdir())
