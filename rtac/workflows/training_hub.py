"""Uploading a trained folder to the Hugging Face Hub."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rtac.errors import RtacError, first_line
from rtac.train.folder import LOGS, WORK

logger = logging.getLogger(__name__)


def open_repository(name: str, public: bool = False) -> str:
    """Its full name. Call before training, so that a missing login does not show only after it."""
    with _hub(name) as api:
        full_name: str = api.create_repo(name, private=not public, exist_ok=True).repo_id
        if not (public or api.model_info(full_name).private):
            raise RtacError(f"{full_name} exists and is public; pass --public, or another name")
    return full_name


def upload(folder: Path, repository: str) -> None:
    with _hub(repository) as api:
        api.upload_folder(
            repo_id=repository, folder_path=folder, ignore_patterns=[".*", f"{WORK}/*", f"{LOGS}/*"]
        )
    logger.info("Uploaded %s to %s on the Hugging Face Hub.", folder, repository)


@contextmanager
def _hub(name: str) -> Iterator[Any]:
    from httpx2 import HTTPError
    from huggingface_hub import HfApi

    try:
        yield HfApi()
    except (HTTPError, OSError, ValueError) as error:
        cause = first_line(error)
        raise RtacError(
            f"cannot upload to {name}: {cause}. Check the name, and log in with `hf auth login`"
        ) from error
