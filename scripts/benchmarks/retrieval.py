"""Finding the tools of Seal-Tools' dev rows among all of its 4,076."""

import argparse
import os
import statistics
import time
from pathlib import Path
from typing import Any

from rtac.infer.shortlist import SHORTLIST
from rtac.rows import read_rows
from rtac.tools import Toolset
from rtac.tools.retrieval import ToolIndex


def add_arguments(parser: argparse.ArgumentParser) -> None:
    default = Path(os.environ.get("RTAC_DATA", ".")) / "seal-tools"
    parser.add_argument("--data", type=Path, default=default, help="has tool.jsonl and dev.jsonl")


def run(args: argparse.Namespace) -> dict[str, Any]:
    tools = Toolset.from_schemas(row for _, row in read_rows(args.data / "tool.jsonl"))
    start = time.perf_counter()
    index = ToolIndex(tools)
    indexing = time.perf_counter() - start
    found, whole, seconds = [], [], []
    for _, row in read_rows(args.data / "dev.jsonl"):
        start = time.perf_counter()
        shown = index.search(row["query"], SHORTLIST)
        seconds.append(time.perf_counter() - start)
        hits = [name in shown for name in {call["api"] for call in row["calling"]}]
        found += hits
        whole.append(all(hits))
    return {
        "tools": len(tools),
        "needed_tools_found": round(statistics.mean(found), 4),
        "rows_with_all_found": round(statistics.mean(whole), 4),
        "median_ms": round(statistics.median(seconds) * 1000, 2),
        "slowest_ms": round(max(seconds) * 1000, 2),
        "index_seconds": round(indexing, 2),
    }
