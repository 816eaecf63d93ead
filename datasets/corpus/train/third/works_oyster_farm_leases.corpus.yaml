tools:
- name: list_lines
  description: Returns a list of the IDs of the longlines on a lease.
  read_only: true
  parameters:
    lease: {type: string, required: true}
    size: {enum: [seed, juvenile, market]}
- name: lease_is_open
  description: Returns true if the health authority allows harvesting on a lease today.
  read_only: true
  parameters:
    lease: {type: string, required: true}
- name: flip_baskets
  description: Turn a line's baskets up into the air to dry off weed and barnacles.
  parameters:
    line: {type: string, required: true}
    hours: {type: integer}
- name: sink_line
  description: Lower a line to the seabed to ride out storms or ice.
  parameters:
    line: {type: string, required: true}
- name: harvest
  description: Lands oysters and returns the batch code.
  parameters:
    line: {type: string, required: true}
    count: {type: integer, required: true, description: Single oysters}
    iced: {type: boolean}
    landed_at: {type: string, format: time}
    boat: {type: string}
- name: purify
  description: Hold a batch in the clean-water tanks.
  parameters:
    batch: {type: string, required: true}
    hours: {type: integer, default: 42}
- name: find_buyer
  description: Returns a buyer's ID.
  read_only: true
  parameters:
    business_name: {type: string, required: true}
- name: sell_batch
  parameters:
    batch: {type: string, required: true}
    buyer_id: {type: string, required: true}
    cents_each: {type: integer}
requests:
- query: "LN-8 is getting weedy, give it a day in the sun"
  code: var_1 = flip_baskets(line="LN-8", hours=24)
- query: "We got back to the slip in the Curlew at twenty past two this afternoon, a bit late because the tide was 30 cm lower than the table said. We took fifty dozen off LN-21 and they went onto ice as soon as they were aboard."
  code: var_1 = harvest(line="LN-21", count=600, iced=True, landed_at="14:20", boat="Curlew")
- query: "hurricane's coming, everything on Tern Flats to the bottom"
  code: |-
    var_1 = list_lines(lease="Tern Flats")
    for loop_var in var_1:
        temp_1 = sink_line(line=loop_var)
- query: "OB-114 goes to L'Écailler du Port at $1.10 apiece"
  code: |-
    var_1 = find_buyer(business_name="L'Écailler du Port")
    var_2 = sell_batch(batch="OB-114", buyer_id=var_1, cents_each=110)
- query: "when's low water tomorrow"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "can we pick at Mill Creek today? and Goose Point?"
  code: |-
    var_1 = lease_is_open(lease="Mill Creek")
    var_2 = lease_is_open(lease="Goose Point")
- query: "900 off LN-3, then two days in the tanks"
  code: |-
    var_1 = harvest(line="LN-3", count=900)
    var_2 = purify(batch=var_1, hours=48)
- messages:
  - {role: user, content: "land 240 from LN-5 and purify for 12 hours"}
  - {role: assistant, content: "var_1 = harvest(line=\"LN-5\", count=240)\nvar_2 = purify(batch=var_1, hours=12)"}
  query: |-
    Result of harvest: "OB-309"
    Error in purify: the legal minimum is 42 hours
  code: var_1 = purify(batch="OB-309", hours=42)
- query: "took some off LN-40, no ice"
  code: |-
    var_1 = ask_user(question="What is the number of oysters?")
    var_2 = harvest(line="LN-40", count=var_1, iced=False)
- query: "We had 40 mm of rain on Sunday and I don't know whether the authority has lifted the closure on Heron Bay. I'd like to land 1500 from LN-17, which is out there, but only if it's allowed."
  code: |-
    var_1 = lease_is_open(lease="Heron Bay")
    if var_1:
        temp_1 = harvest(line="LN-17", count=1500)
- query: "which lines at Long Spit are big enough to sell"
  code: var_1 = list_lines(lease="Long Spit", size="market")
- query: "bring LN-2 back up off the bottom"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "OB-70 → by_12, 85c"
  code: var_1 = sell_batch(batch="OB-70", buyer_id="by_12", cents_each=85)
- query: "LN-11 up to dry, LN-12 down before the freeze"
  code: |-
    var_1 = flip_baskets(line="LN-11")
    var_2 = sink_line(line="LN-12")
- messages:
  - {role: user, content: "harvest 360 from LN-30"}
  - {role: assistant, content: 'var_1 = harvest(line="LN-30", count=360)'}
  context: 'Result of harvest: "OB-512"'
  query: "those are for The Salt Shed"
  code: |-
    var_1 = find_buyer(business_name="The Salt Shed")
    var_2 = sell_batch(batch="OB-512", buyer_id=var_1)
- query: "The tiny ones we bought from the hatchery 3 weeks ago are getting smothered in sea squirts at North Cove. They can't stand long out of the water, so air all the lines of those for just six hours."
  code: |-
    var_1 = list_lines(lease="North Cove", size="seed")
    for loop_var in var_1:
        temp_1 = flip_baskets(line=loop_var, hours=6)
- query: "Kaito Sushi will take a batch"
  code: |-
    var_1 = find_buyer(business_name="Kaito Sushi")
    var_2 = ask_user(question="What is the batch code?")
    var_3 = sell_batch(batch=var_2, buyer_id=var_1)
- query: "OB-9 into the tanks"
  code: var_1 = purify(batch="OB-9")
- query: "Marisquería Lúa have a party of 80 coming in and have rung in a panic. Land twenty dozen from the first market-size line on West Bar and put the batch down as sold to them."
  code: |-
    var_1 = list_lines(lease="West Bar", size="market")
    var_2 = harvest(line=var_1[0], count=240)
    var_3 = find_buyer(business_name="Marisquería Lúa")
    var_4 = sell_batch(batch=var_2, buyer_id=var_3)
- query: "what's the salinity at Mill Creek"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Petrel brought in 400 from LN-6 and 550 from LN-7"
  code: |-
    var_1 = harvest(line="LN-6", count=400, boat="Petrel")
    var_2 = harvest(line="LN-7", count=550, boat="Petrel")
- messages:
  - {role: user, content: "flip LN-50 for 18 hours"}
  - {role: assistant, content: 'var_1 = flip_baskets(line="LN-50", hours=18)'}
  query: "51 also, but only 8"
  code: var_1 = flip_baskets(line="LN-51", hours=8)
- query: "what gear have we got out on Eel Gut, all sizes"
  context: "Today is Friday 2024-08-16."
  code: var_1 = list_lines(lease="Eel Gut")
- query: "is the ban still on at Ria Pequena"
  code: var_1 = lease_is_open(lease="Ria Pequena")
