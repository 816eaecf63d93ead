"""The fitted pipelines in a skops file, which holds data and no code."""

import sys
import zipfile
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rtac.apps.build.tabular.member import Member, Scale
from rtac.apps.build.tabular.plans import Features
from rtac.errors import RtacError

MODEL_FILE = "predictor.skops"
_TORCH_SUPPORT = "sklearn.externals.array_api_compat.torch"
# Beyond the estimators and arrays that skops trusts by itself.
_TRUSTED = [
    "functools.partial",
    "numpy.dtype",
    "scipy._lib.array_api_compat.numpy._aliases.asarray",
    "scipy.interpolate._bsplines.BSpline",
    "sklearn.ensemble._hist_gradient_boosting.predictor.TreePredictor",
    "sklearn.model_selection._split.KFold",
    "sklearn.neural_network._stochastic_optimizers.AdamOptimizer",
    "sklearn.tree._tree.Tree",
    "sklearn.utils.validation.check_array",
]


def save_members(members: list[Member], folder: Path) -> None:
    plain = [
        {
            "features": member.features.model_dump(),
            "pipeline": member.pipeline,
            "scale": member.scale and asdict(member.scale),
        }
        for member in members
    ]
    _skops().dump(plain, folder / MODEL_FILE, compression=zipfile.ZIP_DEFLATED, compresslevel=1)


def load_members(folder: Path, shown: str) -> list[Member]:
    path, skops = folder / MODEL_FILE, _skops()
    try:
        return [
            Member(Features(**x["features"]), x["pipeline"], x["scale"] and Scale(**x["scale"]))
            for x in skops.load(path, trusted=_TRUSTED)
        ]
    except skops.exceptions.UntrustedTypesFoundException as error:
        foreign = sorted(set(skops.get_untrusted_types(file=path)) - set(_TRUSTED))
        raise RtacError(
            f"{shown}: {MODEL_FILE} holds types that no build writes, so it is not opened: "
            + ", ".join(foreign)
        ) from error
    except (zipfile.BadZipFile, LookupError, TypeError, ValueError) as error:
        raise RtacError(f"{shown}: {MODEL_FILE} is damaged: {error!r}") from error


def _skops() -> Any:
    """skops imports all of scikit-learn, one part of which would import torch, for seconds."""
    sys.modules.setdefault(_TORCH_SUPPORT, None)  # type: ignore[arg-type]  # makes its import fail
    try:
        import skops.io
    finally:
        if sys.modules[_TORCH_SUPPORT] is None:
            del sys.modules[_TORCH_SUPPORT]
    return skops.io
