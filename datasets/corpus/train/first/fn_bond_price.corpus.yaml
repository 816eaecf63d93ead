tools:
- name: price_coupon_bond
  description: Compute the fair price of a fixed-coupon bond from its market yield.
  read_only: true
  parameters:
    face_value: {type: integer, required: true, description: "The amount repaid at maturity."}
    coupon_rate: {type: number, required: true, description: "The annual coupon as a decimal, e.g. 0.04 for 4%."}
    market_yield: {type: number, required: true, description: "The annual yield to maturity as a decimal."}
    years: {type: integer, required: true, description: "The number of years left to maturity."}
    payments_per_year: {type: integer, default: 1, description: "How many coupons are paid each year."}
requests:
- query: "A bond of 1000 par with a 5% coupon and 8 years left trades at 940. What is its yield to maturity?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "With yields at 6%, what's a 10-year $1,000 bond paying 4.5% worth?"
  code: var_1 = price_coupon_bond(face_value=1000, coupon_rate=0.045, market_yield=0.06, years=10)
- query: "Mrs. Okafor, 67, holds a municipal bond that repays 5000 in twelve years and pays 3% in two instalments a year. Her adviser thinks the market yield may settle at 2.5%, her son says 4%, and the newspaper says 5.5%. Value the bond under each opinion."
  code: |-
    var_1 = price_coupon_bond(face_value=5000, coupon_rate=0.03, market_yield=0.025, years=12, payments_per_year=2)
    var_2 = price_coupon_bond(face_value=5000, coupon_rate=0.03, market_yield=0.04, years=12, payments_per_year=2)
    var_3 = price_coupon_bond(face_value=5000, coupon_rate=0.03, market_yield=0.055, years=12, payments_per_year=2)
- query: "quarterly coupons, 7% a year, face 100, 3y, ytm 6.2%. price"
  code: var_1 = price_coupon_bond(face_value=100, coupon_rate=0.07, market_yield=0.062, years=3, payments_per_year=4)
- query: "Price a 5-year bond, par 2000, coupon 2%, yield 3%. Now the same with 30 years."
  code: |-
    var_1 = price_coupon_bond(face_value=2000, coupon_rate=0.02, market_yield=0.03, years=5)
    var_2 = price_coupon_bond(face_value=2000, coupon_rate=0.02, market_yield=0.03, years=30)
- query: "Buy me 20 of the 4% ten-year treasuries."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What should I pay for a zero-coupon note that returns 10,000 in 6 years if I require 5%?"
  code: var_1 = price_coupon_bond(face_value=10000, coupon_rate=0.0, market_yield=0.05, years=6)
- query: "Issuer A offers 6% for 7 years and issuer B 8% for 4 years. Both have a face of 500, and they yield 5% and 9% respectively. What does each cost?"
  code: |-
    var_1 = price_coupon_bond(face_value=500, coupon_rate=0.06, market_yield=0.05, years=7)
    var_2 = price_coupon_bond(face_value=500, coupon_rate=0.08, market_yield=0.09, years=4)
- query: "Does coupon frequency matter? Value 25,000 face, 4% coupon, 4.8% yield, 15 years, once with semiannual and once with monthly payments."
  code: |-
    var_1 = price_coupon_bond(face_value=25000, coupon_rate=0.04, market_yield=0.048, years=15, payments_per_year=2)
    var_2 = price_coupon_bond(face_value=25000, coupon_rate=0.04, market_yield=0.048, years=15, payments_per_year=12)
- query: "What is Portugal's credit rating at the moment?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our treasury desk is marking a 50k debenture with two decades to run. Comparable paper yields 7.5% and ours carries 6.5%, paid once a year. Kindly supply the fair value."
  code: var_1 = price_coupon_bond(face_value=50000, coupon_rate=0.065, market_yield=0.075, years=20, payments_per_year=1)
- query: "I've two 9-year bonds at a 3.5% yield, one 1000 face with a 1% coupon and one 3000 face with a 5% coupon. values?"
  code: |-
    var_1 = price_coupon_bond(face_value=1000, coupon_rate=0.01, market_yield=0.035, years=9)
    var_2 = price_coupon_bond(face_value=3000, coupon_rate=0.05, market_yield=0.035, years=9)
