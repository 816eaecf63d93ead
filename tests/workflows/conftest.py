import json

import pytest
from tiny import tiny_model
from tiny_tokenizers import byte_level
from training_runs import LOOPS, STRAIGHT, TOOLS, write_jsonl


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    """A small base model, its tools and their rows."""
    home = tmp_path_factory.mktemp("training")
    sizes = {"hidden_size": 64, "intermediate_size": 64, "max_position_embeddings": 512}
    tiny_model(vocab_size=512, **sizes).save_pretrained(home / "base")
    byte_level().save_pretrained(home / "base")
    write_jsonl(home / "rows.jsonl", STRAIGHT + LOOPS)
    (home / "tools.json").write_text(json.dumps(TOOLS))
    return home


@pytest.fixture
def command(home, tmp_path):
    """Two steps of each stage, into `tmp_path / "model"`."""
    return [
        *("train", "--base_model", home / "base", "--tools", home / "tools.json"),
        *("--dataset_1", home / "rows.jsonl", "--output_dir", tmp_path / "model"),
        *("--batch_size", 4, "--max_steps", 2, "--test_rows", 0),
    ]
