tools:
- name: Customer.Find
  description: "Finds a shopper by name."
  parameters:
    name: {type: string, required: true, description: "Shopper's name."}
  returns: {properties: {customerId: string, orderCount: integer}}
- name: Order.Search
  description: "Searches orders, newest first."
  parameters:
    customerId: {type: string, description: "Customer ID."}
    status: {enum: ["unfulfilled", "shipped", "returned"], description: "Order status."}
    shipping: {enum: ["standard", "express"], description: "Shipping speed."}
    minTotal: {type: number, description: "Lowest total in dollars."}
  returns: {type: array, items: {properties: {orderId: string, customerId: string, total: number}}}
- name: Order.Get
  description: "Gets an order."
  parameters:
    orderId: {type: string, required: true, description: "Order ID."}
  returns: {properties: {customerId: string, total: number, shippingFee: number, riskScore: integer}}
- name: Order.Fulfill
  description: "Releases an order for shipping."
  parameters:
    orderId: {type: string, required: true, description: "Order ID."}
  returns: {properties: {trackingNumber: string}}
- name: Order.Refund
  description: "Refunds money on an order."
  parameters:
    orderId: {type: string, required: true, description: "Order ID."}
    amount: {type: number, required: true, description: "Dollars to refund."}
  returns: {properties: {refundId: string}}
- name: Coupon.Create
  description: "Creates a discount code."
  parameters:
    percent: {type: integer, required: true, description: "Percent off."}
    expires: {type: string, format: date, description: "Last valid day."}
  returns: {properties: {couponId: string}}
- name: Coupon.Send
  description: "Emails a coupon to a shopper."
  parameters:
    couponId: {type: string, required: true, description: "Coupon ID."}
    customerId: {type: string, required: true, description: "Customer ID."}
  returns: {properties: {sent: boolean}}
requests:
- query: "Refund $14.99 on order SO-118204."
  code: |-
    var_1 = Order.Refund(orderId="SO-118204", amount=14.99)
- query: "Show the order history of customer c_80412."
  code: |-
    var_1 = Order.Search(customerId="c_80412")
- query: "fulfill SO-120077"
  code: |-
    var_1 = Order.Fulfill(orderId="SO-120077")
- query: "Give back just the shipping fee on SO-99310."
  code: |-
    var_1 = Order.Get(orderId="SO-99310")
    var_2 = Order.Refund(orderId="SO-99310", amount=var_1.shippingFee)
- query: "Make a 15% coupon and send it to Wendy Sloan."
  code: |-
    var_1 = Coupon.Create(percent=15)
    var_2 = Customer.Find(name="Wendy Sloan")
    var_3 = Coupon.Send(couponId=var_1.couponId, customerId=var_2.customerId)
- query: "Marcus Webb wrote in to say that 2 of the 6 mugs arrived in pieces, and he was really nice about it. Let's just refund his most recent order in full."
  code: |-
    var_1 = Customer.Find(name="Marcus Webb")
    var_2 = Order.Search(customerId=var_1.customerId)
    var_3 = Order.Refund(orderId=var_2[0].orderId, amount=var_2[0].total)
- query: "Send coupon cp_SORRY10 to the person who placed SO-104466."
  code: |-
    var_1 = Order.Get(orderId="SO-104466")
    var_2 = Coupon.Send(couponId="cp_SORRY10", customerId=var_1.customerId)
- query: "Express orders only: release everything that's still unfulfilled."
  code: |-
    var_1 = Order.Search(status="unfulfilled", shipping="express")
    for loop_var in var_1:
        temp_1 = Order.Fulfill(orderId=loop_var.orderId)
- query: "Email cp_VIP25 to the buyers of the 15 latest shipped orders worth at least $300."
  code: |-
    var_1 = Order.Search(status="shipped", minTotal=300)
    for loop_var in var_1[:15]:
        temp_1 = Coupon.Send(couponId="cp_VIP25", customerId=loop_var.customerId)
- query: "Ship SO-131902 unless its risk score is above 70."
  code: |-
    var_1 = Order.Get(orderId="SO-131902")
    if var_1.riskScore <= 70:
        temp_1 = Order.Fulfill(orderId="SO-131902")
- query: "Create a 20 percent code that expires on December 31, 2026, and tell me how many orders Ali Demir has placed."
  code: |-
    var_1 = Coupon.Create(percent=20, expires="2026-12-31")
    var_2 = Customer.Find(name="Ali Demir")
- query: "Create a new discount code that's good through May 31, 2026."
  code: |-
    var_1 = ask_user(question="What is the discount percentage?")
    var_2 = Coupon.Create(percent=var_1, expires="2026-05-31")
