tools:
- name: product-search
  description: Best match first.
  read_only: true
  parameters:
    term: {type: string, required: true}
    organic: {type: boolean}
    on_offer: {type: boolean}
    sort: {enum: [relevance, price_asc, unit_price], default: relevance}
  returns: {properties: {hits: {type: array, items: {properties: {sku: string, price: number, in_stock: boolean}}}}}
- name: trolley-add-units
  description: Add something that is sold by the piece or pack.
  parameters:
    sku: {type: string, required: true}
    count: {type: integer, default: 1}
    allow_swap: {type: boolean, description: The picker may substitute}
- name: trolley-add-weighed
  description: Add something loose that is sold by weight.
  parameters:
    sku: {type: string, required: true}
    grams: {type: integer, required: true}
- name: trolley-drop
  parameters:
    sku: {type: string, required: true}
- name: usuals
  description: What the shopper buys regularly.
  read_only: true
  parameters:
    aisle: {enum: [produce, dairy, bakery, frozen, household, baby]}
  returns: {type: array, items: {properties: {sku: string, usual_count: integer, on_offer: boolean}}}
- name: slots-list
  description: Free van slots on a day, earliest first.
  read_only: true
  parameters:
    day: {type: string, format: date, required: true}
    part: {enum: [morning, afternoon, evening]}
  returns: {type: array, items: {properties: {slot: string, fee: number}}}
- name: slots-hold
  parameters:
    slot: {type: string, required: true}
    driver_note: {type: string}
- name: points-balance
  read_only: true
  returns: {type: integer}
- name: points-spend
  description: Put loyalty points towards this shop.
  parameters:
    points: {type: integer, required: true}
requests:
- query: "we're out of oat milk, add some"
  code: |-
    var_1 = product-search(term="oat milk")
    var_2 = trolley-add-units(sku=var_1.hits[0].sku)
- query: "kilo and a half of 30418"
  code: var_1 = trolley-add-weighed(sku="30418", grams=1500)
- query: "half a dozen of 77120, and if they're out i dont want anything else instead"
  code: var_1 = trolley-add-units(sku="77120", count=6, allow_swap=False)
- query: "what time does the big store shut on sundays"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I've had about 3 hours of sleep and I can't remember what we need for the baby, so let's not try to be clever. Just put in all the things I normally get from that aisle, in the amounts I normally get."
  code: |-
    var_1 = usuals(aisle="baby")
    for loop_var in var_1:
        temp_1 = trolley-add-units(sku=loop_var.sku, count=loop_var.usual_count)
- query: "use up all my points"
  code: |-
    var_1 = points-balance()
    var_2 = points-spend(points=var_1)
- query: "any deals on coffee? or dishwasher tablets"
  code: |-
    var_1 = product-search(term="coffee", on_offer=True)
    var_2 = product-search(term="dishwasher tablets", on_offer=True)
- query: "can a van come thursday evening"
  context: "Today is Sunday 2027-01-17."
  code: var_1 = slots-list(day="2027-01-21", part="evening")
- messages:
  - {role: user, content: "add some of the loose 40990"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the weight in grams?\")\nvar_2 = trolley-add-weighed(sku=\"40990\", grams=var_1)"}
  query: "quarter kilo"
  code: var_1 = trolley-add-weighed(sku="40990", grams=250)
- query: "I have to leave for work at 11 tomorrow, so book me the very first van of the day. We've moved since last time and people keep missing the house, so tell the driver \"green door behind the chapel\"."
  context: "Today is Monday 2024-09-30."
  code: |-
    var_1 = slots-list(day="2024-10-01")
    var_2 = slots-hold(slot=var_1[0].slot, driver_note="green door behind the chapel")
- query: "the yoghurts u delivered were out of date, refund pls"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "dont need 1184 or 9023 after all"
  code: |-
    var_1 = trolley-drop(sku="1184")
    var_2 = trolley-drop(sku="9023")
- query: "whichever of my regulars are on special, one of each"
  code: |-
    var_1 = usuals()
    for loop_var in var_1:
        if loop_var.on_offer:
            temp_1 = trolley-add-units(sku=loop_var.sku, count=1)
- query: "Bio-Eier suchen, billigste zuerst"
  code: var_1 = product-search(term="Eier", organic=True, sort="price_asc")
- query: "put a few of my points towards this"
  code: |-
    var_1 = ask_user(question="What is the number of points?")
    var_2 = points-spend(points=var_1)
- query: "800g loose carrots"
  code: |-
    var_1 = product-search(term="loose carrots")
    var_2 = trolley-add-weighed(sku=var_1.hits[0].sku, grams=800)
- query: "We're 14 for the barbecue and I reckon on 200 grams of the loose sausages each, that's item 55102. Put in the right amount of those, and also four packs of 20871 for the rolls."
  code: |-
    var_1 = trolley-add-weighed(sku="55102", grams=2800)
    var_2 = trolley-add-units(sku="20871", count=4)
- query: "what do i normally get from the freezer section"
  code: var_1 = usuals(aisle="frozen")
- query: "if ive hit 1000 points spend 500 of em"
  code: |-
    var_1 = points-balance()
    if var_1 >= 1000:
        temp_1 = points-spend(points=500)
- query: "three of the cheapest tinned tomatoes"
  code: |-
    var_1 = product-search(term="tinned tomatoes", sort="price_asc")
    var_2 = trolley-add-units(sku=var_1.hits[0].sku, count=3)
- query: "how long does cooked chicken keep in the fridge"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "grab slot SL-1908"
  context: "Today is Friday 2028-02-04."
  code: var_1 = slots-hold(slot="SL-1908")
- messages:
  - {role: user, content: "slots on 2025-12-22"}
  - {role: assistant, content: 'var_1 = slots-list(day="2025-12-22")'}
  context: 'Result of slots-list: [{"slot": "SL-07", "fee": 6.5}, {"slot": "SL-14", "fee": 4.0}, {"slot": "SL-21", "fee": 0.0}]'
  query: "the free one obviously"
  code: var_1 = slots-hold(slot="SL-21")
- query: "All the packs are different sizes, 4 rolls here and 9 there and 24 somewhere else, and I can never work out which is really the better buy. Show me toilet paper ordered by what it costs per roll."
  code: var_1 = product-search(term="toilet paper", sort="unit_price")
