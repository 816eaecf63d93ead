tools:
- name: relativity.dilated_time
  description: Calculate the time that passes for a stationary observer while a given time passes for a fast traveller.
  parameters:
    proper_time: {type: number, required: true, description: "The time measured by the traveller."}
    beta: {type: number, required: true, description: "The speed as a fraction of the speed of light."}
    time_unit: {enum: [microseconds, seconds, days, years], default: years, description: "The unit of both times."}
requests:
- query: "I spend 5 years on a ship at 0.8c. How long is that back home?"
  code: var_1 = relativity.dilated_time(proper_time=5.0, beta=0.8, time_unit="years")
- query: "Triplets part on their 30th birthday. Ada stays on Earth, Bo cruises at 60% of light speed and Cy at 99%. Each traveller turns up again after 12 years by his own watch. How long has Ada waited for each?"
  code: |-
    var_1 = relativity.dilated_time(proper_time=12.0, beta=0.6, time_unit="years")
    var_2 = relativity.dilated_time(proper_time=12.0, beta=0.99, time_unit="years")
- query: "What's the Schwarzschild radius of a black hole of 10 solar masses?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "muon lives 2.2 µs in its own frame, moving at .995c. lab lifetime?"
  code: var_1 = relativity.dilated_time(proper_time=2.2, beta=0.995, time_unit="microseconds")
- query: "Tabulate one second of ship time at 0.1, 0.5, 0.9 and 0.999 c."
  code: |-
    var_1 = relativity.dilated_time(proper_time=1.0, beta=0.1, time_unit="seconds")
    var_2 = relativity.dilated_time(proper_time=1.0, beta=0.5, time_unit="seconds")
    var_3 = relativity.dilated_time(proper_time=1.0, beta=0.9, time_unit="seconds")
    var_4 = relativity.dilated_time(proper_time=1.0, beta=0.999, time_unit="seconds")
- query: "How much energy is in 2 grams of matter?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My courier always flies at three quarters of c. One run takes her 40 days and another 3.5 years. How long do they seem to her dispatcher?"
  code: |-
    var_1 = relativity.dilated_time(proper_time=40.0, beta=0.75, time_unit="days")
    var_2 = relativity.dilated_time(proper_time=3.5, beta=0.75, time_unit="years")
- query: "A pilot at half light speed holds her breath for two minutes. How many seconds does mission control count?"
  code: var_1 = relativity.dilated_time(proper_time=120.0, beta=0.5, time_unit="seconds")
- query: "Outbound the crew log 200 days at 0.7c, homebound 150 days at 0.85c. Earth time for each leg?"
  code: |-
    var_1 = relativity.dilated_time(proper_time=200.0, beta=0.7, time_unit="days")
    var_2 = relativity.dilated_time(proper_time=150.0, beta=0.85, time_unit="days")
- query: "In which year did Einstein publish special relativity?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "At 97 percent of lightspeed, a fortnight's holiday on board lasts how many days for my boss?"
  code: var_1 = relativity.dilated_time(proper_time=14.0, beta=0.97, time_unit="days")
- query: "A neutron survives 880 s at rest. Observed lifetime at beta 0.3, and the same at 0.95."
  code: |-
    var_1 = relativity.dilated_time(proper_time=880.0, beta=0.3, time_unit="seconds")
    var_2 = relativity.dilated_time(proper_time=880.0, beta=0.95, time_unit="seconds")
