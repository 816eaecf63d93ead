import json
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[1] / "scripts" / "check_gpu.py"


def test_every_gpu_check_runs_at_a_small_size():
    done = subprocess.run([sys.executable, SCRIPT, "--sizes", "small"], capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    results = json.loads(done.stdout)["small"]
    assert results["exactness"]["tiles, packs of 256"] < 1e-4
    assert results["training_speed"]["ratio"] > 0
    assert results["qlora"]["examples_a_second"] > 0
    assert results["batched_inference"]["batched"] > 0
