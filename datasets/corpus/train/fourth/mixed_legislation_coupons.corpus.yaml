tools:
- name: Congress.GetBill
  description: "Get the summary and status of a bill."
  read_only: true
  parameters:
    bill: {type: string, required: true, description: "The bill number, e.g. HR 1."}
  returns:
    type: object
    properties:
      summary: {type: string}
      status: {type: string}
      sponsor: {type: string}
- name: Congress.SearchBills
  description: "Search bills by subject."
  read_only: true
  parameters:
    subject: {type: string, required: true, description: "The subject, e.g. education."}
    chamber: {type: string, enum: ["house", "senate"], description: "The chamber."}
  returns:
    type: object
    properties:
      bills: {type: "list[string]"}
- name: Congress.GetContact
  description: "Get a legislator's office contact details."
  read_only: true
  parameters:
    legislator: {type: string, required: true, description: "The legislator's name."}
  returns:
    type: object
    properties:
      phone: {type: string}
      address: {type: string}
- name: Promo.CreatePercentCoupon
  description: "Create a coupon for a percentage off."
  parameters:
    code: {type: string, required: true, description: "The code, e.g. SAVE10."}
    percent: {type: number, required: true, description: "The discount in percent."}
    max_uses: {type: integer, description: "The redemption limit."}
  returns:
    type: object
    properties:
      coupon_id: {type: string}
- name: Promo.CreateFixedCoupon
  description: "Create a coupon for a fixed amount off."
  parameters:
    code: {type: string, required: true, description: "The code."}
    amount: {type: number, required: true, description: "The discount in dollars."}
  returns:
    type: object
    properties:
      coupon_id: {type: string}
- name: Promo.ListActive
  description: "List the active coupons."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      codes: {type: "list[string]"}
requests:
- query: "What is bill S 2204 about?"
  code: |-
    var_1 = Congress.GetBill(bill="S 2204")
- query: "Create the coupon X7Q-WNTR27 for 17.5% off."
  code: |-
    var_1 = Promo.CreatePercentCoupon(code="X7Q-WNTR27", percent=17.5)
- query: "Is Congress considering anything on rural broadband?"
  code: |-
    var_1 = Congress.SearchBills(subject="rural broadband")
- query: "Make a code called sorry_4u that takes $8 off an order."
  code: |-
    var_1 = Promo.CreateFixedCoupon(code="sorry_4u", amount=8)
- query: "How can I reach the office of Dolores Whitcomb?"
  code: |-
    var_1 = Congress.GetContact(legislator="Dolores Whitcomb")
- query: "Which discount codes work at the moment?"
  code: |-
    var_1 = Promo.ListActive()
- query: "Search Senate bills on data privacy."
  code: |-
    var_1 = Congress.SearchBills(subject="data privacy", chamber="senate")
- query: "First, look up HR 5817. Then get the contact details of its sponsor. Finally, list our active coupons."
  code: |-
    var_1 = Congress.GetBill(bill="HR 5817")
    var_2 = Congress.GetContact(legislator=var_1.sponsor)
    var_3 = Promo.ListActive()
- query: "Create VOTE25 for 25 percent off, limited to 500 uses. Additionally, create CIVIC5 for $5 off. After that, search for bills on online sales tax."
  code: |-
    var_1 = Promo.CreatePercentCoupon(code="VOTE25", percent=25, max_uses=500)
    var_2 = Promo.CreateFixedCoupon(code="CIVIC5", amount=5)
    var_3 = Congress.SearchBills(subject="online sales tax")
- query: "Find House bills about small business loans. Next, get the status of HR 330. Get the status of S 91 too. Lastly, find the phone number for Aaron Teague."
  code: |-
    var_1 = Congress.SearchBills(subject="small business loans", chamber="house")
    var_2 = Congress.GetBill(bill="HR 330")
    var_3 = Congress.GetBill(bill="S 91")
    var_4 = Congress.GetContact(legislator="Aaron Teague")
- query: "Show the coupons that are live. Once done, add a $12.50 coupon with the code b9KK2. Add a 30% one with the code FLASH. Then summarize HJRes 44. Finally, get the office address of Lena Marsh."
  code: |-
    var_1 = Promo.ListActive()
    var_2 = Promo.CreateFixedCoupon(code="b9KK2", amount=12.5)
    var_3 = Promo.CreatePercentCoupon(code="FLASH", percent=30)
    var_4 = Congress.GetBill(bill="HJRes 44")
    var_5 = Congress.GetContact(legislator="Lena Marsh")
- query: "I need contact information for Calvin Ruiz. I also want to see legislation on gift cards. Afterward, set up HALFOFF as a 50% coupon that can be used just once."
  code: |-
    var_1 = Congress.GetContact(legislator="Calvin Ruiz")
    var_2 = Congress.SearchBills(subject="gift cards")
    var_3 = Promo.CreatePercentCoupon(code="HALFOFF", percent=50, max_uses=1)
