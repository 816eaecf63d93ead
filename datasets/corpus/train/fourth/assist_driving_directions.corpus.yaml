tools:
- name: GetDirections
  description: "Returns a route with its distance and travel time."
  parameters:
    origin: {type: string, required: true, description: "Starting place or address."}
    destination: {type: string, required: true, description: "Ending place or address."}
    mode: {type: string, enum: ["driving", "walking", "cycling", "transit"], description: "How to travel."}
    avoid: {type: array, items: {type: string, enum: ["tolls", "highways", "ferries"]}, description: "Things to avoid."}
    units: {type: string, enum: ["miles", "km"], description: "Distance units."}
requests:
- query: "Directions from Akron to Erie."
  code: |-
    var_1 = GetDirections(origin="Akron", destination="Erie")
- query: "How long does it take to walk from Union Square to Battery Park?"
  code: |-
    var_1 = GetDirections(origin="Union Square", destination="Battery Park", mode="walking")
- query: "I need to get to 418 Alder Street from Midway Airport by public transportation."
  code: |-
    var_1 = GetDirections(origin="Midway Airport", destination="418 Alder Street", mode="transit")
- query: "How far is Calgary from Banff in kilometers?"
  code: |-
    var_1 = GetDirections(origin="Banff", destination="Calgary", units="km")
- query: "My daughter just got her permit and is nervous. Find a driving route from Plano to Denton that stays off highways and toll roads."
  code: |-
    var_1 = GetDirections(origin="Plano", destination="Denton", mode="driving", avoid=["highways", "tolls"])
- query: "What's the best way to bike from Davis to Sacramento?"
  code: |-
    var_1 = GetDirections(origin="Davis", destination="Sacramento", mode="cycling")
- query: "Route me from Seattle to Bremerton with no ferries, please."
  code: |-
    var_1 = GetDirections(origin="Seattle", destination="Bremerton", avoid=["ferries"])
- query: "Compare walking, cycling and transit from Fenway Park to South Station."
  code: |-
    var_1 = GetDirections(origin="Fenway Park", destination="South Station", mode="walking")
    var_2 = GetDirections(origin="Fenway Park", destination="South Station", mode="cycling")
    var_3 = GetDirections(origin="Fenway Park", destination="South Station", mode="transit")
- query: "Get directions from Memphis to Jackson and then from Jackson to Mobile."
  code: |-
    var_1 = GetDirections(origin="Memphis", destination="Jackson")
    var_2 = GetDirections(origin="Jackson", destination="Mobile")
- query: "How many miles is it from Fresno to Modesto, and from Fresno to Visalia?"
  code: |-
    var_1 = GetDirections(origin="Fresno", destination="Modesto", units="miles")
    var_2 = GetDirections(origin="Fresno", destination="Visalia", units="miles")
- query: "I want a toll-free route from Newark to Trenton, plus walking directions from City Hall to Mill Hill Park."
  code: |-
    var_1 = GetDirections(origin="Newark", destination="Trenton", avoid=["tolls"])
    var_2 = GetDirections(origin="City Hall", destination="Mill Hill Park", mode="walking")
- query: "Please add $20 to my toll pass."
  code: "#Unanswerable_Invalid_Query_Error"
