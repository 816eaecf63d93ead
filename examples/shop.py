"""The tools of the docs' examples: two functions over a pair of sample orders."""

from dataclasses import dataclass

from rtac.tools import read_only


@dataclass
class Order:
    id: int
    total: float
    shipped: bool


_ORDERS = {1181: Order(1181, 12.0, shipped=True), 1182: Order(1182, 49.5, shipped=False)}


@read_only
def find_order(order_id: int) -> Order:
    """Look up an order.

    Args:
        order_id: the order's number
    """
    return _ORDERS[order_id]


def refund(order_id: int) -> str:
    """Pay an order's total back to the customer.

    Args:
        order_id: the order's number
    """
    return f"Refunded {find_order(order_id).total:.2f} for order {order_id}"
