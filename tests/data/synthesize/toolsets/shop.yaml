# snake_case, with records as results.
- name: find_customer
  description: Find a customer by email.
  parameters:
    email: {type: str, format: email}
  required: [email]
  returns: {type: dict, properties: {id: str, name: str, tier: {enum: [basic, gold]},
    balance: float}}
- name: list_orders
  description: List orders, newest first.
  parameters:
    customer_id: str
    status: {enum: [pending, shipped, delivered]}
    created_after: {type: str, format: date}
    min_total: float
    limit: {type: int, minimum: 1, maximum: 50}
  returns: {type: list, items: {type: dict, properties: {id: str, total: float,
    status: {enum: [pending, shipped, delivered]}}}}
- name: get_order
  description: Get one order.
  parameters:
    order_id: str
  required: [order_id]
  returns: {type: dict, properties: {id: str, total: float, status: {enum: [pending, shipped,
    delivered]}, customer_id: str}}
- name: refund
  description: Refund an order.
  parameters:
    order_id: str
    amount: float
    reason: str
  required: [order_id]
  returns: bool
- name: cancel_order
  description: Cancel an order that has not shipped.
  parameters:
    order_id: str
    notify_customer: {type: bool, default: true}
  required: [order_id]
  returns: bool
- name: is_in_stock
  description: Check whether a product is in stock.
  parameters:
    product_id: str
    quantity: {type: int, default: 1}
  required: [product_id]
  returns: bool
- name: search_products
  description: Search the catalogue.
  parameters:
    query: str
    category: str
    max_price: float
    in_stock_only: {type: bool, default: false}
  required: [query]
  returns: {type: list, items: {type: dict, properties: {id: str, name: str, price: float}}}
- name: update_product
  description: Change a product.
  parameters:
    product_id: str
    price: float
    name: str
    visible: bool
  required: [product_id]
  returns: None
- name: create_order
  description: Place an order.
  parameters:
    customer_id: str
    items: {type: list, items: {type: dict, properties: {sku: str, quantity: int}}}
    shipping: {type: dict, properties: {city: str, postcode: str}}
    express: {type: bool, default: false}
  required: [customer_id, items]
  returns: {type: dict, properties: {id: str, total: float}}
- name: send_email
  description: Send an email.
  parameters:
    to: {type: str, format: email}
    subject: str
    body: str
    cc: list[str]
  required: [to, subject, body]
  returns: None
- name: create_coupon
  description: Create a discount coupon.
  parameters:
    code: str
    percent: {type: int, minimum: 1, maximum: 90}
    expires_on: {type: str, format: date}
  required: [code, percent]
  returns: str
