"""What each ingredient gives on the validation toolsets: python scripts/ablate.py answering|lists

`answering` turns off the bundled adapter's search, and then its grammar.
`lists` trains the base model briefly on synthesised `devrev` rows, whose tool lists are all varied,
with and without renamed tools and distractors. Repeating it resumes it.
"""

import argparse
from pathlib import Path
from typing import Any
from unittest.mock import patch

from rtac import Planner, Toolset
from rtac.data import read_examples
from rtac.data.examples import write_examples
from rtac.data.synthesize import synthesize, variants
from rtac.evaluate import score_answers
from rtac.files import resource
from rtac.workflows import train

TOOLS = Toolset.load("devrev")
_OUTPUT = Path("outputs/ablations")
_ROWS = 400
_LISTS: dict[str, dict[str, Any]] = {
    "both": {},
    "no-renaming": {"_RENAMED_SHARE": 0},
    "no-distractors": {"_DISTRACTED_SHARE": 0},
}


def score(title: str, model: Path | None = None, **options: Any) -> None:
    rows = read_examples(resource("datasets") / "corpus/validation", TOOLS)
    answers = Planner(TOOLS, model, dated=False, **options).answer_many(rows)
    scores = score_answers(rows, list(answers), TOOLS).to_json()
    shown = (f"{name} {100 * scores[name]:.1f}" for name in ("exact_match", "f1", "compiles"))
    print(f"{title}: {', '.join(shown)}", flush=True)


def answering() -> None:
    score("as shipped")
    score("no search", search=False)
    score("no search, no grammar", search=False, grammar=False)


def lists() -> None:
    _OUTPUT.mkdir(parents=True, exist_ok=True)
    for name, shares in _LISTS.items():
        rows = _OUTPUT / f"{name}.jsonl"
        with patch.multiple(variants, _VARIED_SHARE=1, **shares):
            write_examples(rows, synthesize(TOOLS, _ROWS), TOOLS)
        trained = train(
            output_dir=_OUTPUT / name,
            config=resource("configs") / "bundled.yaml",
            dataset_1=str(rows),
            dataset_2=None,
            n_2=0,
        )
        score(name, trained.folder, search=False)


if __name__ == "__main__":
    parts = {"answering": answering, "lists": lists}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parts[parser.parse_args().part]()
