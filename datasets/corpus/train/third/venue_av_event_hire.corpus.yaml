tools:
- name: gig.find
  description: A job by the event's name.
  read_only: true
  parameters:
    event: {type: string, required: true}
  returns: {properties: {gig: string, venue_id: string, audience: integer}}
- name: gig.new
  parameters:
    event: {type: string, required: true}
    date: {type: string, format: date, required: true}
    outdoors: {type: boolean}
    audience: {type: integer}
  returns: {properties: {gig: string}}
- name: gig.kit
  description: The kit on a job.
  read_only: true
  parameters:
    gig: {type: string, required: true, description: Such as GG-14}
  returns: {type: array, items: {properties: {sku: string, qty: integer}}}
- name: venue.spec
  read_only: true
  parameters:
    venue_id: {type: string, required: true}
  returns: {properties: {amps: integer, has_lift: boolean}}
- name: kit.find
  description: A product by its everyday name.
  read_only: true
  parameters:
    words: {type: string, required: true}
  returns: {properties: {sku: string, free: integer}}
- name: kit.add
  description: Put our own stock on a job.
  parameters:
    gig: {type: string, required: true}
    sku: {type: string, required: true}
    qty: {type: integer, required: true}
- name: kit.subhire
  description: Rent kit in from another firm for a job.
  parameters:
    gig: {type: string, required: true}
    sku: {type: string, required: true}
    qty: {type: integer, required: true}
- name: kit.remove
  parameters:
    gig: {type: string, required: true}
    sku: {type: string, required: true}
- name: tech.find
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: integer, description: Technician number}
- name: tech.book
  parameters:
    gig: {type: string, required: true}
    tech: {type: integer, required: true}
    role: {enum: [hand, sound, lighting, video, rigger]}
- name: truck.book
  parameters:
    gig: {type: string, required: true}
    tail_lift: {type: boolean}
    leave_at: {type: string, format: time}
- name: quote.send
  parameters:
    gig: {type: string, required: true}
    to: {type: array, items: {type: string}, required: true}
    discount_pct: {type: integer}
    itemised: {type: boolean}
requests:
- query: "Dentists' Congress need a translation headset for each person attending"
  code: |-
    var_1 = gig.find(event="Dentists' Congress")
    var_2 = kit.find(words="translation headset")
    var_3 = kit.add(gig=var_1.gig, sku=var_2.sku, qty=var_1.audience)
- query: "GG-8 not having the HZ-200 after all"
  code: var_1 = kit.remove(gig="GG-8", sku="HZ-200")
- query: "GG-52 wants 16 uplighter units. Ours if we've enough, otherwise get all 16 in from outside."
  code: |-
    var_1 = kit.find(words="uplighter")
    if var_1.free >= 16:
        temp_1 = kit.add(gig="GG-52", sku=var_1.sku, qty=16)
    else:
        temp_2 = kit.subhire(gig="GG-52", sku=var_1.sku, qty=16)
- query: "how do I stop the lectern mic feeding back"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The council liked GG-19 so much last year, their 50th, that they want it all again. Open Lantern Parade for 7 November 2026, in the park, about two thousand watching, and give it exactly the same gear."
  code: |-
    var_1 = gig.new(event="Lantern Parade", date="2026-11-07", outdoors=True, audience=2000)
    var_2 = gig.kit(gig="GG-19")
    for loop_var in var_2:
        temp_1 = kit.add(gig=var_1.gig, sku=loop_var.sku, qty=loop_var.qty)
- query: "how much power is there where Tech Awards is being held?"
  code: |-
    var_1 = gig.find(event="Tech Awards")
    var_2 = venue.spec(venue_id=var_1.venue_id)
- messages:
  - {role: user, content: "4 SP-12 and 2 MX-1 on GG-3"}
  - role: assistant
    content: |-
      var_1 = kit.add(gig="GG-3", sku="SP-12", qty=4)
      var_2 = kit.add(gig="GG-3", sku="MX-1", qty=2)
  query: |-
    Result of kit.add: null
    Error in kit.add: we own no MX-1; it has to be rented in
  code: var_1 = kit.subhire(gig="GG-3", sku="MX-1", qty=2)
