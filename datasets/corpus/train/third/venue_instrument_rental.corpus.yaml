tools:
- name: renter_match
  description: A renter from a name or e-mail address.
  read_only: true
  parameters:
    text: {type: string, required: true}
  returns: {properties: {renter: string, agreement: string}}
- name: agreement_read
  read_only: true
  parameters:
    agreement: {type: string, required: true, description: Such as AG-501}
  returns: {properties: {serial: string, months_paid: integer, covered: boolean}}
- name: stock_list
  description: "Instruments on the rack, newest first."
  read_only: true
  parameters:
    kind: {enum: [violin, cello, flute, clarinet, trumpet], required: true}
    size: {type: number, description: "As a decimal, where 1 is full size"}
    left_handed: {type: boolean}
  returns: {type: array, items: {properties: {serial: string, monthly: number}}}
- name: school_agreements
  description: IDs of the agreements of a school's pupils.
  read_only: true
  parameters:
    school: {type: string, required: true, description: Name}
  returns: {type: array, items: {type: string}}
- name: agreement_start
  parameters:
    renter: {type: string, required: true, description: Renter ID such as RN-4}
    serial: {type: string, required: true}
    cover: {type: boolean, description: Accident insurance}
    billing: {enum: [monthly, termly, yearly]}
    music_stand: {type: boolean}
- name: agreement_swap
  description: Exchange the instrument and keep the agreement.
  parameters:
    agreement: {type: string, required: true}
    serial: {type: string, required: true}
- name: agreement_close
  parameters:
    agreement: {type: string, required: true}
    how: {enum: [returned, bought, stolen], required: true}
- name: bench_ticket
  description: Book an instrument in for repair.
  parameters:
    serial: {type: string, required: true}
    fault: {type: string, required: true}
    free: {type: boolean, description: No charge to the renter}
requests:
- query: "Matilda Osei has shot up, she needs a three-quarter violin now. Newest we have."
  code: |-
    var_1 = renter_match(text="Matilda Osei")
    var_2 = stock_list(kind="violin", size=0.75)
    var_3 = agreement_swap(agreement=var_1.agreement, serial=var_2[0].serial)
- query: "AG-88 loves it so much they've paid to keep it"
  code: var_1 = agreement_close(agreement="AG-88", how="bought")
- query: "Book Ivan Horvat's instrument in: \"bridge snapped\""
  code: |-
    var_1 = renter_match(text="Ivan Horvat")
    var_2 = agreement_read(agreement=var_1.agreement)
    var_3 = bench_ticket(serial=var_2.serial, fault="bridge snapped")
- query: "can you recommend a cello teacher in Leith"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "St Brigid's has axed music after 22 years, sadly, and the caretaker has just carried every last instrument back through our door. Could you end all their pupils' agreements?"
  code: |-
    var_1 = school_agreements(school="St Brigid's")
    for loop_var in var_1:
        temp_1 = agreement_close(agreement=loop_var, how="returned")
- query: "FL-20931 to RN-77. Pays once a year, will risk it without insurance, needs something to put her music on."
  code: var_1 = agreement_start(renter="RN-77", serial="FL-20931", cover=False, billing="yearly", music_stand=True)
- messages:
  - {role: user, content: "Give AG-6 TR-100 instead, and ticket TR-45 for stuck valve"}
  - role: assistant
    content: |-
      var_1 = agreement_swap(agreement="AG-6", serial="TR-100")
      var_2 = bench_ticket(serial="TR-45", fault="stuck valve")
  query: |-
    Result of agreement_swap: null
    Error in bench_ticket: serials have three digits, try TR-045
  code: var_1 = bench_ticket(serial="TR-045", fault="stuck valve")
- query: "AG-140 has leaky pads. On us if they took the insurance, chargeable if they didn't."
  code: |-
    var_1 = agreement_read(agreement="AG-140")
    if var_1.covered:
        temp_1 = bench_ticket(serial=var_1.serial, fault="leaky pads", free=True)
    else:
        temp_2 = bench_ticket(serial=var_1.serial, fault="leaky pads", free=False)
