"""What a node may say. Rules and models alike are held to these types."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from rtac.apps.build.search.problem import Typed


class Derived(Typed):
    """A new feature, from two columns of numbers or dates."""

    left: str
    operation: Literal["plus", "minus", "times", "over"]
    right: str


class Features(Typed):
    numbers: Literal["raw", "standard", "log", "quantile", "splines"] = "raw"
    categories: Literal["one_hot", "target", "native"] = "one_hot"
    text: Literal["words", "characters"] = "words"
    log_target: bool = False
    derived: list[Derived] = Field(default=[], max_length=12)
    drop: list[str] = Field(default=[])


class _Family(Typed):
    # So that a model which is held to the schema must name its family.
    model_config = ConfigDict(json_schema_extra={"required": ["family"]})


class Constant(_Family):
    family: Literal["constant"] = "constant"


class Linear(_Family):
    family: Literal["linear"] = "linear"
    penalty: float = Field(default=1.0, ge=1e-4, le=1e4)


class Boosting(_Family):
    family: Literal["boosting"] = "boosting"
    learning_rate: float = Field(default=0.1, ge=0.005, le=0.5)
    leaves: int = Field(default=31, ge=2, le=256)
    min_leaf_rows: int = Field(default=20, ge=1, le=500)
    column_share: float = Field(default=1.0, ge=0.05, le=1)
    penalty: float = Field(default=0.0, ge=0, le=100)
    absolute_error: bool = False


class Forest(_Family):
    family: Literal["forest"] = "forest"
    random_cuts: bool = True
    trees: int = Field(default=100, ge=20, le=500)
    min_leaf_rows: int = Field(default=1, ge=1, le=100)
    column_share: float = Field(default=0.5, ge=0.02, le=1)


class Kernel(_Family):
    family: Literal["kernel"] = "kernel"
    sharpness: float = Field(default=0.3, ge=0.01, le=30)
    penalty: float = Field(default=0.1, ge=1e-4, le=100)
    landmarks: int = Field(default=300, ge=50, le=2000)


class Network(_Family):
    family: Literal["network"] = "network"
    width: int = Field(default=64, ge=8, le=512)
    layers: int = Field(default=2, ge=1, le=3)
    penalty: float = Field(default=1.0, ge=1e-4, le=30)
    steps: int = Field(default=600, ge=100, le=10_000)


ModelPlan = Constant | Linear | Boosting | Forest | Kernel | Network


class TablePlan(Typed):
    hypothesis: str = Field(max_length=300)
    features: Features
    model: Annotated[ModelPlan, Field(discriminator="family")]