- query: "Yannick Tchoua on the mixing desk for Jazz at the Pumphouse"
  code: |-
    var_1 = tech.find(name="Yannick Tchoua")
    var_2 = gig.find(event="Jazz at the Pumphouse")
    var_3 = tech.book(gig=var_2.gig, tech=var_1, role="sound")
- query: "Price for GG-70 to events@example.org and m.o_hare@example.com, a tenth off, just the total with no breakdown"
  code: var_1 = quote.send(gig="GG-70", to=["events@example.org", "m.o_hare@example.com"], discount_pct=10, itemised=False)
- query: "GG-41 is short of some radio mic packs"
  code: |-
    var_1 = kit.find(words="radio mic")
    var_2 = ask_user(question="What is the quantity?")
    var_3 = kit.add(gig="GG-41", sku=var_1.sku, qty=var_2)
- query: "GG-26: 14 up in the roof hanging motors, 31 on cameras"
  code: |-
    var_1 = tech.book(gig="GG-26", tech=14, role="rigger")
    var_2 = tech.book(gig="GG-26", tech=31, role="video")
- query: "Has the client paid for GG-19?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "If the venue for Law Society Dinner has no lift, add tech 9 as a pair of hands"
  code: |-
    var_1 = gig.find(event="Law Society Dinner")
    var_2 = venue.spec(venue_id=var_1.venue_id)
    if not var_2.has_lift:
        temp_1 = tech.book(gig=var_1.gig, tech=9, role="hand")
- query: "wagon for GG-5 out of the yard at half five in the morning, needs the lift on the back"
  code: var_1 = truck.book(gig="GG-5", tail_lift=True, leave_at="05:30")
- messages:
  - {role: user, content: "any mirror ball in?"}
  - {role: assistant, content: 'var_1 = kit.find(words="mirror ball")'}
  context: 'Result of kit.find: {"sku": "MB-50", "free": 3}'
  query: "GG-90 needs five. all ours and hire in the rest"
  code: |-
    var_1 = kit.add(gig="GG-90", sku="MB-50", qty=3)
    var_2 = kit.subhire(gig="GG-90", sku="MB-50", qty=2)
- query: "Harvest Ball has gone acoustic, strip all the gear off it"
  code: |-
    var_1 = gig.find(event="Harvest Ball")
    var_2 = gig.kit(gig=var_1.gig)
    for loop_var in var_2:
        temp_1 = kit.remove(gig=var_1.gig, sku=loop_var.sku)
- query: "new enquiry, Alumni Gala, indoors"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = gig.new(event="Alumni Gala", date=var_1, outdoors=False)
- query: "what are we taking to Poetry Slam"
  code: |-
    var_1 = gig.find(event="Poetry Slam")
    var_2 = gig.kit(gig=var_1.gig)
- query: "two dozen CB-10 for GG-33 from our shelves"
  code: var_1 = kit.add(gig="GG-33", sku="CB-10", qty=24)
- query: "Take tech 14 off GG-26"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "throw every last festoon we have at GG-61"
  code: |-
    var_1 = kit.find(words="festoon")
    var_2 = kit.add(gig="GG-61", sku=var_1.sku, qty=var_1.free)
- messages:
  - {role: user, content: "quote GG-2 to kim@example.net"}
  - {role: assistant, content: 'var_1 = quote.send(gig="GG-2", to=["kim@example.net"])'}
  query: "she wants it again line by line"
  code: var_1 = quote.send(gig="GG-2", to=["kim@example.net"], itemised=True)
- query: "Robot Expo is a three-truck job"
  code: |-
    var_1 = gig.find(event="Robot Expo")
    for loop_var in range(3):
        temp_1 = truck.book(gig=var_1.gig)
- query: "does VN-17 have an elevator"
  code: var_1 = venue.spec(venue_id="VN-17")
