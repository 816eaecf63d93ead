"""Write the table adapter's training rows and tools: `python scripts/make_table_rows.py`."""

import argparse
from pathlib import Path

from rtac.apps.tables.toolset import operator_tools
from rtac.apps.tables.training import training_rows
from rtac.cli.options import positive_int
from rtac.files import write_json
from rtac.rows import write_rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=positive_int, default=560)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=Path("datasets/generated/tables"))
    args = parser.parse_args()
    write_json(args.output / "tools.json", operator_tools().to_schemas())
    rows = (
        {"messages": row.messages, "context": row.context, "query": row.query, "code": row.code}
        for row in training_rows(args.count, args.seed)
    )
    write_rows(args.output / "rows.jsonl", rows)


if __name__ == "__main__":
    main()
