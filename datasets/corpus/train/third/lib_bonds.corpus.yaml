tools:
- name: bond.price
  description: Compute the fair price of a fixed-coupon bond from a market yield. Returns the price as a number.
  parameters:
    face_value: {type: number, required: true, description: The amount repaid at maturity.}
    coupon_rate: {type: number, required: true, description: "The yearly coupon as a fraction, e.g. 0.035 for 3.5%."}
    market_yield: {type: number, required: true, description: The yearly market yield as a fraction.}
    years: {type: integer, required: true, description: The number of years left until maturity.}
    frequency: {enum: [annual, semiannual, quarterly], default: annual, description: How often the coupons are paid.}
- name: bond.current_yield
  description: Divide a bond's yearly coupon income by its price.
  parameters:
    annual_coupon: {type: number, required: true, description: The cash that the bond pays in one year.}
    price: {type: number, required: true, description: The price at which the bond trades.}
    as_percent: {type: boolean, description: Whether to give a percentage instead of a fraction.}
- name: issuer_rating
  description: Look up the present credit rating of a company or state.
  parameters:
    issuer: {type: string, required: true, description: The name of the borrower.}
    agency: {enum: [sp, moodys, fitch], description: The rating agency to consult.}
    include_outlook: {type: boolean, description: Whether to add the agency's outlook.}
requests:
- query: "What should I pay for a 7-year 1000 note with a 4% coupon paid every six months, if the market wants 5.5%?"
  code: var_1 = bond.price(face_value=1000.0, coupon_rate=0.04, market_yield=0.055, years=7, frequency="semiannual")
- query: "Our pension committee meets on the 14th and wants a stress test. We hold a bond with a par value of 50,000, a 3% coupon and 12 years to run. Please value it at yields of 2%, 3.5% and 6%."
  code: |-
    var_1 = bond.price(face_value=50000.0, coupon_rate=0.03, market_yield=0.02, years=12)
    var_2 = bond.price(face_value=50000.0, coupon_rate=0.03, market_yield=0.035, years=12)
    var_3 = bond.price(face_value=50000.0, coupon_rate=0.03, market_yield=0.06, years=12)
- query: "Give me the convexity of a 10-year bond, face 1000, coupon 5%, yield 4%."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How do Fitch and Moody's each grade Uruguay and Portugal? Fitch first."
  code: |-
    var_1 = issuer_rating(issuer="Uruguay", agency="fitch")
    var_2 = issuer_rating(issuer="Portugal", agency="fitch")
    var_3 = issuer_rating(issuer="Uruguay", agency="moodys")
    var_4 = issuer_rating(issuer="Portugal", agency="moodys")
- query: "trades at 942.5, pays 60 a year. running yield in percent?"
  code: var_1 = bond.current_yield(annual_coupon=60.0, price=942.5, as_percent=True)
- query: "Price a 5-year bond of face 2000 with a 6% coupon at a 7% yield, then use that price to get the current yield on its 120 a year."
  code: |-
    var_1 = bond.price(face_value=2000.0, coupon_rate=0.06, market_yield=0.07, years=5)
    var_2 = bond.current_yield(annual_coupon=120.0, price=var_1)
- query: "My uncle left me some Iberdrola paper and I know nothing about it. Tell me how creditworthy the company is, outlook included, and what the current yield is, given that it pays 38 a year and is quoted at 1012."
  code: |-
    var_1 = issuer_rating(issuer="Iberdrola", include_outlook=True)
    var_2 = bond.current_yield(annual_coupon=38.0, price=1012.0)
- query: How much debt does Siemens have outstanding according to Fitch?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Two bonds each have a face of 100, and the market yield is 4.5%. The first has a 2% coupon and 3 years left. The second has 8% and 20 years left, and pays four times a year. What is each worth?"
  code: |-
    var_1 = bond.price(face_value=100.0, coupon_rate=0.02, market_yield=0.045, years=3)
    var_2 = bond.price(face_value=100.0, coupon_rate=0.08, market_yield=0.045, years=20, frequency="quarterly")
- query: how long do I boil a duck egg
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Where does Standard & Poor's have Nokia? Skip the outlook."
  code: var_1 = issuer_rating(issuer="Nokia", agency="sp", include_outlook=False)
- query: "Current yields for yearly coupons of 25, 47.5 and 80 on prices of 880, 990 and 1150 respectively."
  code: |-
    var_1 = bond.current_yield(annual_coupon=25.0, price=880.0)
    var_2 = bond.current_yield(annual_coupon=47.5, price=990.0)
    var_3 = bond.current_yield(annual_coupon=80.0, price=1150.0)
