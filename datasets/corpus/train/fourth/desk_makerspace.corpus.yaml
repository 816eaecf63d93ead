tools:
- name: WhoIs
  description: "Get a member's badge number."
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Badge, e.g. BG-301"}
- name: Machines
  description: "List machines."
  parameters:
    kind: {enum: [laser, printer_3d, lathe, welder]}
    room: {type: string}
    free_now: {type: boolean}
  returns: {type: array, items: {properties: {id: string, hours_since_service: integer}}}
- name: Reserve
  description: "Reserve a machine."
  parameters:
    machine: {type: string, required: true}
    badge: {type: string, required: true}
    start: {type: string, required: true, description: "YYYY-MM-DD HH:MM"}
    minutes: {type: integer, required: true}
    supervised: {type: boolean}
- name: SignOff
  description: "Record that a member is trained."
  parameters:
    badge: {type: string, required: true}
    kind: {enum: [laser, printer_3d, lathe, welder], required: true}
- name: LockOut
  description: "Disable a machine until it is checked."
  parameters:
    machine: {type: string, required: true}
    reason: {type: string}
- name: Decommission
  description: "Remove a machine from the inventory."
  parameters:
    machine: {type: string, required: true}
- name: PauseJob
  description: "Pause the running job."
  parameters:
    machine: {type: string, required: true}
- name: AbortJob
  description: "Stop the running job and discard it."
  parameters:
    machine: {type: string, required: true}
requests:
- query: "LZ-1 BG-44 tmrw 6pm 2h, needs a minder"
  context: "Today is Tuesday 2026-03-31."
  code: |-
    var_1 = Reserve(machine="LZ-1", badge="BG-44", start="2026-04-01 18:00", minutes=120, supervised=True)
- query: "Reserve LZ-1 for Dev Kapoor on April 1, 2026 at 6 pm for half an hour."
  code: |-
    var_1 = WhoIs(name="Dev Kapoor")
    var_2 = Reserve(machine="LZ-1", badge=var_1, start="2026-04-01 18:00", minutes=30)
- query: "BG-7 is making 16 chess pieces for his dad's 70th and has ruined 5 so far, but he's cheerful about it. Give him LT-2 this Saturday from 10 in the morning until 1."
  context: "Today is Tuesday 2026-08-04."
  code: |-
    var_1 = Reserve(machine="LT-2", badge="BG-7", start="2026-08-08 10:00", minutes=180)
- query: "any FDM idle"
  code: |-
    var_1 = Machines(kind="printer_3d", free_now=True)
- query: "The insurance assessor, Ms. Boyd, is sending a 7-page form and question 12 is about hot work. List our welders for me."
  code: |-
    var_1 = Machines(kind="welder")
- query: "Lock out all the lasers in the Annex with the reason \"extractor broken\"."
  code: |-
    var_1 = Machines(kind="laser", room="Annex")
    for loop_var in var_1:
        temp_1 = LockOut(machine=loop_var.id, reason="extractor broken")
- query: "After what happened to Felix's sleeve on the 3rd, the board wants to be much stricter. Disable any lathe that has run more than 200 hours since its service."
  code: |-
    var_1 = Machines(kind="lathe")
    for loop_var in var_1:
        if loop_var.hours_since_service > 200:
            temp_1 = LockOut(machine=loop_var.id)
- query: "pause every 3d printer in Loft"
  code: |-
    var_1 = Machines(kind="printer_3d", room="Loft")
    for loop_var in var_1:
        temp_1 = PauseJob(machine=loop_var.id)
- query: "PR-3 filament nearly out, hold it while I swap"
  code: |-
    var_1 = PauseJob(machine="PR-3")
- query: "PR-3 spaghetti, kill the print"
  code: |-
    var_1 = AbortJob(machine="PR-3")
- query: "Yara Haddad has passed her MIG and wood-turning inductions."
  code: |-
    var_1 = WhoIs(name="Yara Haddad")
    var_2 = SignOff(badge=var_1, kind="welder")
    var_3 = SignOff(badge=var_1, kind="lathe")
- query: "WD-1 was donated in 2011 and has given us nothing but trouble, and a scrap man called Terry took it away this morning for 40 dollars. Take it off the list."
  code: |-
    var_1 = Decommission(machine="WD-1")
- query: "Nobody should use WD-1 until Felix has looked at it."
  code: |-
    var_1 = LockOut(machine="WD-1")
- query: "Mark BG-120 as trained."
  code: |-
    var_1 = ask_user(question="What is the kind of machine?")
    var_2 = SignOff(badge="BG-120", kind=var_1)
- query: "convert my STL to gcode"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "BG-66 is moving to Austin on the 15th and says he was charged 55 dollars after he'd told Felix. Can you cancel his membership?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "BG-9 ok on laser"}
  - role: assistant
    content: |-
      var_1 = SignOff(badge="BG-9", kind="laser")
  query: "so's Tim Roe"
  code: |-
    var_1 = WhoIs(name="Tim Roe")
    var_2 = SignOff(badge=var_1, kind="laser")
- messages:
  - {role: user, content: "Which lasers are free?"}
  - role: assistant
    content: |-
      var_1 = Machines(kind="laser", free_now=True)
  query: "lathes?"
  code: |-
    var_1 = Machines(kind="lathe", free_now=True)
- query: "There's smoke coming off the sheet in LZ-2, I think somebody put PVC in, and there are 9 scouts in the next room. Scrap the job and then disable the machine."
  code: |-
    var_1 = AbortJob(machine="LZ-2")
    var_2 = LockOut(machine="LZ-2")
- query: "Sign off BG-15 on the laser and book her LZ-1 for an hour at noon on May 9, 2026."
  code: |-
    var_1 = SignOff(badge="BG-15", kind="laser")
    var_2 = Reserve(machine="LZ-1", badge="BG-15", start="2026-05-09 12:00", minutes=60)
- query: "Someone handed in a jacket with 2 keys and a library card in the name of Noor Salim, and I'd like to tag it properly. What's that member's badge number?"
  code: |-
    var_1 = WhoIs(name="Noor Salim")
- query: "PR-8 sold, delist. PR-9 lock, \"bed cracked\""
  code: |-
    var_1 = Decommission(machine="PR-8")
    var_2 = LockOut(machine="PR-9", reason="bed cracked")
- query: "What machines do we have in the Metal Shop?"
  code: |-
    var_1 = Machines(room="Metal Shop")
- query: "Carmen Ibe has her final project due in 6 days and knows the printers better than I do, so she'll be on her own, no supervision. Book her PR-1 for four hours from 8:30 am on June 3, 2026."
  code: |-
    var_1 = WhoIs(name="Carmen Ibe")
    var_2 = Reserve(machine="PR-1", badge=var_1, start="2026-06-03 08:30", minutes=240, supervised=False)
