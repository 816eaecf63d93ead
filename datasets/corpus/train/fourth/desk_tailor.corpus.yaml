tools:
- name: customer_by_phone
  description: "Find a customer from a phone number."
  parameters:
    phone: {type: string, required: true, description: "With country code and no spaces, e.g. +15550100123"}
  returns: {type: string, description: "Customer ID, e.g. CU-9"}
- name: customer_new
  description: "Add a customer."
  parameters:
    name: {type: string, required: true}
    phone: {type: string, required: true, description: "e.g. +15550100123"}
  returns: {type: string, description: "Customer ID"}
- name: alteration_add
  description: "Take in a garment for work."
  parameters:
    customer_id: {type: string, required: true}
    garment: {type: string, required: true}
    work: {enum: [shorten, lengthen, take_in, let_out, repair], required: true}
    mm: {type: integer, description: "Amount of change"}
    same_day: {type: boolean}
- name: alterations
  description: "List open alterations."
  parameters:
    customer_id: {type: string}
    due: {type: string, format: date}
    sewer: {type: string, description: "First name"}
  returns: {type: array, items: {properties: {id: string, finished: boolean}}}
- name: alteration_reassign
  description: "Pass work to another sewer."
  parameters:
    alteration_id: {type: string, required: true}
    sewer: {type: string, required: true, description: "First name"}
- name: alteration_redate
  description: "Change the due date."
  parameters:
    alteration_id: {type: string, required: true}
    due: {type: string, format: date, required: true}
- name: alteration_scrap
  description: "Remove an alteration from the books."
  parameters:
    alteration_id: {type: string, required: true}
- name: measurement_save
  description: "Save a body measurement."
  parameters:
    customer_id: {type: string, required: true}
    part: {enum: [chest, waist, inseam, neck], required: true}
    cm: {type: number, required: true}
requests:
- query: "CU-14 trousers up 3cm, needs them tonight"
  code: |-
    var_1 = alteration_add(customer_id="CU-14", garment="trousers", work="shorten", mm=30, same_day=True)
- query: "The trousers for CU-14 are too long, so write them up."
  code: |-
    var_1 = alteration_add(customer_id="CU-14", garment="trousers", work="shorten")
- query: "The gentleman on 1 (555) 016-3302 has lost 20 pounds since his daughter's graduation and is delighted about it. His blazer hangs off him now and needs to be made narrower."
  code: |-
    var_1 = customer_by_phone(phone="+15550163302")
    var_2 = alteration_add(customer_id=var_1, garment="blazer", work="take_in")
- query: "CU-80 skirt too tight, coat lining torn"
  code: |-
    var_1 = alteration_add(customer_id="CU-80", garment="skirt", work="let_out")
    var_2 = alteration_add(customer_id="CU-80", garment="coat", work="repair")
- query: "Whose number is +1 555 017 4410?"
  code: |-
    var_1 = customer_by_phone(phone="+15550174410")
- query: "first visit: Ola Berg +1 555 017 4410"
  code: |-
    var_1 = customer_new(name="Ola Berg", phone="+15550174410")
- query: "Please add Simon Achebe as a customer."
  code: |-
    var_1 = ask_user(question="What is the phone number?")
    var_2 = customer_new(name="Simon Achebe", phone=var_1)
- query: "Yusuf's wife went into labor at 5 this morning, 2 weeks early, so we won't be seeing him. Whatever he has due tomorrow needs to go to Carla."
  context: "Today is Thursday 2026-05-14."
  code: |-
    var_1 = alterations(due="2026-05-15", sewer="Yusuf")
    for loop_var in var_1:
        temp_1 = alteration_reassign(alteration_id=loop_var.id, sewer="Carla")
- query: "CU-22 away, push all his stuff to month end"
  context: "Today is Wednesday 2026-06-10."
  code: |-
    var_1 = alterations(customer_id="CU-22")
    for loop_var in var_1:
        temp_1 = alteration_redate(alteration_id=loop_var.id, due="2026-06-30")
- query: "Move whatever is due today and still unfinished to Wednesday."
  context: "Today is Monday 2026-03-02."
  code: |-
    var_1 = alterations(due="2026-03-02")
    for loop_var in var_1:
        if not loop_var.finished:
            temp_1 = alteration_redate(alteration_id=loop_var.id, due="2026-03-04")
- query: "The lady with A-310 rang, the gala's been put off because of the flood and she doesn't need the gown on the 6th any more. She still wants it done, for October 9, 2026."
  code: |-
    var_1 = alteration_redate(alteration_id="A-310", due="2026-10-09")
- query: "A-310 took it home undone, strike it"
  code: |-
    var_1 = alteration_scrap(alteration_id="A-310")
- query: "CU-3 collar 41, inside leg 81.5"
  code: |-
    var_1 = measurement_save(customer_id="CU-3", part="neck", cm=41)
    var_2 = measurement_save(customer_id="CU-3", part="inseam", cm=81.5)
- query: "A young man called Eli Stroud just walked in for the first time, he has 3 interviews next week and no idea of his size. His number is +1-555-019-0087. Put him in the system and save his chest as 98 cm."
  code: |-
    var_1 = customer_new(name="Eli Stroud", phone="+15550190087")
    var_2 = measurement_save(customer_id=var_1, part="chest", cm=98)
- query: "How much navy wool is left on the roll?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Machine 2 has been skipping stitches since Tuesday and Carla has changed the needle 4 times. Can you get the service man out?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "what's Carla got on"}
  - role: assistant
    content: |-
      var_1 = alterations(sewer="Carla")
  query: "Yusuf?"
  code: |-
    var_1 = alterations(sewer="Yusuf")
- messages:
  - {role: user, content: "Find +15550112020."}
  - role: assistant
    content: |-
      var_1 = customer_by_phone(phone="+15550112020")
  query: "jeans, let the hem down 15 mm"
  context: "Result of customer_by_phone: \"CU-61\""
  code: |-
    var_1 = alteration_add(customer_id="CU-61", garment="jeans", work="lengthen", mm=15)
- query: "Give A-77 to Yusuf and make it due on April 17, 2026."
  code: |-
    var_1 = alteration_reassign(alteration_id="A-77", sewer="Yusuf")
    var_2 = alteration_redate(alteration_id="A-77", due="2026-04-17")
- query: "Someone left a voicemail at 7:52, all traffic noise, asking what we've still got of theirs. No name, but the number shows as +1 555 010 9954. Can you see?"
  code: |-
    var_1 = customer_by_phone(phone="+15550109954")
    var_2 = alterations(customer_id=var_1)
- query: "CU-45 bought this vest in Rome in 1998 for 200 dollars and won't hear of replacing it, even after the cat got at it. It just needs mending."
  code: |-
    var_1 = alteration_add(customer_id="CU-45", garment="vest", work="repair")
- query: "Save a waist of 86 cm for the customer on +1 555 012 7766."
  code: |-
    var_1 = customer_by_phone(phone="+15550127766")
    var_2 = measurement_save(customer_id=var_1, part="waist", cm=86)
- query: "List all the open alterations."
  code: |-
    var_1 = alterations()
- query: "I made a mess of the book during the 12 o'clock rush, sorry. A-501 is a duplicate and should be removed, and A-502 was meant for Carla."
  code: |-
    var_1 = alteration_scrap(alteration_id="A-501")
    var_2 = alteration_reassign(alteration_id="A-502", sewer="Carla")
