tools:
- name: green_lots
  description: "List unroasted coffee lots."
  read_only: true
  parameters:
    origin: {type: string, description: "Country"}
    process: {enum: [washed, natural, honey]}
    decaf: {type: boolean}
  returns: {type: array, items: {properties: {id: string, kg: number}}}
- name: roast_queue
  description: "Queue a roast."
  parameters:
    lot: {type: string, required: true}
    kg: {type: number, required: true}
    level: {enum: [light, medium, dark]}
    seconds: {type: integer, description: "Total roast time"}
- name: cupping_add
  description: "Put a lot on a tasting table."
  parameters:
    lot: {type: string, required: true}
    date: {type: string, format: date, required: true}
- name: cafe_find
  description: "Look up a wholesale customer."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Account, e.g. WH-12"}
- name: cafe_create
  description: "Open a wholesale account."
  parameters:
    name: {type: string, required: true}
    email: {type: string}
  returns: {type: string, description: "Account"}
- name: order_place
  description: "Place a wholesale order."
  parameters:
    account: {type: string, required: true}
    coffee: {type: string, required: true}
    bags: {type: integer, required: true}
    grind: {enum: [whole_bean, espresso, filter, french_press]}
    overnight: {type: boolean}
- name: standing_skip
  description: "Skip one regular delivery."
  parameters:
    account: {type: string, required: true}
    date: {type: string, format: date, required: true}
- name: standing_stop
  description: "End all regular deliveries."
  parameters:
    account: {type: string, required: true}
requests:
- query: "GL-4 12kg French roast, 13 min"
  code: |-
    var_1 = roast_queue(lot="GL-4", kg=12, level="dark", seconds=780)
- query: "Queue 12 kg of GL-4."
  code: |-
    var_1 = roast_queue(lot="GL-4", kg=12)
- query: "GL-19 is the one Paloma bought from that farm at 1,900 meters, and it scored 88 when it landed. It's getting dark out so make this the last one today: roast 15 kilos."
  code: |-
    var_1 = roast_queue(lot="GL-19", kg=15)
- query: "WH-3 20 Daybreak unground, next-day"
  code: |-
    var_1 = order_place(account="WH-3", coffee="Daybreak", bags=20, grind="whole_bean", overnight=True)
- query: "Send Little Owl Cafe ten bags of Daybreak."
  code: |-
    var_1 = cafe_find(name="Little Owl Cafe")
    var_2 = order_place(account=var_1, coffee="Daybreak", bags=10)
- query: "Marco at WH-8 says both his grinders died in the same week, after 9 years, so we'll have to grind for him. He wants 6 bags of Ironside for the espresso machine and 4 of Meadow for pour-over."
  code: |-
    var_1 = order_place(account="WH-8", coffee="Ironside", bags=6, grind="espresso")
    var_2 = order_place(account="WH-8", coffee="Meadow", bags=4, grind="filter")
- query: "Tram Stop is a new customer, so open an account with hello@example.com and send them a dozen bags of Meadow."
  code: |-
    var_1 = cafe_create(name="Tram Stop", email="hello@example.com")
    var_2 = order_place(account=var_1, coffee="Meadow", bags=12)
- query: "do we supply Tram Stop"
  code: |-
    var_1 = cafe_find(name="Tram Stop")
- query: "The importer, Henk, is flying in with 2 colleagues and I want to show off a bit. Put all the washed lots from Kenya on Thursday's tasting table."
  context: "Today is Monday 2026-04-27."
  code: |-
    var_1 = green_lots(origin="Kenya", process="washed")
    for loop_var in var_1:
        temp_1 = cupping_add(lot=loop_var.id, date="2026-04-30")
- query: "1kg light sample roast of each caffeine-free lot"
  code: |-
    var_1 = green_lots(decaf=True)
    for loop_var in var_1:
        temp_1 = roast_queue(lot=loop_var.id, kg=1, level="light")
- query: "For each lot from Brazil with under 10 kg left, roast all that remains."
  code: |-
    var_1 = green_lots(origin="Brazil")
    for loop_var in var_1:
        if loop_var.kg < 10:
            temp_1 = roast_queue(lot=loop_var.id, kg=loop_var.kg)
- query: "WH-15 closed Christmas Eve, no drop"
  context: "Today is Monday 2026-12-21."
  code: |-
    var_1 = standing_skip(account="WH-15", date="2026-12-24")
- query: "Bean There has gone over to a supplier who's 2 dollars a kilo cheaper, and didn't even ring, Paloma saw it on the chalkboard. Stop their deliveries altogether."
  code: |-
    var_1 = cafe_find(name="Bean There")
    var_2 = standing_stop(account=var_1)
- query: "Order some Ironside for WH-22."
  code: |-
    var_1 = ask_user(question="What is the number of bags?")
    var_2 = order_place(account="WH-22", coffee="Ironside", bags=var_1)
- query: "arabica futures today?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The machine at WH-5 is leaking from group 2 and they've a line of 15 out the door. Can you send a technician?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "dry-process Ethiopia"}
  - role: assistant
    content: |-
      var_1 = green_lots(origin="Ethiopia", process="natural")
  query: "same for Colombia"
  code: |-
    var_1 = green_lots(origin="Colombia", process="natural")
- messages:
  - {role: user, content: "What do we have from Peru?"}
  - role: assistant
    content: |-
      var_1 = green_lots(origin="Peru")
  query: "20 of that, medium"
  context: "Result of green_lots: [{\"id\": \"GL-31\", \"kg\": 240}]"
  code: |-
    var_1 = roast_queue(lot="GL-31", kg=20, level="medium")
- query: "Roast 5 kg of GL-7 light and another 5 kg medium."
  code: |-
    var_1 = roast_queue(lot="GL-7", kg=5, level="light")
    var_2 = roast_queue(lot="GL-7", kg=5, level="medium")
- query: "GL-40 has just come off the truck, 18 sacks and one of them torn. Roast 2 kilos for nine and a half minutes, and put the lot on the cupping table for tomorrow."
  context: "Today is Monday 2026-06-15."
  code: |-
    var_1 = roast_queue(lot="GL-40", kg=2, seconds=570)
    var_2 = cupping_add(lot="GL-40", date="2026-06-16")
- query: "Skip the delivery to Perch on the last day of this month."
  context: "Today is Wednesday 2026-09-09."
  code: |-
    var_1 = cafe_find(name="Perch")
    var_2 = standing_skip(account=var_1, date="2026-09-30")
- query: "Paloma is writing the spring newsletter for our 800 subscribers and wants a paragraph on Costa Rica. Which lots have we got from there?"
  code: |-
    var_1 = green_lots(origin="Costa Rica")
- query: "WH-30 3 Meadow cafetiere"
  code: |-
    var_1 = order_place(account="WH-30", coffee="Meadow", bags=3, grind="french_press")
- query: "I met a nice couple at booth 52 who are opening a place called Second Wind in the old bank, and they'll order once the floors are done. Just set them up with an account."
  code: |-
    var_1 = cafe_create(name="Second Wind")
