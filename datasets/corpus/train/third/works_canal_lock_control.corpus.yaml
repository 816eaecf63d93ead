tools:
- name: vessel.byName
  description: Registry entry of a cargo barge or other vessel.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {eni: string, draught_cm: integer, operator_id: string}}
- name: operator.get
  description: The company that runs a vessel.
  read_only: true
  parameters:
    id: {type: string, required: true}
  returns: {properties: {company: string, email: string}}
- name: passage.book
  description: Reserve a turn through a lock.
  parameters:
    eni: {type: string, required: true, description: Eight-digit vessel number}
    lock: {type: string, required: true}
    heading: {enum: [upstream, downstream], required: true}
    eta: {type: string, format: time, description: "HH:MM"}
    cargo.hazardous: {type: boolean}
    cargo.tonnes: {type: integer}
  returns: {properties: {ref: string}}
- name: passage.queue
  description: Reserved turns at a lock in order of service.
  read_only: true
  parameters:
    lock: {type: string, required: true}
    heading: {enum: [upstream, downstream]}
  returns: {type: array, items: {properties: {ref: string, eni: string, hazardous: boolean}}}
- name: passage.done
  description: Record that the vessel has gone through.
  parameters:
    ref: {type: string, required: true}
- name: passage.drop
  description: Remove a turn that will not be used.
  parameters:
    ref: {type: string, required: true}
- name: water.now
  description: Present depth over the sill.
  read_only: true
  parameters:
    lock: {type: string, required: true}
  returns: {type: integer, description: Depth in cm}
- name: notice.mail
  parameters:
    to: {type: string, required: true, description: E-mail address}
    text: {type: string, required: true}
requests:
- query: "LK-902 is out the top gates and away"
  code: var_1 = passage.done(ref="LK-902")
- query: "Zeemeeuw II for Born, heading down to the sea, there about twenty past two this afternoon"
  code: |-
    var_1 = vessel.byName(name="Zeemeeuw II")
    var_2 = passage.book(eni=var_1.eni, lock="Born", heading="downstream", eta="14:20")
- query: "What will the level be at Iffezheim next week?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Write to whoever runs the Marie-Hélène: \"Your transponder is not sending\""
  code: |-
    var_1 = vessel.byName(name="Marie-Hélène")
    var_2 = operator.get(id=var_1.operator_id)
    var_3 = notice.mail(to=var_2.email, text="Your transponder is not sending")
- query: "Good evening, this is 02331877, 110 metres long, calling on channel 18. We're carrying 2400 tonnes of petrol, so dangerous goods, and we're working up against the current. We expect to reach Lanaye at 9:45 pm and would like a turn."
  code: var_1 = passage.book(eni="02331877", lock="Lanaye", heading="upstream", eta="21:45", cargo.hazardous=True, cargo.tonnes=2400)
- query: "gate ram has failed at Evergem, wipe the whole queue both ways"
  code: |-
    var_1 = passage.queue(lock="Evergem")
    for loop_var in var_1:
        temp_1 = passage.drop(ref=loop_var.ref)
- query: "how deep is it at Grave, Sambeek and Belfeld"
  code: |-
    var_1 = water.now(lock="Grave")
    var_2 = water.now(lock="Sambeek")
    var_3 = water.now(lock="Belfeld")
- messages:
  - {role: user, content: "Who operates the Anouk?"}
  - {role: assistant, content: "var_1 = vessel.byName(name=\"Anouk\")\nvar_2 = operator.get(id=var_1.operator)"}
  query: |-
    Result of vessel.byName: {"eni": "06004412", "draught_cm": 240, "operator_id": "OP-58"}
    Error: var_1 has no field operator
  code: var_1 = operator.get(id="OP-58")
- query: "04807120 wants a turn going upstream"
  code: |-
    var_1 = ask_user(question="What is the lock?")
    var_2 = passage.book(eni="04807120", lock=var_1, heading="upstream")
- query: "LK-77 never showed"
  code: var_1 = passage.drop(ref="LK-77")
- query: "Book the Donau Stern upstream at Kachlet, provided there's more water over the sill than she draws."
  code: |-
    var_1 = vessel.byName(name="Donau Stern")
    var_2 = water.now(lock="Kachlet")
    if var_2 > var_1.draught_cm:
        temp_1 = passage.book(eni=var_1.eni, lock="Kachlet", heading="upstream")
- query: "Raise the lift bridge at Weert"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "front boat in the downhill queue at Heel has cleared"
  code: |-
    var_1 = passage.queue(lock="Heel", heading="downstream")
    var_2 = passage.done(ref=var_1[0].ref)
- query: "Could you let j.vd_hoeven77@example.com know 'North chamber reopens at noon'?"
  code: var_1 = notice.mail(to="j.vd_hoeven77@example.com", text="North chamber reopens at noon")
- messages:
  - {role: user, content: "who's waiting at Ternaaien"}
  - {role: assistant, content: 'var_1 = passage.queue(lock="Ternaaien")'}
  context: 'Result of passage.queue: [{"ref": "LK-310", "eni": "02100451", "hazardous": false}, {"ref": "LK-314", "eni": "06105520", "hazardous": true}]'
  query: "the one with dangerous cargo has turned back"
  code: var_1 = passage.drop(ref="LK-314")
- query: "LK-40 and LK-41 went through together, LK-42 broke down and isn't coming"
  code: |-
    var_1 = passage.done(ref="LK-40")
    var_2 = passage.done(ref="LK-41")
    var_3 = passage.drop(ref="LK-42")
- query: "what does the Ça Ira draw?"
  code: var_1 = vessel.byName(name="Ça Ira")
- query: "We have welders working on the chamber wall at Lith for the next 8 hours and the safety officer won't allow anything flammable or toxic past them. Take every hazardous load out of the queue there and leave the rest as it is."
  code: |-
    var_1 = passage.queue(lock="Lith")
    for loop_var in var_1:
        if loop_var.hazardous:
            temp_1 = passage.drop(ref=loop_var.ref)
- query: "Put the Fortuna in for Panheel"
  code: |-
    var_1 = vessel.byName(name="Fortuna")
    var_2 = ask_user(question="What is the heading?")
    var_3 = passage.book(eni=var_1.eni, lock="Panheel", heading=var_2)
- query: "Send the toll invoice for LK-902"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "02319004 downstream at Roermond, 10am"}
  - {role: assistant, content: 'var_1 = passage.book(eni="02319004", lock="Roermond", heading="downstream", eta="10:00")'}
  query: "then Belfeld two hours later"
  code: var_1 = passage.book(eni="02319004", lock="Belfeld", heading="downstream", eta="12:00")
- query: "Which firm is behind the barge Kraków Express?"
  code: |-
    var_1 = vessel.byName(name="Kraków Express")
    var_2 = operator.get(id=var_1.operator_id)
- query: "how busy is Wijnegem, either direction"
  code: var_1 = passage.queue(lock="Wijnegem")
- query: "06002218 has 900 t of sand, nothing dangerous. She needs Olen going up at 6am and again coming down at 5pm with the same load."
  code: |-
    var_1 = passage.book(eni="06002218", lock="Olen", heading="upstream", eta="06:00", cargo.hazardous=False, cargo.tonnes=900)
    var_2 = passage.book(eni="06002218", lock="Olen", heading="downstream", eta="17:00", cargo.hazardous=False, cargo.tonnes=900)
