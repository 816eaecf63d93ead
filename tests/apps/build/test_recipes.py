import json

import yaml
from tiny import tiny_model
from tiny_tokenizers import byte_level
from training_runs import LOOPS, STRAIGHT, TOOLS, record, write_jsonl

from rtac.infer import Planner
from rtac.train.settings import resolve_settings


def test_the_search_tunes_a_recipe_on_validation_rows(cli, tmp_path):
    sizes = {"hidden_size": 64, "intermediate_size": 64, "max_position_embeddings": 512}
    tiny_model(vocab_size=512, **sizes).save_pretrained(tmp_path / "base")
    byte_level().save_pretrained(tmp_path / "base")
    (tmp_path / "tools.json").write_text(json.dumps(TOOLS))
    held_out = [{"query": "is the printer up?", "code": 'var_1 = ping(host="printer")'}]
    config = {
        "base_model": str(tmp_path / "base"),
        "test": str(write_jsonl(tmp_path / "test.jsonl", held_out)),
        "batch_size": 4,
        "max_steps": 2,
    }
    (tmp_path / "config.yaml").write_text(yaml.safe_dump(config))
    folder = tmp_path / "model"

    built = cli(
        *("build", "--tools", tmp_path / "tools.json", "--config", tmp_path / "config.yaml"),
        *("--data", write_jsonl(tmp_path / "rows.jsonl", STRAIGHT + LOOPS), "--output", folder),
        *("--trial-steps", 2, "--nodes", 2, "--minutes", 60, "--json"),
    )

    assert built.status == 0, built.err
    usual, faster = json.loads((folder / "journal.json").read_text())["nodes"]
    assert faster["result"]["score"] < usual["result"]["score"]
    assert json.loads(built.out)["chosen"] == {"1": 1.0}
    assert record(folder)["settings"]["learning_rate_2"] == 4e-4
    assert resolve_settings(folder / "recipe.yaml").learning_rate_1 == 4e-4
    assert "nearest example" in (folder / "report.html").read_text()
    assert list(Planner(model=folder).tools) == ["ping"]
    assert "holds a planner" in cli("predict", folder, tmp_path / "rows.jsonl").err
