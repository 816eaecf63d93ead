"""A corpus file: one toolset and its requests, in YAML that is easy to write and to review."""

from collections.abc import Iterator

from rtac.errors import RtacError
from rtac.files import read_yaml
from rtac.rows import Row, tidy_columns

SUFFIX = ".corpus.yaml"


def is_corpus(name: str) -> bool:
    return name.lower().endswith(SUFFIX)


def corpus_rows(path: str) -> Iterator[tuple[str, Row]]:
    """Each request as a row of ours, which has the file's tools."""
    document = read_yaml(path)
    if not isinstance(document, dict) or not isinstance(document.get("requests"), list):
        raise RtacError(f"{path}: a corpus file has `tools` and a list of `requests`")
    for number, request in enumerate(document["requests"], 1):
        place = f"{path}: request {number}"
        if not isinstance(request, dict):
            raise RtacError(f"{place}: wanted `query` and `code`")
        cells = tidy_columns({str(key): value for key, value in request.items()})
        yield place, {"tools": document.get("tools"), **cells}
