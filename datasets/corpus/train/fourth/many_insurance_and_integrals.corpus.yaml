tools:
- name: quote_auto_insurance
  description: "Get a price for car insurance."
  read_only: true
  parameters:
    vehicle: {type: string, required: true, description: "The make and model."}
    driver_age: {type: integer, required: true, description: "The age of the main driver."}
    deductible: {type: integer, description: "The deductible in dollars. Default is 500."}
- name: claim_status
  description: "Check the progress of an insurance claim."
  read_only: true
  parameters:
    claim_number: {type: string, required: true, description: "The claim number."}
- name: definite_integral
  description: "Integrate a function of x over an interval."
  read_only: true
  parameters:
    expression: {type: string, required: true, description: "The function, e.g. x^2 + 1."}
    lower: {type: number, required: true, description: "The lower limit."}
    upper: {type: number, required: true, description: "The upper limit."}
- name: derivative
  description: "Differentiate a function of x."
  read_only: true
  parameters:
    expression: {type: string, required: true, description: "The function, e.g. x^2 + 1."}
    order: {type: integer, description: "Which derivative to take. Default is 1."}
requests:
- query: "We are buying either a Honda Civic or a Subaru Outback. The main driver could be me, at 47, or my son, at 18. Get a quote for every combination."
  code: |-
    var_1 = quote_auto_insurance(vehicle="Honda Civic", driver_age=47)
    var_2 = quote_auto_insurance(vehicle="Honda Civic", driver_age=18)
    var_3 = quote_auto_insurance(vehicle="Subaru Outback", driver_age=47)
    var_4 = quote_auto_insurance(vehicle="Subaru Outback", driver_age=18)
- query: "My function is x^3 - 4*x. Integrate it from 0 to 2 and from -2 to 2. Then find its second derivative."
  code: |-
    var_1 = definite_integral(expression="x^3 - 4*x", lower=0, upper=2)
    var_2 = definite_integral(expression="x^3 - 4*x", lower=-2, upper=2)
    var_3 = derivative(expression="x^3 - 4*x", order=2)
- query: "The hailstorm damaged both our cars. Check claims CL-882104 and CL-882109. One will probably be replaced with a Mazda CX-5, so quote that for a 39-year-old."
  code: |-
    var_1 = claim_status(claim_number="CL-882104")
    var_2 = claim_status(claim_number="CL-882109")
    var_3 = quote_auto_insurance(vehicle="Mazda CX-5", driver_age=39)
- query: "I am 31 and drive a Ford Maverick. I wonder how much a higher deductible would save. Quote $250, $1,000 and $2,000, and compare them."
  code: |-
    var_1 = quote_auto_insurance(vehicle="Ford Maverick", driver_age=31, deductible=250)
    var_2 = quote_auto_insurance(vehicle="Ford Maverick", driver_age=31, deductible=1000)
    var_3 = quote_auto_insurance(vehicle="Ford Maverick", driver_age=31, deductible=2000)
- query: "The review sheet lists sin(x), exp(x) and sqrt(x). For each one, I need the derivative and the integral from 1 to 4. Thanks in advance."
  code: |-
    var_1 = derivative(expression="sin(x)")
    var_2 = definite_integral(expression="sin(x)", lower=1, upper=4)
    var_3 = derivative(expression="exp(x)")
    var_4 = definite_integral(expression="exp(x)", lower=1, upper=4)
    var_5 = derivative(expression="sqrt(x)")
    var_6 = definite_integral(expression="sqrt(x)", lower=1, upper=4)
- query: "I backed into a pole on the way to calculus. See where claim 27-00913-A stands. I missed the class, so also differentiate x*ln(x) and integrate 1/x from 1 to 5."
  code: |-
    var_1 = claim_status(claim_number="27-00913-A")
    var_2 = derivative(expression="x*ln(x)")
    var_3 = definite_integral(expression="1/x", lower=1, upper=5)
- query: "A particle's position is 2*x^4 - x^2. I need velocity, acceleration and jerk. Take the first, second and third derivatives."
  code: |-
    var_1 = derivative(expression="2*x^4 - x^2", order=1)
    var_2 = derivative(expression="2*x^4 - x^2", order=2)
    var_3 = derivative(expression="2*x^4 - x^2", order=3)
- query: "Three clients are waiting for quotes. They are 26, 54 and 72, and drive a Kia Soul, a Volvo XC60 and a Buick Encore, respectively. Use a $750 deductible for all."
  code: |-
    var_1 = quote_auto_insurance(vehicle="Kia Soul", driver_age=26, deductible=750)
    var_2 = quote_auto_insurance(vehicle="Volvo XC60", driver_age=54, deductible=750)
    var_3 = quote_auto_insurance(vehicle="Buick Encore", driver_age=72, deductible=750)
- query: "Our fleet has four open claims. They are F-1180, F-1192, F-1207 and F-1233. Check each and give me a one-line overview."
  code: |-
    var_1 = claim_status(claim_number="F-1180")
    var_2 = claim_status(claim_number="F-1192")
    var_3 = claim_status(claim_number="F-1207")
    var_4 = claim_status(claim_number="F-1233")
- query: "I need the area under a curve for my design project. The curve is 9 - x^2, and it runs from -3 to 3. What does that come to?"
  code: |-
    var_1 = definite_integral(expression="9 - x^2", lower=-3, upper=3)
- query: "My windshield was replaced 3 weeks ago, and I paid $410 up front. I still have not been reimbursed. What is happening with claim GL77x205?"
  code: |-
    var_1 = claim_status(claim_number="GL77x205")
- query: "Somebody hit my Toyota Camry outside the office today. I have photos and the other driver's details. Please open a new claim for me."
  code: "#Unanswerable_Invalid_Query_Error"
