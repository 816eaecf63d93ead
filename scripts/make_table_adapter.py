"""Train the table adapter and put it in the package: make table-adapter

Repeat the command to resume. It needs a checkout as its working folder.
"""

import logging
from itertools import chain
from pathlib import Path

from bundle_adapter import install

from rtac.apps.tables.solve import TABLE_ADAPTER
from rtac.apps.tables.toolset import operator_tools
from rtac.apps.tables.training import training_rows, written_rows
from rtac.files import read_yaml
from rtac.rows import write_rows
from rtac.workflows import train

_CONFIG = Path("configs/apps/tables.yaml")
_WRITTEN = Path("datasets/tables")
_OUTPUT = Path("outputs/table_adapter")
_TEMPLATE_ROWS = 450


def main() -> None:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("rtac").setLevel(logging.INFO)
    dataset = Path(read_yaml(_CONFIG)["dataset_1"])
    if not (_OUTPUT.exists() and dataset.exists()):  # a resumed run keeps its rows
        rows = chain(written_rows(_WRITTEN), training_rows(_TEMPLATE_ROWS))
        fields = ("messages", "context", "query", "code")
        write_rows(dataset, ({field: getattr(row, field) for field in fields} for row in rows))
    install(train(operator_tools(), _OUTPUT, config=_CONFIG).folder, TABLE_ADAPTER)


if __name__ == "__main__":
    main()
