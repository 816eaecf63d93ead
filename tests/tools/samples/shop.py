"""Tools that use every supported kind of type hint and docstring."""

import asyncio
import datetime as dt
import enum
from dataclasses import dataclass, field
from decimal import Decimal
from os.path import join  # noqa: F401 (an imported function is no tool)
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, NewType, NotRequired, TypedDict
from typing import Optional as Maybe

from pydantic import BaseModel, Field, PositiveInt

from rtac.tools import read_only

PAGE = 20
OrderId = NewType("OrderId", int)
Tags = list[str]


class Speed(enum.Enum):
    SLOW = "slow"
    FAST = "fast"


class Level(enum.IntEnum):
    LOW = enum.auto()
    HIGH = enum.auto()


@dataclass
class Place:
    city: str


@dataclass
class Address(Place):
    floor: int = 0
    speed: Speed = Speed.SLOW
    notes: Tags = field(default_factory=list)
    kind: ClassVar[str] = "postal"


class Line(BaseModel):
    sku: str = Field(description="the product", min_length=2)
    count: PositiveInt = 1
    sender: str | None = Field(None, alias="from")


class Category(BaseModel):
    name: str
    children: list["Category"] = []


class Filter(TypedDict):
    speed: Speed
    since: NotRequired[dt.date]


class Point(NamedTuple):
    x: float
    y: float = 0.5


@dataclass
class Order:
    id: OrderId
    speed: Speed
    total: Decimal
    day: dt.date


class Time:
    """Shares its name with a standard class, but has no JSON form."""


@read_only
def find_order(order_id: OrderId, /, limit: int = PAGE) -> Order:
    """Find an order.

    Args:
        order_id: its number
        limit: how far to look

    Returns:
        the order
    """
    return Order(order_id, Speed.FAST, Decimal("9.50"), dt.date(2025, 3, 3))


def ship(to: Address, lines: list[Line], speed: Speed = Speed.SLOW, level: Maybe[Level] = None):  # noqa: UP045
    """Ship some lines.

    Parameters
    ----------
    to : Address
        where they go
    lines, speed
        what and how

    Returns
    -------
    list of str
        what the function was given
    """
    return [repr(each) for each in (to, lines, speed, level)]


async def refund(order: Order, reason: Literal["late", "broken"] = "late") -> Speed:
    """Refund an order.

    :param order: the whole order
    :param reason: why
    :returns: how fast the money comes
    """
    await asyncio.sleep(0)
    return order.speed


def search(
    where: Filter,
    tree: Category | None = None,
    *rest,
    near: Point | str = "home",
    size: Annotated[tuple[int, int], "width and height"] = (1, 2),
    weights: dict[int, Speed] | None = None,
    page: int = Field(1, ge=1, description="from 1"),
    **more,
) -> list[str]:
    return [repr(each) for each in (where, tree, near, size, weights, page)]


def untyped(code, sizes=None, clock: Time = None, extra: Any = None, thing: object = 3):
    """Types come from the docstring.

    Args:
        code (str): a code. Allowed values: 1, 2
        sizes (list[int], optional): some sizes
    """


def _helper():
    pass