- query: "half and quarter size cellos, what's in"
  code: |-
    var_1 = stock_list(kind="cello", size=0.5)
    var_2 = stock_list(kind="cello", size=0.25)
- query: "how long has the.okadas+music@example.org been paying?"
  code: |-
    var_1 = renter_match(text="the.okadas+music@example.org")
    var_2 = agreement_read(agreement=var_1.agreement)
- query: "VN-7710 has to go to the workshop"
  code: |-
    var_1 = ask_user(question="What is the fault?")
    var_2 = bench_ticket(serial="VN-7710", fault=var_1)
- query: "any fiddles for a southpaw?"
  code: var_1 = stock_list(kind="violin", left_handed=True)
- query: "Freeze AG-88's payments over the summer"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Thieves had Dilnoza Karimova's clarinet out of the car"
  code: |-
    var_1 = renter_match(text="Dilnoza Karimova")
    var_2 = agreement_close(agreement=var_1.agreement, how="stolen")
- messages:
  - {role: user, content: "trumpets?"}
  - {role: assistant, content: 'var_1 = stock_list(kind="trumpet")'}
  context: 'Result of stock_list: [{"serial": "TR-880", "monthly": 24}, {"serial": "TR-312", "monthly": 13}]'
  query: "start Ben Ruiz on the 13 a month one, insured"
  code: |-
    var_1 = renter_match(text="Ben Ruiz")
    var_2 = agreement_start(renter=var_1.renter, serial="TR-312", cover=True)
- query: "At Hillcrest Academy, whoever has paid 36 months or more now owns theirs. Close those as purchases."
  code: |-
    var_1 = school_agreements(school="Hillcrest Academy")
    for loop_var in var_1:
        temp_1 = agreement_read(agreement=loop_var)
        if temp_1.months_paid >= 36:
            temp_2 = agreement_close(agreement=loop_var, how="bought")
- query: "RN-210 would like to take home our newest instrument of her kind"
  code: |-
    var_1 = ask_user(question="What is the kind of instrument?")
    var_2 = stock_list(kind=var_1)
    var_3 = agreement_start(renter="RN-210", serial=var_2[0].serial)
- query: "AG-19 walking out with CL-5002 in place of the old one"
  code: var_1 = agreement_swap(agreement="AG-19", serial="CL-5002")
- query: "If there's a flute on the rack, RN-15 gets the first, billed each school term"
  code: |-
    var_1 = stock_list(kind="flute")
    if len(var_1) > 0:
        temp_1 = agreement_start(renter="RN-15", serial=var_1[0].serial, billing="termly")
- query: "What's my grandfather's old viola worth?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "AG-301 handed back, AG-302 nicked on the bus"
  code: |-
    var_1 = agreement_close(agreement="AG-301", how="returned")
    var_2 = agreement_close(agreement="AG-302", how="stolen")
- messages:
  - {role: user, content: "is AG-55 insured"}
  - {role: assistant, content: 'var_1 = agreement_read(agreement="AG-55")'}
  query: "what about Noémie Caron's"
  code: |-
    var_1 = renter_match(text="Noémie Caron")
    var_2 = agreement_read(agreement=var_1.agreement)
- query: "Pass the instrument from AG-70 down to the little brother, RN-391; AG-70 is done with it and has brought it in."
  code: |-
    var_1 = agreement_read(agreement="AG-70")
    var_2 = agreement_close(agreement="AG-70", how="returned")
    var_3 = agreement_start(renter="RN-391", serial=var_1.serial)
- query: "Let Hamza Butt trade his in for CE-118"
  code: |-
    var_1 = renter_match(text="Hamza Butt")
    var_2 = agreement_swap(agreement=var_1.agreement, serial="CE-118")
