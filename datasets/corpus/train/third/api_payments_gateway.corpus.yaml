tools:
- name: CustomerSearch
  description: Customers by name or e-mail, best match first.
  read_only: true
  parameters:
    Query: {type: string, required: true}
  returns: {properties: {data: {type: array, items: {properties: {id: string, delinquent: boolean}}}}}
- name: CustomerCreate
  parameters:
    Name: {type: string, required: true}
    Email: {type: string}
    Address: {type: object, description: "city, and country as a two-letter ISO code", properties: {city: string, country: string}}
  returns: {properties: {id: string}}
- name: ChargeCreate
  description: Charge the saved card. With Capture false the money is only held.
  parameters:
    Customer: {type: string, required: true, description: "ID, cus_..."}
    Amount: {type: integer, required: true, description: In cents}
    Currency: {type: string, description: Lower-case ISO code}
    Capture: {type: boolean}
    Descriptor: {type: string, description: Text on the bank statement}
  returns: {properties: {id: string, status: string}}
- name: ChargeList
  description: Latest first.
  read_only: true
  parameters:
    Customer: {type: string}
    Status: {enum: [succeeded, held, failed]}
    created.gte: {type: string, format: date}
    created.lte: {type: string, format: date}
  returns: {type: array, items: {properties: {id: string, amount: integer}}}
- name: ChargeCapture
  description: Collect money that is being held.
  parameters:
    Charge: {type: string, required: true}
- name: ChargeVoid
  description: Release held money without collecting it.
  parameters:
    Charge: {type: string, required: true}
- name: RefundCreate
  description: Return money that was collected.
  parameters:
    Charge: {type: string, required: true}
    Amount: {type: integer, description: In cents. All of it if omitted.}
  returns: {properties: {id: string}}
- name: BalanceGet
  read_only: true
  returns: {properties: {available: {type: integer, description: In cents}, pending: integer}}
- name: PayoutCreate
  description: Move money from the balance to our bank.
  parameters:
    Amount: {type: integer, required: true, description: In cents}
    Method: {enum: [standard, instant]}
- name: CouponCreate
  parameters:
    Code: {type: string, required: true}
    Fraction: {type: number, required: true, description: "Share taken off, 0 to 1"}
    Duration: {enum: [once, repeating, forever]}
    MaxRedemptions: {type: integer}
  returns: {properties: {id: string}}
