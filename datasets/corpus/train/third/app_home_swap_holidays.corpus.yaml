tools:
- name: me
  description: The signed-in member.
  read_only: true
  returns: {properties: {home_id: string, points: integer}}
- name: homes.search
  description: Homes open to a swap, best rated first.
  read_only: true
  parameters:
    near: {type: string, required: true, description: "\"City, Country\", e.g. \"Ghent, Belgium\""}
    filter.beds: {type: integer}
    filter.type: {enum: [house, flat, cabin, boat]}
    filter.pets: {type: boolean, description: Guests may bring animals}
    filter.step_free: {type: boolean}
    filter.max_points: {type: integer, description: Per night}
  returns: {type: array, items: {properties: {home_id: string, host_id: string, points: integer}}}
- name: homes.get
  read_only: true
  parameters:
    home_id: {type: string, required: true}
  returns: {properties: {host_id: string, points: integer, has_cot: boolean}}
- name: homes.reprice
  description: Set the points charged per night.
  parameters:
    home_id: {type: string, required: true}
    points: {type: integer, required: true}
- name: homes.favourite
  parameters:
    home_id: {type: string, required: true}
- name: stays.ask
  description: Apply to stay in somebody's home.
  parameters:
    home_id: {type: string, required: true}
    arrive: {type: string, format: date, required: true}
    nights: {type: integer, required: true}
    party: {type: object, description: Counts of adults and children, properties: {adults: {type: integer}, children: {type: integer}}}
- name: stays.incoming
  description: Applications waiting for a home.
  read_only: true
  parameters:
    home_id: {type: string, required: true}
  returns: {type: array, items: {properties: {stay_id: string, nights: integer, verified: boolean}}}
- name: stays.decide
  parameters:
    stay_id: {type: string, required: true}
    accept: {type: boolean, required: true}
- name: hosts.message
  parameters:
    host_id: {type: string, required: true, description: Like U-50}
    text: {type: string, required: true}
requests:
- query: "who wants to come to ours?"
  code: |-
    var_1 = me()
    var_2 = stays.incoming(home_id=var_1.home_id)
- query: "We're taking my mother, who is 84 and uses a wheelchair, to Copenhagen, so no stairs anywhere. An apartment with 3 beds would be ideal, the spaniel is coming too, and we can't stretch past 180 points a night. What is there?"
  code: var_1 = homes.search(near="Copenhagen, Denmark", filter.beds=3, filter.type="flat", filter.pets=True, filter.step_free=True, filter.max_points=180)
- query: "ask whoever owns H-772 \"Is the street noisy at night?\""
  code: |-
    var_1 = homes.get(home_id="H-772")
    var_2 = hosts.message(host_id=var_1.host_id, text="Is the street noisy at night?")
- query: "find flights to Lisbon for those dates"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "H-19, a fortnight from 2 Aug 2026, me, my wife and the three kids"
  code: |-
    var_1 = stays.ask(home_id="H-19", arrive="2026-08-02", nights=14, party={"adults": 2, "children": 3})
- query: "turn away all applicants for my place who aren't verified"
  context: "Today is Monday 2024-04-08. The user's home is H-401."
  code: |-
    var_1 = stays.incoming(home_id="H-401")
    for loop_var in var_1:
        if not loop_var.verified:
            temp_1 = stays.decide(stay_id=loop_var.stay_id, accept=False)
- query: "ST-5 welcome, ST-6 sorry but no"
  code: |-
    var_1 = stays.decide(stay_id="ST-5", accept=True)
    var_2 = stays.decide(stay_id="ST-6", accept=False)
- query: "we'd like H-88 for five nights"
  code: |-
    var_1 = ask_user(question="What is the arrival date?")
    var_2 = stays.ask(home_id="H-88", arrive=var_1, nights=5)
- query: "New kitchen's in, so my home should cost 25 more a night"
  code: |-
    var_1 = me()
    var_2 = homes.get(home_id=var_1.home_id)
    var_3 = homes.reprice(home_id=var_1.home_id, points=var_2.points + 25)
- messages:
  - {role: user, content: "heart H-230 and apply for 2 nights from 2025-05-16"}
  - role: assistant
    content: |-
      var_1 = homes.favourite(home_id="H-230")
      var_2 = stays.ask(home_id="H-230", arrive="2025-05-16", nights=2)
  query: |-
    Result of homes.favourite: null
    Error in stays.ask: this host takes 3 nights or more
  code: var_1 = stays.ask(home_id="H-230", arrive="2025-05-16", nights=3)
- query: "save the top three floating homes in Amsterdam"
  code: |-
    var_1 = homes.search(near="Amsterdam, Netherlands", filter.type="boat")
    for loop_var in var_1[0:3]:
        temp_1 = homes.favourite(home_id=loop_var.home_id)
- query: "the last guests broke our blender, claim it on the insurance"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "U-314: \"Keys are with the baker next door\""
  code: var_1 = hosts.message(host_id="U-314", text="Keys are with the baker next door")
- query: "Kyoto or Seoul, any kind of place, 2 beds"
  code: |-
    var_1 = homes.search(near="Kyoto, Japan", filter.beds=2)
    var_2 = homes.search(near="Seoul, South Korea", filter.beds=2)
- query: "The baby will be 7 months by then and we are not lugging the travel cot on the train again. Apply for H-615 for a week from 10 October 2027 if it has one. If it doesn't, write to the host \"Could you borrow a cot for us?\""
  code: |-
    var_1 = homes.get(home_id="H-615")
    if var_1.has_cot:
        temp_1 = stays.ask(home_id="H-615", arrive="2027-10-10", nights=7)
    else:
        temp_2 = hosts.message(host_id=var_1.host_id, text="Could you borrow a cot for us?")
- messages:
  - {role: user, content: "cabins near Bergen"}
  - {role: assistant, content: 'var_1 = homes.search(near="Bergen, Norway", filter.type="cabin")'}
  context: 'Result of homes.search: [{"home_id": "H-50", "host_id": "U-8", "points": 210}, {"home_id": "H-57", "host_id": "U-93", "points": 95}]'
  query: "ask the cheaper one's owner \"Is there running water?\""
  code: var_1 = hosts.message(host_id="U-93", text="Is there running water?")
- query: "how many points have I saved up"
  code: var_1 = me()
- query: "best rated place in Edinburgh, from tomorrow, 4 nights, go for it"
  context: "Today is Wednesday 2025-12-31."
  code: |-
    var_1 = homes.search(near="Edinburgh, United Kingdom")
    var_2 = stays.ask(home_id=var_1[0].home_id, arrive="2026-01-01", nights=4)
- query: "change what my home costs per night"
  code: |-
    var_1 = me()
    var_2 = ask_user(question="What is the number of points per night?")
    var_3 = homes.reprice(home_id=var_1.home_id, points=var_2)
- query: "leave five stars for the people we stayed with in Graz"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "H-401 at 140 from now on"
  code: var_1 = homes.reprice(home_id="H-401", points=140)
- query: "love H-3 and H-12, keep them for later"
  code: |-
    var_1 = homes.favourite(home_id="H-3")
    var_2 = homes.favourite(home_id="H-12")
- messages:
  - {role: user, content: "dog friendly houses in Dublin"}
  - {role: assistant, content: 'var_1 = homes.search(near="Dublin, Ireland", filter.type="house", filter.pets=True)'}
  query: "try Cork"
  code: var_1 = homes.search(near="Cork, Ireland", filter.type="house", filter.pets=True)
- query: "tell me more about H-906"
  code: var_1 = homes.get(home_id="H-906")
