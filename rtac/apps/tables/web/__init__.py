"""The Trials API and the playground's table page, as an extension of `rtac serve`."""

import os
from pathlib import Path

from rtac.apps.tables.trials import TrialStore
from rtac.apps.tables.web.page import page_router
from rtac.apps.tables.web.trials import operators_router, trials_router
from rtac.serve.extension import Extension
from rtac.serve.service import Service

MAX_UPLOAD_BYTES = 128 * 2**20


def extension(service: Service) -> Extension:
    store = TrialStore(service.state / "trials")
    cases = Path(os.environ.get("RTAC_CASES") or service.state / "cases")
    return Extension(
        "Tables",
        "/tables",
        page_router(service, store),
        Path(__file__).with_name("pages"),
        MAX_UPLOAD_BYTES,
        apis={"/trials": trials_router(store, cases), "/operators": operators_router(store)},
    )
