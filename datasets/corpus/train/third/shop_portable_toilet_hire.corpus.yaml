tools:
- name: find-site
  description: A customer's site by its name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {site_id: string}}
- name: open-site
  description: Set up a site that we have not served before.
  parameters:
    name: {type: string, required: true}
    directions: {type: string}
    soft_ground: {type: boolean}
  returns: {type: string, description: The site ID}
- name: cabins-on-site
  read_only: true
  parameters:
    site: {type: string, required: true, description: Site ID}
  returns: {type: array, items: {properties: {cabin: integer, days_since_service: integer}}}
- name: drop-off
  description: Deliver cabins to a site.
  parameters:
    site: {type: string, required: true, description: Site ID}
    count: {type: integer, required: true}
    model: {enum: [standard, accessible, urinal, shower, luxury]}
    on_date: {type: string, format: date}
    hire_days: {type: integer}
    hot_water: {type: boolean}
    lit: {type: boolean}
- name: pump-out
  description: Empty and restock a cabin where it stands.
  parameters:
    cabin: {type: integer, required: true}
    urgent: {type: boolean}
- name: off-hire
  description: Fetch a cabin back to the yard and stop charging.
  parameters:
    cabin: {type: integer, required: true}
    on_date: {type: string, format: date}
- name: report-incident
  parameters:
    cabin: {type: integer, required: true}
    what: {enum: [graffiti, tipped, burnt, stolen], required: true}
- name: how-many-needed
  description: The recommended number of cabins for an event.
  read_only: true
  parameters:
    people: {type: integer, required: true}
    hours: {type: number, required: true}
    alcohol: {type: boolean}
  returns: {type: integer}
requests:
- query: "417 is full to the brim, can't wait"
  code: var_1 = pump-out(cabin=417, urgent=True)
- query: "Site S-90 have a new labourer starting who uses a wheelchair, making 23 on the job. They need one cabin that he can get into, from Monday for eight weeks. They work after dark so it needs a light, but cold water is all they'll pay for."
  context: "Today is Thursday 2025-11-06."
  code: var_1 = drop-off(site="S-90", count=1, model="accessible", on_date="2025-11-10", hire_days=56, hot_water=False, lit=True)
- query: "Canal Wharf have finished building, bring everything home"
  code: |-
    var_1 = find-site(name="Canal Wharf")
    var_2 = cabins-on-site(site=var_1.site_id)
    for loop_var in var_2:
        temp_1 = off-hire(cabin=loop_var.cabin)
- query: "wind's had 88 over on its side, and 91 has vanished"
  code: |-
    var_1 = report-incident(cabin=88, what="tipped")
    var_2 = report-incident(cabin=91, what="stolen")
- query: "they also want 40 metres of fencing"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Send S-14 as many as they'll need for 600 people over 5 hours with a beer tent"
  code: |-
    var_1 = how-many-needed(people=600, hours=5.0, alcohol=True)
    var_2 = drop-off(site="S-14", count=var_1)
- query: "S-33 want some showers"
  code: |-
    var_1 = ask_user(question="What is the number of cabins?")
    var_2 = drop-off(site="S-33", count=var_1, model="shower")
- query: "they're done with 205 as of tomorrow"
  context: "Today is Sunday 2024-06-30."
  code: var_1 = off-hire(cabin=205, on_date="2024-07-01")
- messages:
  - {role: user, content: "New site Oakfest, 30 luxury"}
  - role: assistant
    content: |-
      var_1 = open-site(name="Oakfest")
      var_2 = drop-off(site=var_1, count=30, model="luxury")
  query: |-
    Result of open-site: "S-161"
    Error in drop-off: only 18 luxury cabins are in the yard
  code: var_1 = drop-off(site="S-161", count=18, model="luxury")
- query: "what have we got out at Northern Bypass"
  code: |-
    var_1 = find-site(name="Northern Bypass")
    var_2 = cabins-on-site(site=var_1.site_id)
- query: "church fete, 250 folk, three and a half hours, tea only. how many?"
  code: var_1 = how-many-needed(people=250, hours=3.5, alcohol=False)
- query: "anything at S-6 that's gone more than a week needs emptying"
  code: |-
    var_1 = cabins-on-site(site="S-6")
    for loop_var in var_1:
        if loop_var.days_since_service > 7:
            temp_1 = pump-out(cabin=loop_var.cabin)
- query: "track where stolen cabin 91 is now"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First time customer, Heron Farm Fair. Directions are \"second gate after the ford\" and the field's a bog. Half a dozen cabins."
  code: |-
    var_1 = open-site(name="Heron Farm Fair", directions="second gate after the ford", soft_ground=True)
    var_2 = drop-off(site=var_1, count=6)
- query: "what have we got out at S-72"
  code: var_1 = cabins-on-site(site="S-72")
- messages:
  - {role: user, content: "cabins at S-48"}
  - {role: assistant, content: var_1 = cabins-on-site(site="S-48")}
  context: 'Result of cabins-on-site: [{"cabin": 310, "days_since_service": 2}, {"cabin": 322, "days_since_service": 12}]'
  query: "do the one that's been left longest, no great rush"
  code: var_1 = pump-out(cabin=322, urgent=False)
- query: "S-25 on 2026-07-18: ten ordinary ones and two of the posh ones"
  code: |-
    var_1 = drop-off(site="S-25", count=10, model="standard", on_date="2026-07-18")
    var_2 = drop-off(site="S-25", count=2, model="luxury", on_date="2026-07-18")
- query: "how many for a crowd of 1200"
  code: |-
    var_1 = ask_user(question="What is the length of the event in hours?")
    var_2 = how-many-needed(people=1200, hours=var_1)
- query: "kids set fire to 150 last night, log it and fetch what's left"
  code: |-
    var_1 = report-incident(cabin=150, what="burnt")
    var_2 = off-hire(cabin=150)
- query: "S-11 are meant to have four. If they've fewer, send the difference."
  code: |-
    var_1 = cabins-on-site(site="S-11")
    if len(var_1) < 4:
        temp_1 = drop-off(site="S-11", count=4 - len(var_1))
- query: "what's the weekly rate for a luxury"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "two more for our lot at Quarry Lane School"
  code: |-
    var_1 = find-site(name="Quarry Lane School")
    var_2 = drop-off(site=var_1.site_id, count=2)
- messages:
  - {role: user, content: "someone's sprayed their tag all over 64"}
  - {role: assistant, content: 'var_1 = report-incident(cabin=64, what="graffiti")'}
  query: "65 too"
  code: var_1 = report-incident(cabin=65, what="graffiti")
- query: "out of paper and stinking, 233"
  code: var_1 = pump-out(cabin=233)
