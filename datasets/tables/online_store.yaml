tables:
  order_lines: |
    order_no,product_ref,quantity,unit_price,coupon
    1001,p1,2,19.99,
    1001,p2,1,5.50,
    1002,p3,1,120.00,SAVE10
    1003,p1,5,17.99,BULK
    1004,p2,-1,5.50,
  products: |
    product_ref,product,category
    p1,Mug,Kitchen
    p2,Coaster,Kitchen
    p3,Lamp,Lighting
    p4,Bulb,Lighting
  customers: |
    customer_ref,name,city,vip
    c1,Ola Berg,Bergen,yes
    c2,Ravi Sen,Pune,no
    c3,Kim Ito,Bergen,no
    c4,Abe Roth,Graz,yes
  orders: |
    order_no,customer_ref,placed,state
    1001,c1,2024-11-03,shipped
    1002,c2,2024-11-29,shipped
    1003,c1,2024-12-06,pending
    1004,c3,2024-12-10,refunded
requests:
  - query: order_total for every order
    code: |
      var_1 = aggregate(table="order_lines", values={"order_total": "sum(quantity * unit_price)"}, by=["order_no"])
  - query: revenue by category
    code: |
      var_1 = join(table="order_lines", other="products", on=["product_ref"])
      var_2 = aggregate(table=var_1, values={"revenue": "sum(quantity * unit_price)"}, by=["category"])
  - query: Who's our best customer? Name and what they've spent.
    code: |
      var_1 = join(table="order_lines", other="orders", on=["order_no"])
      var_2 = join(table=var_1, other="customers", on=["customer_ref"])
      var_3 = aggregate(table=var_2, values={"spent": "sum(quantity * unit_price)"}, by=["name"])
      var_4 = top_k(table=var_3, k=1, by="spent")
  - query: Sales for each city and category, shipped orders only; call it sales
    code: |
      var_1 = join(table="order_lines", other="orders", on=["order_no"])
      var_2 = join(table=var_1, other="customers", on=["customer_ref"])
      var_3 = join(table=var_2, other="products", on=["product_ref"])
      var_4 = filter_rows(table=var_3, condition="state == 'shipped'")
      var_5 = aggregate(table=var_4, values={"sales": "sum(quantity * unit_price)"}, by=["city", "category"])
  - query: 'customers who''ve never ordered: name, city'
    code: |
      var_1 = join(table="customers", other="orders", on=["customer_ref"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(order_no)")
      var_3 = select(table=var_2, columns=["name", "city"])
  - query: returns, the lines with negative quantity
    code: |
      var_1 = filter_rows(table="order_lines", condition="quantity < 0")
  - query: What is the average order value? Total each order, then average, as aov.
    code: |
      var_1 = aggregate(table="order_lines", values={"total": "sum(quantity * unit_price)"}, by=["order_no"])
      var_2 = aggregate(table=var_1, values={"aov": "mean(total)"})
  - query: Monthly sales, leaving out refunded orders.
    schema:
      month:
        description: YYYY-MM
        requirements:
          - distinct
      orders: distinct orders
      sales: quantity times unit price, summed
    code: |
      var_1 = join(table="order_lines", other="orders", on=["order_no"])
      var_2 = filter_rows(table=var_1, condition="state != 'refunded'")
      var_3 = compute(table=var_2, name="month", expression="date(placed, '%Y-%m')")
      var_4 = aggregate(table=var_3, values={"orders": "count_distinct(order_no)", "sales": "sum(quantity * unit_price)"}, by=["month"])
  - query: Packing slips for pending orders
    schema:
      order_no: ''
      name: the customer
      product: product name
      quantity: ''
    code: |
      var_1 = join(table="order_lines", other="orders", on=["order_no"])
      var_2 = join(table=var_1, other="customers", on=["customer_ref"])
      var_3 = join(table=var_2, other="products", on=["product_ref"])
      var_4 = filter_rows(table=var_3, condition="state == 'pending'")
  - query: All customers with their order count.
    schema:
      name:
        requirements:
          - distinct
          - non-null
      n_orders: 0 for those with none
    code: |
      var_1 = join(table="customers", other="orders", on=["customer_ref"], how="left")
      var_2 = aggregate(table=var_1, values={"n_orders": "count(order_no)"}, by=["name"])
  - query: lines where a coupon was used
    code: |
      var_1 = drop_nulls(table="order_lines", columns=["coupon"])
  - query: products that never sold, name and category
    code: |
      var_1 = join(table="products", other="order_lines", on=["product_ref"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(order_no)")
      var_3 = select(table=var_2, columns=["product", "category"])
  - query: 'Shipped orders only: total each order, attach the customer, average the order totals by city as avg_order, highest first'
    code: |
      var_1 = join(table="order_lines", other="orders", on=["order_no"])
      var_2 = filter_rows(table=var_1, condition="state == 'shipped'")
      var_3 = aggregate(table=var_2, values={"total": "sum(quantity * unit_price)"}, by=["order_no", "customer_ref"])
      var_4 = join(table=var_3, other="customers", on=["customer_ref"])
      var_5 = aggregate(table=var_4, values={"avg_order": "mean(total)"}, by=["city"])
      var_6 = sort(table=var_5, by=["avg_order"], descending=["avg_order"])
  - query: How many units of each product have gone out? Product name and units, most first.
    code: |
      var_1 = join(table="order_lines", other="products", on=["product_ref"])
      var_2 = aggregate(table=var_1, values={"units": "sum(quantity)"}, by=["product"])
      var_3 = sort(table=var_2, by=["units"], descending=["units"])
  - query: orders with more than one line, with n_lines
    code: |
      var_1 = count(table="order_lines", by=["order_no"], name="n_lines")
      var_2 = filter_rows(table=var_1, condition="n_lines > 1")
  - query: Order number and date for VIP customers' orders
    code: |
      var_1 = join(table="orders", other="customers", on=["customer_ref"])
      var_2 = filter_rows(table=var_1, condition="vip == 'yes'")
      var_3 = select(table=var_2, columns=["order_no", "placed"])
  - query: How many different buyers has each product had? By product name.
    code: |
      var_1 = join(table="order_lines", other="orders", on=["order_no"])
      var_2 = join(table=var_1, other="products", on=["product_ref"])
      var_3 = aggregate(table=var_2, values={"buyers": "count_distinct(customer_ref)"}, by=["product"])
  - query: What has Ola Berg bought? Product names, once each.
    code: |
      var_1 = join(table="order_lines", other="orders", on=["order_no"])
      var_2 = join(table=var_1, other="customers", on=["customer_ref"])
      var_3 = join(table=var_2, other="products", on=["product_ref"])
      var_4 = filter_rows(table=var_3, condition="name == 'Ola Berg'")
      var_5 = select(table=var_4, columns=["product"])
      var_6 = deduplicate(table=var_5)
  - query: change pending to processing
    code: |
      var_1 = replace_values(table="orders", column="state", values={"pending": "processing"})
  - query: Leave out negative quantities, and for VIP customers only, find the top 2 product names by revenue.
    code: |
      var_1 = join(table="order_lines", other="orders", on=["order_no"])
      var_2 = join(table=var_1, other="customers", on=["customer_ref"])
      var_3 = join(table=var_2, other="products", on=["product_ref"])
      var_4 = filter_rows(table=var_3, condition="quantity >= 0 and vip == 'yes'")
      var_5 = aggregate(table=var_4, values={"revenue": "sum(quantity * unit_price)"}, by=["product"])
      var_6 = top_k(table=var_5, k=2, by="revenue")
