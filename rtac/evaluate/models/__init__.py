"""Whatever answers a suite's rows: a local model, an endpoint, or a look-up in training rows."""

from rtac.evaluate.models.endpoint import EndpointModel, with_baseline
from rtac.evaluate.models.local import LocalModel
from rtac.evaluate.models.model import WAYS, Model, ModelOptions
from rtac.evaluate.models.nearest import NearestNeighbour
from rtac.evaluate.suites import Suite
from rtac.llm import is_endpoint

__all__ = ["WAYS", "Model", "ModelOptions", "choose_model"]


def choose_model(options: ModelOptions, suite: Suite) -> Model:
    """Loads no weights: a run that is finished or refused should not wait for them."""
    options = with_baseline(options)
    if options.model == NearestNeighbour.name:
        return NearestNeighbour(options, suite)
    if options.model is not None and is_endpoint(options.model):
        return EndpointModel(options, suite)
    return LocalModel(options, suite)
