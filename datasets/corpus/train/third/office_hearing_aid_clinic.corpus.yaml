tools:
- name: clients.byPhone
  description: Identify a client from a phone number.
  read_only: true
  parameters:
    phone: {type: string, required: true}
  returns: {type: string, description: Client ID}
- name: clients.byName
  description: Identify a client from a name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: Client ID}
- name: aids.ofClient
  description: The hearing aids that a client wears.
  read_only: true
  parameters:
    client: {type: string, required: true, description: "Client ID, such as HC-210"}
    ear: {enum: [left, right]}
  returns: {type: array, items: {properties: {serial: string, battery: string, underWarranty: boolean}}}
- name: aids.repair
  description: Send an aid to the maker.
  parameters:
    serial: {type: string, required: true}
    fault: {enum: [dead, feedback, water, cracked, pairing]}
    loaner: {type: boolean, description: Lend a spare meanwhile}
- name: aids.gain
  description: Push a remote volume change to an aid.
  parameters:
    serial: {type: string, required: true}
    dB: {type: integer, required: true, description: Positive is louder and negative is quieter}
- name: post.batteries
  description: Mail batteries to a client.
  parameters:
    client: {type: string, required: true}
    size: {type: string, required: true, description: "10 (yellow), 312 (brown), 13 (orange) or 675 (blue)"}
    packs: {type: integer}
- name: visits.book
  parameters:
    client: {type: string, required: true}
    type: {enum: [hearing_test, fitting, wax_removal, tinnitus, earmould], required: true}
    start: {type: string, format: date-time, required: true}
    atHome: {type: boolean}
    signer: {type: boolean, description: A sign language interpreter attends}
    remindBy: {enum: [call, sms, letter]}
requests:
- query: "HC-88 is out of the orange ones, 4 packs"
  code: var_1 = post.batteries(client="HC-88", size="13", packs=4)
- query: "Mother has had a constant ringing in her ears for 2 months and would like to talk to somebody. She's HC-1402. She can't leave the house any more, so you'd need to come to her, on 12 May 2026 at 2.30pm. She doesn't sign, so no interpreter, and please text the reminder."
  code: var_1 = visits.book(client="HC-1402", type="tinnitus", start="2026-05-12T14:30:00", atHome=True, signer=False, remindBy="sms")
- query: "Walter Ngata wore his left one in the shower"
  code: |-
    var_1 = clients.byName(name="Walter Ngata")
    var_2 = aids.ofClient(client=var_1, ear="left")
    var_3 = aids.repair(serial=var_2[0].serial, fault="water")
- query: "Can you track where his lost aid is?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "everything's too loud for HC-512, take all her aids down 3"
  code: |-
    var_1 = aids.ofClient(client="HC-512")
    for loop_var in var_1:
        temp_1 = aids.gain(serial=loop_var.serial, dB=-3)
- query: "2231XK9 whistles non-stop and 2231XL0 won't connect to her phone. Both off to the factory."
  code: |-
    var_1 = aids.repair(serial="2231XK9", fault="feedback")
    var_2 = aids.repair(serial="2231XL0", fault="pairing")
- query: "HC-73 needs his ears cleaned out"
  code: |-
    var_1 = ask_user(question="What is the start date and time?")
    var_2 = visits.book(client="HC-73", type="wax_removal", start=var_1)
- query: "N77-b402 up 2"
  code: var_1 = aids.gain(serial="N77-b402", dB=2)
- messages:
  - {role: user, content: "Blue batteries to HC-9, and a test on 3 March 2025 at 9"}
  - {role: assistant, content: "var_1 = post.batteries(client=\"HC-9\", size=\"675\")\nvar_2 = visits.book(client=\"HC-9\", type=\"hearing_test\", start=\"2025-03-03T09:00:00\")"}
  query: "Result of post.batteries: null\nError in visits.book: booth taken, next free at 09:45"
  code: var_1 = visits.book(client="HC-9", type="hearing_test", start="2025-03-03T09:45:00")
- query: "Voicemail from 07700 900418, didn't leave a name: wants two packs of brown batteries"
  code: |-
    var_1 = clients.byPhone(phone="07700 900418")
    var_2 = post.batteries(client=var_1, size="312", packs=2)
- query: "what's HC-640 wearing on the right"
  code: var_1 = aids.ofClient(client="HC-640", ear="right")
- query: "HC-305 has no idea what size she takes. Post her whatever goes in her left aid."
  code: |-
    var_1 = aids.ofClient(client="HC-305", ear="left")
    var_2 = post.batteries(client="HC-305", size=var_1[0].battery)
- query: "Email me HC-305's last audiogram"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "HC-961's right aid won't switch on at all, even with a fresh battery. He's on a small pension and has said he can't afford the 140 that a repair would cost, so send it away only if the warranty still covers it."
  code: |-
    var_1 = aids.ofClient(client="HC-961", ear="right")
    if var_1[0].underWarranty:
        temp_1 = aids.repair(serial=var_1[0].serial, fault="dead")
- query: "Tomorrow: HC-14 at 10 to have impressions taken, HC-27 at 11 to collect and be set up with his new aids"
  context: "Today is Wednesday 2024-06-19."
  code: |-
    var_1 = visits.book(client="HC-14", type="earmould", start="2024-06-20T10:00:00")
    var_2 = visits.book(client="HC-27", type="fitting", start="2024-06-20T11:00:00")
- messages:
  - {role: user, content: "HC-55's aids?"}
  - {role: assistant, content: 'var_1 = aids.ofClient(client="HC-55")'}
  context: 'Result of aids.ofClient: [{"serial": "P410A", "battery": "10", "underWarranty": false}, {"serial": "P988C", "battery": "10", "underWarranty": true}]'
  query: "the one still under guarantee has a split shell. send it in, she'll need a spare"
  code: var_1 = aids.repair(serial="P988C", fault="cracked", loaner=True)
- query: "dog chewed QZ5-118, casing's in pieces. He has an old one so needn't borrow ours"
  code: var_1 = aids.repair(serial="QZ5-118", fault="cracked", loaner=False)
- query: "Batteries for Ingrid Solheim please, 6 packs, for an aid she bought abroad that isn't on our records"
  code: |-
    var_1 = clients.byName(name="Ingrid Solheim")
    var_2 = ask_user(question="What is the battery size?")
    var_3 = post.batteries(client=var_1, size=var_2, packs=6)
- query: "Which devices has Chidi Anozie got?"
  code: |-
    var_1 = clients.byName(name="Chidi Anozie")
    var_2 = aids.ofClient(client=var_1)
- query: "Is 2231XK9 back from the maker yet?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "If HC-700 has no aids on record, get him in for a test on 9 Jan 2027 at 4pm"
  code: |-
    var_1 = aids.ofClient(client="HC-700")
    if len(var_1) == 0:
        temp_1 = visits.book(client="HC-700", type="hearing_test", start="2027-01-09T16:00:00")
- messages:
  - {role: user, content: "Turn LM-31 down a bit"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the change in dB?\")\nvar_2 = aids.gain(serial=\"LM-31\", dB=var_1)"}
  query: "by four"
  code: var_1 = aids.gain(serial="LM-31", dB=-4)
- query: "whose number is +44 20 7946 0551"
  code: var_1 = clients.byPhone(phone="+44 20 7946 0551")
- query: "half a dozen packs of yellows each for HC-3 and HC-4"
  code: |-
    var_1 = post.batteries(client="HC-3", size="10", packs=6)
    var_2 = post.batteries(client="HC-4", size="10", packs=6)
