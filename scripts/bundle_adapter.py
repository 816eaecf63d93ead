"""Put a trained adapter in the package: python scripts/bundle_adapter.py outputs/bundled-plain

Its confidence is calibrated anew on the validation toolsets, which are unseen as a user's are.
"""

import shutil
import sys
from pathlib import Path

import ml_dtypes  # noqa: F401  # teaches numpy bfloat16
import numpy as np
from safetensors.numpy import load_file, save

from rtac import Toolset
from rtac.data import read_examples
from rtac.files import BUNDLED_ADAPTER, resource
from rtac.train.folder import ADAPTER_CONFIG, DRAFTS, RECORD
from rtac.workflows.calibration import calibrate

_WEIGHTS = "adapter_model.safetensors"
_MOST_BYTES = 25_000_000


def install(trained: Path, target: Path) -> None:
    """The weights in half precision. The tokenizer is the base model's, and is not copied."""
    weights = {name: x.astype(np.float16) for name, x in load_file(trained / _WEIGHTS).items()}
    data = save(weights, {"format": "pt"})
    if len(data) > _MOST_BYTES:
        sys.exit(f"the adapter takes {len(data):,} bytes, over {_MOST_BYTES:,}; lower its ranks")
    (target / _WEIGHTS).write_bytes(data)
    for name in (ADAPTER_CONFIG, RECORD, DRAFTS):
        shutil.copyfile(trained / name, target / name)


def main(trained: Path) -> None:
    install(trained, BUNDLED_ADAPTER)
    tools = Toolset.load("devrev")
    calibrate(
        BUNDLED_ADAPTER, read_examples(resource("datasets") / "corpus/validation", tools), tools
    )
    print(f"Now update the figures in {BUNDLED_ADAPTER / 'README.md'} and docs/results.md.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
