tools:
- name: diverLookup
  read_only: true
  parameters:
    fullName: {type: string, required: true}
  returns: {properties: {diverId: string, nitroxCard: boolean, loggedDives: integer, cylinders: "list[string]"}}
- name: cylFill
  description: Fill a cylinder.
  parameters:
    serial: {type: string, required: true}
    bar: {type: integer}
    o2: {type: number, description: "Oxygen fraction, e.g. 0.28; plain air if left out"}
- name: cylCheck
  description: A cylinder's test status.
  read_only: true
  parameters:
    serial: {type: string, required: true}
  returns: {properties: {inTest: boolean, workingBar: integer}}
- name: cylSendTest
  description: Send a cylinder away for inspection.
  parameters:
    serial: {type: string, required: true}
    test: {enum: [visual, hydrostatic]}
- name: boatTrips
  description: Sailings on a day, earliest first.
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
    site: {enum: [reef, wreck, cave, night]}
  returns: {type: array, items: {properties: {tripId: string, spaces: integer}}}
- name: boatAdd
  description: Put a diver on a sailing.
  parameters:
    tripId: {type: string, required: true}
    diverId: {type: string, required: true}
    guide: {type: boolean}
    leadKg: {type: number}
    hire: {type: array, items: {enum: [wetsuit, fins, mask, regulator, computer, torch]}}
    lunch: {enum: [standard, vegetarian, none]}
- name: boatRemove
  parameters:
    tripId: {type: string, required: true}
    diverId: {type: string, required: true}
requests:
- query: "F88120, 32% to 220"
  code: var_1 = cylFill(serial="F88120", bar=220, o2=0.32)
- query: "DV-310 is going out on T-55. She hasn't dived for 3 years so wants one of our people alongside her. She takes six and a half kilos, needs to borrow a light and flippers, and doesn't eat meat or fish."
  code: var_1 = boatAdd(tripId="T-55", diverId="DV-310", guide=True, leadKg=6.5, hire=["torch", "fins"], lunch="vegetarian")
- query: "Nuno Pacheco's dropped all his bottles off, just air"
  code: |-
    var_1 = diverLookup(fullName="Nuno Pacheco")
    for loop_var in var_1.cylinders:
        temp_1 = cylFill(serial=loop_var)
- query: "what'll the visibility be like on the reef tomorrow"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Astrid Holm wants tomorrow's first boat to the sunken freighter"
  context: "Today is Monday 2025-08-04."
  code: |-
    var_1 = diverLookup(fullName="Astrid Holm")
    var_2 = boatTrips(date="2025-08-05", site="wreck")
    var_3 = boatAdd(tripId=var_2[0].tripId, diverId=var_1.diverId)
- query: "DV-92's got a blocked ear, not going on T-61"
  code: var_1 = boatRemove(tripId="T-61", diverId="DV-92")
- query: "take L40077 right up to its rated pressure"
  code: |-
    var_1 = cylCheck(serial="L40077")
    var_2 = cylFill(serial="L40077", bar=var_1.workingBar)
- query: "K1190 just needs looking inside, K1204 needs the water pressure test"
  code: |-
    var_1 = cylSendTest(serial="K1190", test="visual")
    var_2 = cylSendTest(serial="K1204", test="hydrostatic")
- query: "any boats going out after dark?"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = boatTrips(date=var_1, site="night")
- messages:
  - {role: user, content: "Move DV-7 from T-20 to T-22"}
  - role: assistant
    content: |-
      var_1 = boatRemove(tripId="T-20", diverId="DV-7")
      var_2 = boatAdd(tripId="T-22", diverId="DV-7")
  query: |-
    Result of boatRemove: null
    Error in boatAdd: T-22 is a cave trip and this diver may only go with a guide
  code: var_1 = boatAdd(tripId="T-22", diverId="DV-7", guide=True)
- query: "Fill P7731 if it's in date, and if not it goes off for testing"
  code: |-
    var_1 = cylCheck(serial="P7731")
    if var_1.inTest:
        temp_1 = cylFill(serial="P7731")
    else:
        temp_2 = cylSendTest(serial="P7731")
- query: "how experienced is Keoni Akana"
  code: var_1 = diverLookup(fullName="Keoni Akana")
- query: "sign Astrid up for the rescue diver course"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Samir Haddou overslept, scratch him from T-48"
  code: |-
    var_1 = diverLookup(fullName="Samir Haddou")
    var_2 = boatRemove(tripId="T-48", diverId=var_1.diverId)
- query: "what's sailing Saturday, anywhere"
  context: "Today is Wednesday 2027-06-02."
  code: var_1 = boatTrips(date="2027-06-05")
- messages:
  - {role: user, content: "reef boats 2026-03-08"}
  - {role: assistant, content: 'var_1 = boatTrips(date="2026-03-08", site="reef")'}
  context: 'Result of boatTrips: [{"tripId": "T-101", "spaces": 0}, {"tripId": "T-104", "spaces": 5}]'
  query: "DV-55 on the one with room, he brings his own sandwiches"
  code: var_1 = boatAdd(tripId="T-104", diverId="DV-55", lunch="none")
- query: "36% in W2209 for Chiara Neri, provided she holds the nitrox ticket"
  code: |-
    var_1 = diverLookup(fullName="Chiara Neri")
    if var_1.nitroxCard:
        temp_1 = cylFill(serial="W2209", o2=0.36)
- query: "DV-14 and DV-15 on T-70, they're buddying each other so no guide"
  code: |-
    var_1 = boatAdd(tripId="T-70", diverId="DV-14", guide=False)
    var_2 = boatAdd(tripId="T-70", diverId="DV-15", guide=False)
- query: "put Wiremu Tane on a boat"
  code: |-
    var_1 = diverLookup(fullName="Wiremu Tane")
    var_2 = ask_user(question="What is the trip id?")
    var_3 = boatAdd(tripId=var_2, diverId=var_1.diverId)
- query: "can't read the stamp on Z0045, is it still legal"
  code: var_1 = cylCheck(serial="Z0045")
- query: "who else is on T-55"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Is Petra Novák's first cylinder still in date?"
  code: |-
    var_1 = diverLookup(fullName="Petra Novák")
    var_2 = cylCheck(serial=var_1.cylinders[0])
- messages:
  - {role: user, content: "A551 to 300 bar"}
  - {role: assistant, content: 'var_1 = cylFill(serial="A551", bar=300)'}
  query: "and its twin A552"
  code: var_1 = cylFill(serial="A552", bar=300)
- query: "rust flakes coming out of H3318, send it off"
  code: var_1 = cylSendTest(serial="H3318")
