# rtac new --spec configs/specs/order_assistant.yaml --output outputs/orders
domain: tool_assistant
name: Order Desk
purpose: An assistant for a small shop's orders
records:
  order:
    - customer (required)
    - item (required)
    - quantity (1-999, default 1)
    - status (open, shipped, cancelled, default open)
tools:
  - Add an order
  - Look up an order
  - List orders
  - Cancel an order
  - name: print_label
    description: Print a shipping label
    parameters: {order_id: int}
planner: Train a planner on my tools for 10 minutes
server: An OpenAI-compatible server on port 8020
