tools:
- name: utility.appliance_cost
  description: "Estimate the daily cost of running an appliance."
  read_only: true
  parameters:
    watts: {type: number, required: true, description: "The power draw."}
    hours: {type: number, required: true, description: "Hours of use per day."}
    cents_per_kwh: {type: number, description: "The electricity price. Default is 16."}
- name: utility.submit_reading
  description: "Submit a meter reading."
  parameters:
    meter_id: {type: string, required: true, description: "The meter's serial number."}
    reading: {type: integer, required: true, description: "The number shown on the meter."}
- name: words.origin
  description: "Explain where a word comes from."
  read_only: true
  parameters:
    word: {type: string, required: true, description: "The word."}
    language: {type: string, description: "The word's language. Default is English."}
requests:
- query: "My electric bill doubled, and I want to find the culprit. The space heater draws 1500 watts for 6 hours, the dehumidifier 480 watts for 12, and the TV 120 watts for 5. I pay 21 cents per kWh. Estimate each and tell me the worst."
  code: |-
    var_1 = utility.appliance_cost(watts=1500, hours=6, cents_per_kwh=21)
    var_2 = utility.appliance_cost(watts=480, hours=12, cents_per_kwh=21)
    var_3 = utility.appliance_cost(watts=120, hours=5, cents_per_kwh=21)
- query: "I read the meters in all three apartments today. M-70412, M-70413 and M-70420 showed 18344, 9027 and 26510, respectively. Please submit them."
  code: |-
    var_1 = utility.submit_reading(meter_id="M-70412", reading=18344)
    var_2 = utility.submit_reading(meter_id="M-70413", reading=9027)
    var_3 = utility.submit_reading(meter_id="M-70420", reading=26510)
- query: "My students asked where money words come from. Look up salary, budget and mortgage. Add the French word argent as well."
  code: |-
    var_1 = words.origin(word="salary")
    var_2 = words.origin(word="budget")
    var_3 = words.origin(word="mortgage")
    var_4 = words.origin(word="argent", language="French")
- query: "I am comparing a 60-watt bulb with a 9-watt LED. Some of our lamps are on 3 hours a day, and the porch light is on for 11. Get the cost for both bulbs at both durations."
  code: |-
    var_1 = utility.appliance_cost(watts=60, hours=3)
    var_2 = utility.appliance_cost(watts=60, hours=11)
    var_3 = utility.appliance_cost(watts=9, hours=3)
    var_4 = utility.appliance_cost(watts=9, hours=11)
- query: "Submit 44871 for meter E55-0192. Then estimate what my 750-watt pool pump costs at 8 hours a day. All this has me wondering about the origin of the word electricity, so look that up too."
  code: |-
    var_1 = utility.submit_reading(meter_id="E55-0192", reading=44871)
    var_2 = utility.appliance_cost(watts=750, hours=8)
    var_3 = words.origin(word="electricity")
- query: "My car charger pulls 7200 watts for 4 hours. The peak rate is 34 cents and the overnight rate is 11. Show the cost at each rate."
  code: |-
    var_1 = utility.appliance_cost(watts=7200, hours=4, cents_per_kwh=34)
    var_2 = utility.appliance_cost(watts=7200, hours=4, cents_per_kwh=11)
- query: "The word gift means a present in English and poison in German. I would love to know how that happened. Get the origin of gift in each language and compare them."
  code: |-
    var_1 = words.origin(word="gift", language="English")
    var_2 = words.origin(word="gift", language="German")
- query: "We get the keys to the new house today. The old home's meter, 3300718, ends at 61209, and the new one, 4100256, starts at 887. Send in both readings. The sellers left a 200-watt freezer that runs around the clock, so what will that cost?"
  code: |-
    var_1 = utility.submit_reading(meter_id="3300718", reading=61209)
    var_2 = utility.submit_reading(meter_id="4100256", reading=887)
    var_3 = utility.appliance_cost(watts=200, hours=24)
- query: "I am writing a column about kitchen gadgets. Find the origins of kettle and toast. Then price a 2000-watt kettle and a 900-watt toaster at 15 minutes a day each."
  code: |-
    var_1 = words.origin(word="kettle")
    var_2 = words.origin(word="toast")
    var_3 = utility.appliance_cost(watts=2000, hours=0.25)
    var_4 = utility.appliance_cost(watts=900, hours=0.25)
- query: "The last bill was an estimate of 30500, which seemed high. I went down to the basement and the dial really says 29814. Please submit that for meter KX-20871."
  code: |-
    var_1 = utility.submit_reading(meter_id="KX-20871", reading=29814)
- query: "We were talking about the plague at dinner. My uncle claims that quarantine has something to do with the number 40. Where does the word really come from?"
  code: |-
    var_1 = words.origin(word="quarantine")
- query: "The power on our whole street went out an hour ago. My meter is M-88213 and its display is blank. When will service be restored?"
  code: "#Unanswerable_Invalid_Query_Error"