- name: CouponApply
  parameters:
    Customer: {type: string, required: true}
    Coupon: {type: string, required: true, description: The coupon's ID}
- name: PaymentLinkCreate
  description: A web page on which anyone can pay.
  parameters:
    Amount: {type: integer, required: true, description: In cents}
    Title: {type: string}
  returns: {properties: {url: string}}
- name: SmsSend
  parameters:
    To: {type: string, required: true}
    Body: {type: string, required: true}
requests:
- query: "Put a 150 euro hold on cus_Hq2 for the 3-night stay, don't take it yet. Statement should read LAKEHOUSE DEP"
  code: var_1 = ChargeCreate(Customer="cus_Hq2", Amount=15000, Currency="eur", Capture=False, Descriptor="LAKEHOUSE DEP")
- query: "sweep whatever's available to the bank"
  code: |-
    var_1 = BalanceGet()
    var_2 = PayoutCreate(Amount=var_1.available)
- query: "holds: collect ch_31, let go of ch_32"
  code: |-
    var_1 = ChargeCapture(Charge="ch_31")
    var_2 = ChargeVoid(Charge="ch_32")
- query: "Oyelaran Studio had a miserable week with our outage, 11 hours in all. Refund their latest payment in full, then make a coupon SORRY25 for a quarter off, one time only, and put it on their account."
  code: |-
    var_1 = CustomerSearch(Query="Oyelaran Studio")
    var_2 = ChargeList(Customer=var_1.data[0].id)
    var_3 = RefundCreate(Charge=var_2[0].id)
    var_4 = CouponCreate(Code="SORRY25", Fraction=0.25, Duration="once")
    var_5 = CouponApply(Customer=var_1.data[0].id, Coupon=var_4.id)
- query: "contest the chargeback on ch_908"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "declined payments last month"
  context: "Today is Friday 2027-05-07."
  code: var_1 = ChargeList(Status="failed", created.gte="2027-04-01", created.lte="2027-04-30")
- query: "bill Harrow & Finch"
  code: |-
    var_1 = CustomerSearch(Query="Harrow & Finch")
    var_2 = ask_user(question="What is the amount?")
    var_3 = ChargeCreate(Customer=var_1.data[0].id, Amount=var_2)
- query: "text +1 202 555 0147 a link where they can pay $42.50"
  code: |-
    var_1 = PaymentLinkCreate(Amount=4250)
    var_2 = SmsSend(To="+1 202 555 0147", Body=var_1.url)
- messages:
  - {role: user, content: "refund ch_77"}
  - {role: assistant, content: var_1 = RefundCreate(Charge="ch_77")}
  query: "Error in RefundCreate: ch_77 is only held and was never captured; void it instead"
  code: var_1 = ChargeVoid(Charge="ch_77")
- query: "release every hold we have on cus_m4"
  code: |-
    var_1 = ChargeList(Customer="cus_m4", Status="held")
    for loop_var in var_1:
        temp_1 = ChargeVoid(Charge=loop_var.id)
- query: "new client: Nordlys Kaffe, Bergen, Norway, post@nordlys.example.com"
  code: |-
    var_1 = CustomerCreate(Name="Nordlys Kaffe", Email="post@nordlys.example.com", Address={"city": "Bergen", "country": "NO"})
- query: "$7 of ch_5Ab back to the buyer"
  code: var_1 = RefundCreate(Charge="ch_5Ab", Amount=700)
- query: "switch our payouts to a different bank account"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Charge Petrov Dental $89, but not if they're delinquent."
  code: |-
    var_1 = CustomerSearch(Query="Petrov Dental")
    if not var_1.data[0].delinquent:
        temp_1 = ChargeCreate(Customer=var_1.data[0].id, Amount=8900)
- query: "FOUNDERS: 40% off for life, first 100 people"
  code: var_1 = CouponCreate(Code="FOUNDERS", Fraction=0.4, Duration="forever", MaxRedemptions=100)
- messages:
  - {role: user, content: "payments by cus_T1"}
  - {role: assistant, content: var_1 = ChargeList(Customer="cus_T1")}
  context: 'Result of ChargeList: [{"id": "ch_c", "amount": 1999}, {"id": "ch_b", "amount": 1999}, {"id": "ch_a", "amount": 500}]'
  query: "double charged. give back the newer of the two"
  code: var_1 = RefundCreate(Charge="ch_c")
- query: "Met Tamsin Okoro at the fair and she's signing up. Add her as a customer, give her a new 10 percent coupon called FAIR10, and text her 'Welcome aboard' on +44 7700 900981."
  code: |-
    var_1 = CustomerCreate(Name="Tamsin Okoro")
    var_2 = CouponCreate(Code="FAIR10", Fraction=0.1)
    var_3 = CouponApply(Customer=var_1.id, Coupon=var_2.id)
    var_4 = SmsSend(To="+44 7700 900981", Body="Welcome aboard")
- query: "payroll's due in an hour, I need $3,000 in the bank this minute"
  code: var_1 = PayoutCreate(Amount=300000, Method="instant")
- query: "make a discount code SPRING"
  code: |-
    var_1 = ask_user(question="What is the fraction to take off?")
    var_2 = CouponCreate(Code="SPRING", Fraction=var_1)
- query: "pay pages for Half day at $60 and Full day at $100"
  code: |-
    var_1 = PaymentLinkCreate(Amount=6000, Title="Half day")
    var_2 = PaymentLinkCreate(Amount=10000, Title="Full day")
- query: "what's the dollar worth in yen today"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what has zed_99@example.net paid us"
  code: |-
    var_1 = CustomerSearch(Query="zed_99@example.net")
    var_2 = ChargeList(Customer=var_1.data[0].id)
- messages:
  - {role: user, content: "charge cus_8 twelve pounds"}
  - {role: assistant, content: 'var_1 = ChargeCreate(Customer="cus_8", Amount=1200, Currency="gbp")'}
  query: "cus_11 as well"
  code: var_1 = ChargeCreate(Customer="cus_11", Amount=1200, Currency="gbp")
- query: "Try $25 on cus_Z. If it comes back failed, text 'Your card was declined' to +1 202 555 0110."
  code: |-
    var_1 = ChargeCreate(Customer="cus_Z", Amount=2500)
    if var_1.status == "failed":
        temp_1 = SmsSend(To="+1 202 555 0110", Body="Your card was declined")
