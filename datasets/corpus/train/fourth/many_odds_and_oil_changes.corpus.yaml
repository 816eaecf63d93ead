tools:
- name: stats.binomial_probability
  description: "Calculate the probability of exactly k successes in n trials."
  parameters:
    n: {type: integer, required: true, description: "The number of trials."}
    k: {type: integer, required: true, description: "The number of successes."}
    p: {type: number, required: true, description: "The chance of success per trial, from 0 to 1."}
- name: garage.book_service
  description: "Book a service for a vehicle."
  parameters:
    plate: {type: string, required: true, description: "The license plate."}
    service: {type: string, enum: ["oil_change", "tire_rotation", "brake_check", "inspection"], required: true, description: "The service to perform."}
    date: {type: string, required: true, description: "The date as YYYY-MM-DD."}
- name: geo.elevation
  description: "Get the elevation of a place."
  parameters:
    place: {type: string, required: true, description: "The place name."}
    unit: {type: string, enum: ["ft", "m"], description: "The unit of the result."}
requests:
- query: "A player makes 78% of her free throws. She takes 10 shots tonight. What is the probability that she makes exactly 8, exactly 9, and all 10?"
  code: |-
    var_1 = stats.binomial_probability(n=10, k=8, p=0.78)
    var_2 = stats.binomial_probability(n=10, k=9, p=0.78)
    var_3 = stats.binomial_probability(n=10, k=10, p=0.78)
- query: "Our two vans have the plates 8KLM204 and 7TRX915. Each needs an oil change and a tire rotation. Book everything for March 15, 2027."
  code: |-
    var_1 = garage.book_service(plate="8KLM204", service="oil_change", date="2027-03-15")
    var_2 = garage.book_service(plate="8KLM204", service="tire_rotation", date="2027-03-15")
    var_3 = garage.book_service(plate="7TRX915", service="oil_change", date="2027-03-15")
    var_4 = garage.book_service(plate="7TRX915", service="tire_rotation", date="2027-03-15")
- query: "We are driving over the Rockies this summer. Get the elevations of Loveland Pass and Vail Pass in feet. With those descents ahead, book a brake check for plate CJP-4418 on June 1, 2027."
  code: |-
    var_1 = geo.elevation(place="Loveland Pass", unit="ft")
    var_2 = geo.elevation(place="Vail Pass", unit="ft")
    var_3 = garage.book_service(plate="CJP-4418", service="brake_check", date="2027-06-01")
- query: "Two machines have defect rates of 2% and 5%. I sample 40 parts from each. Find the chance of exactly one defect for both machines, and compare the results."
  code: |-
    var_1 = stats.binomial_probability(n=40, k=1, p=0.02)
    var_2 = stats.binomial_probability(n=40, k=1, p=0.05)
- query: "I am writing trivia questions for tonight. I need the elevations of La Paz, Quito and Addis Ababa. I also need the odds of exactly 3 heads in 7 flips of a fair coin."
  code: |-
    var_1 = geo.elevation(place="La Paz")
    var_2 = geo.elevation(place="Quito")
    var_3 = geo.elevation(place="Addis Ababa")
    var_4 = stats.binomial_probability(n=7, k=3, p=0.5)
- query: "Three trucks are due for inspection. The plates are FT-101, FT-117 and FT-230. Schedule them for April 5, 6 and 7 of 2027, respectively."
  code: |-
    var_1 = garage.book_service(plate="FT-101", service="inspection", date="2027-04-05")
    var_2 = garage.book_service(plate="FT-117", service="inspection", date="2027-04-06")
    var_3 = garage.book_service(plate="FT-230", service="inspection", date="2027-04-07")
- query: "My textbook gives heights in metric, but my students think in feet. Look up Mount Rainier in both units. Then do the same for Denali."
  code: |-
    var_1 = geo.elevation(place="Mount Rainier", unit="m")
    var_2 = geo.elevation(place="Mount Rainier", unit="ft")
    var_3 = geo.elevation(place="Denali", unit="m")
    var_4 = geo.elevation(place="Denali", unit="ft")
- query: "Please book an oil change for HZW 662 on 2027-09-10. The next day I leave for Flagstaff, and I would like to know its elevation. Each of my 5 days there has a 0.3 chance of rain, so what is the probability of zero rainy days?"
  code: |-
    var_1 = garage.book_service(plate="HZW 662", service="oil_change", date="2027-09-10")
    var_2 = geo.elevation(place="Flagstaff")
    var_3 = stats.binomial_probability(n=5, k=0, p=0.3)
- query: "Calculate the probability of 4 successes in 12 trials with p of 0.25. Next, keep everything the same but use 16 trials. Finally, stay at 16 trials and raise p to 0.4."
  code: |-
    var_1 = stats.binomial_probability(n=12, k=4, p=0.25)
    var_2 = stats.binomial_probability(n=16, k=4, p=0.25)
    var_3 = stats.binomial_probability(n=16, k=4, p=0.4)
- query: "I had the oil changed and the tires rotated last month. Now there is a squeal whenever I stop. Book a brake check for 5NDA773 on February 22, 2027."
  code: |-
    var_1 = garage.book_service(plate="5NDA773", service="brake_check", date="2027-02-22")
- query: "I planted 20 seeds in 4 trays. The packet says 85% of them germinate. How likely is it that exactly 18 come up?"
  code: |-
    var_1 = stats.binomial_probability(n=20, k=18, p=0.85)
- query: "My car just died on the shoulder of Route 9. The plate is LKE-2290 and the hazard lights are on. Send a tow truck to me right away."
  code: "#Unanswerable_Invalid_Query_Error"
