tools:
- name: refill_prescription
  description: "Request a refill of a prescription."
  parameters:
    rx_number: {type: string, required: true, description: "The number on the label."}
    delivery: {type: boolean, description: "Deliver it instead of holding it for pickup."}
- name: search_patents
  description: "Search granted patents by topic."
  read_only: true
  parameters:
    topic: {type: string, required: true, description: "The subject to search for."}
    year: {type: integer, description: "The year of the grant."}
    assignee: {type: string, description: "The company that owns the patent."}
- name: wind_chill
  description: "Calculate how cold it feels in the wind."
  read_only: true
  parameters:
    temp_f: {type: number, required: true, description: "Air temperature in Fahrenheit."}
    wind_mph: {type: number, required: true, description: "Wind speed in miles per hour."}
- name: business_days
  description: "Count the working days between two dates."
  read_only: true
  parameters:
    start: {type: string, required: true, description: "The first date as YYYY-MM-DD."}
    end: {type: string, required: true, description: "The last date as YYYY-MM-DD."}
requests:
- query: "I look after my mother's medications. Refill 6620193, 6620207 and 7104458. She no longer drives, so have all of them delivered."
  code: |-
    var_1 = refill_prescription(rx_number="6620193", delivery=True)
    var_2 = refill_prescription(rx_number="6620207", delivery=True)
    var_3 = refill_prescription(rx_number="7104458", delivery=True)
- query: "We are mapping the competition in solid-state batteries. Search patents on that topic owned by Toyota and by Samsung. Cover 2023 and 2024 for each company."
  code: |-
    var_1 = search_patents(topic="solid-state batteries", year=2023, assignee="Toyota")
    var_2 = search_patents(topic="solid-state batteries", year=2024, assignee="Toyota")
    var_3 = search_patents(topic="solid-state batteries", year=2023, assignee="Samsung")
    var_4 = search_patents(topic="solid-state batteries", year=2024, assignee="Samsung")
- query: "It is 12 degrees out with a 20 mph wind, and gusts are reaching 35 mph. What is the wind chill at each speed? I am not going out in that, so refill RX-30941 with delivery."
  code: |-
    var_1 = wind_chill(temp_f=12, wind_mph=20)
    var_2 = wind_chill(temp_f=12, wind_mph=35)
    var_3 = refill_prescription(rx_number="RX-30941", delivery=True)
- query: "Our filing project starts on March 1, 2027. The draft is due April 9 and the final version May 28. Count the working days from the start to each deadline. Also run a patent search on foldable hinges."
  code: |-
    var_1 = business_days(start="2027-03-01", end="2027-04-09")
    var_2 = business_days(start="2027-03-01", end="2027-05-28")
    var_3 = search_patents(topic="foldable hinges")
- query: "I am making a safety chart for our road crew. Use temperatures of 20 and -5 Fahrenheit. For each, calculate the wind chill at 5, 15, 25 and 40 mph."
  code: |-
    var_1 = wind_chill(temp_f=20, wind_mph=5)
    var_2 = wind_chill(temp_f=20, wind_mph=15)
    var_3 = wind_chill(temp_f=20, wind_mph=25)
    var_4 = wind_chill(temp_f=20, wind_mph=40)
    var_5 = wind_chill(temp_f=-5, wind_mph=5)
    var_6 = wind_chill(temp_f=-5, wind_mph=15)
    var_7 = wind_chill(temp_f=-5, wind_mph=25)
    var_8 = wind_chill(temp_f=-5, wind_mph=40)
- query: "I leave for a field assignment soon and have some loose ends. Refill prescription A48-2210. Count the business days from 2027-02-01 to 2027-02-26. Tell me what 3 degrees feels like in an 18 mph wind. And look for patents on heated gloves."
  code: |-
    var_1 = refill_prescription(rx_number="A48-2210")
    var_2 = business_days(start="2027-02-01", end="2027-02-26")
    var_3 = wind_chill(temp_f=3, wind_mph=18)
    var_4 = search_patents(topic="heated gloves")
- query: "My thesis covers three technologies. Find patents on insulin pumps, glucose sensors and smart inhalers. Restrict every search to 2021, and then give me an overview."
  code: |-
    var_1 = search_patents(topic="insulin pumps", year=2021)
    var_2 = search_patents(topic="glucose sensors", year=2021)
    var_3 = search_patents(topic="smart inhalers", year=2021)
- query: "I am weighing two stretches of leave in 2027. One is July 1 to July 16, and the other is December 20 to December 31. How many working days does each use, and which is cheaper?"
  code: |-
    var_1 = business_days(start="2027-07-01", end="2027-07-16")
    var_2 = business_days(start="2027-12-20", end="2027-12-31")
- query: "Please refill both 559012 and 559340. I will pick up the first myself, but the second should be delivered. Since I will be walking, what is the wind chill at 28 degrees and 14 mph?"
  code: |-
    var_1 = refill_prescription(rx_number="559012", delivery=False)
    var_2 = refill_prescription(rx_number="559340", delivery=True)
    var_3 = wind_chill(temp_f=28, wind_mph=14)
- query: "My investor asked whether anyone has beaten us to the idea. I think Dyson is the most likely. Can you find their patents on bladeless fans?"
  code: |-
    var_1 = search_patents(topic="bladeless fans", assignee="Dyson")
- query: "We hired a temp at a daily rate. She began on January 11, 2027 and finishes on March 19, 2027. How many working days is that?"
  code: |-
    var_1 = business_days(start="2027-01-11", end="2027-03-19")
- query: "My doctor just started me on warfarin. I also take ibuprofen and fish oil most days. Check those three for drug interactions."
  code: "#Unanswerable_Invalid_Query_Error"
