"""The fitted pipelines in a skops file, which holds data and no code."""

import zipfile
from dataclasses import asdict
from pathlib import Path

import skops.io

from rtac.apps.build.tabular.member import Member, Scale
from rtac.apps.build.tabular.plans import Features
from rtac.errors import RtacError

MODEL_FILE = "predictor.skops"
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
    skops.io.dump(plain, folder / MODEL_FILE, compression=zipfile.ZIP_DEFLATED, compresslevel=1)


def load_members(folder: Path, shown: str) -> list[Member]:
    path = folder / MODEL_FILE
    try:
        return [
            Member(Features(**x["features"]), x["pipeline"], x["scale"] and Scale(**x["scale"]))
            for x in skops.io.load(path, trusted=_TRUSTED)
        ]
    except skops.io.exceptions.UntrustedTypesFoundException as error:
        foreign = sorted(set(skops.io.get_untrusted_types(file=path)) - set(_TRUSTED))
        raise RtacError(
            f"{shown}: {MODEL_FILE} holds types that no build writes, so it is not opened: "
            + ", ".join(foreign)
        ) from error
    except (zipfile.BadZipFile, LookupError, TypeError, ValueError) as error:
        raise RtacError(f"{shown}: {MODEL_FILE} is damaged: {error!r}") from error
