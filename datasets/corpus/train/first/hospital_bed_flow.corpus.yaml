tools:
- name: adt.patient.byMrn
  description: Returns the current stay of the patient with this medical record number.
  read_only: true
  parameters:
    mrn: {type: string, required: true, description: "The medical record number, digits only, without any prefix."}
  returns: {properties: {stayId: string, bedId: string, infectious: boolean, fitForDischarge: boolean}}
- name: adt.patient.byName
  description: Returns the current stay of the inpatient with this name.
  read_only: true
  parameters:
    family: {type: string, required: true, description: The patient's family name.}
    given: {type: string, description: "The patient's given name, if it is known."}
  returns: {properties: {stayId: string, bedId: string, infectious: boolean, fitForDischarge: boolean}}
- name: adt.ward.census
  description: Lists everybody who occupies a bed on a ward.
  read_only: true
  parameters:
    ward: {type: string, required: true, description: "The name of the ward, e.g. Rowan."}
  returns: {properties: {occupancy: number, stays: {type: array, items: {properties: {stayId: string, nights: integer, fitForDischarge: boolean}}}}}
- name: adt.beds.vacant
  description: Finds empty beds across the hospital or on a single ward.
  read_only: true
  parameters:
    ward: {type: string, description: Only beds on this ward are returned.}
    features: {type: array, items: {enum: [isolation, telemetry, bariatric, oxygen]}, description: Each bed must have all of these features.}
  returns: {type: array, items: {type: string}, description: Bed IDs}
- name: adt.stay.transfer
  description: Moves a patient to another bed in this hospital.
  parameters:
    stayId: {type: string, required: true, description: "The stay to move, e.g. ST-410."}
    toBed: {type: string, required: true, description: The ID of the receiving bed.}
    transport: {enum: [walking, wheelchair, trolley], description: How the porters should move the patient.}
- name: adt.stay.discharge
  description: Ends a stay and frees the bed.
  parameters:
    stayId: {type: string, required: true, description: The stay that is ending.}
    destination: {enum: [home, care_home, hospice, other_hospital], description: Where the patient is going.}
    at: {type: string, format: date-time, description: The time of leaving. It is now if left out.}
- name: evs.clean.request
  description: Asks housekeeping to clean a bed space.
  parameters:
    bedId: {type: string, required: true, description: The bed to be cleaned.}
    level: {enum: [standard, deep], default: standard, description: How thorough the clean must be.}
    urgent: {type: boolean, description: Whether the job goes to the front of the queue.}
requests:
- query: "anything empty with heart monitoring and piped O2?"
  code: var_1 = adt.beds.vacant(features=["telemetry", "oxygen"])
- query: "Mr Abernethy has gone home. Take him off the system and have his bed cleaned."
  code: |-
    var_1 = adt.patient.byName(family="Abernethy")
    var_2 = adt.stay.discharge(stayId=var_1.stayId, destination="home")
    var_3 = evs.clean.request(bedId=var_1.bedId)
- query: "How full are Rowan, Larch and Juniper?"
  code: |-
    var_1 = adt.ward.census(ward="Rowan")
    var_2 = adt.ward.census(ward="Larch")
    var_3 = adt.ward.census(ward="Juniper")
- query: "We have eleven people waiting in the emergency department and four ambulances queuing outside, and the site manager has declared level 3. Everyone on Birch whom the doctors have marked as fit to leave should be discharged right away."
  code: |-
    var_1 = adt.ward.census(ward="Birch")
    for loop_var in var_1.stays:
        if loop_var.fitForDischarge:
            temp_1 = adt.stay.discharge(stayId=loop_var.stayId)
- query: "mark ST-208 as medically fit"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "MRN-00482113 needs an isolation bed, any ward, take her on a trolley"
  code: |-
    var_1 = adt.patient.byMrn(mrn="00482113")
    var_2 = adt.beds.vacant(features=["isolation"])
    var_3 = adt.stay.transfer(stayId=var_1.stayId, toBed=var_2[0], transport="trolley")
- query: "ST-977 leaves for the hospice at 2pm tomorrow"
  context: "Today is Thursday 2025-06-19."
  code: var_1 = adt.stay.discharge(stayId="ST-977", destination="hospice", at="2025-06-20T14:00:00")
- query: "Get Nguyen Thi Lan's bed cleaned (Nguyen is the surname). Deep if she's infectious, otherwise standard."
  code: |-
    var_1 = adt.patient.byName(family="Nguyen", given="Thi Lan")
    if var_1.infectious:
        temp_1 = evs.clean.request(bedId=var_1.bedId, level="deep")
    else:
        temp_2 = evs.clean.request(bedId=var_1.bedId, level="standard")
- messages:
  - {role: user, content: "Move ST-15 by wheelchair"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the receiving bed?\")\nvar_2 = adt.stay.transfer(stayId=\"ST-15\", toBed=var_1, transport=\"wheelchair\")"}
  query: "LA-09"
  code: var_1 = adt.stay.transfer(stayId="ST-15", toBed="LA-09", transport="wheelchair")
- query: "where's Grace Mbeki lying? family's at reception"
  code: var_1 = adt.patient.byName(family="Mbeki", given="Grace")
- query: "Put Tomas Lindqvist in RO-12, he can walk"
  code: |-
    var_1 = adt.patient.byName(family="Lindqvist", given="Tomas")
    var_2 = adt.stay.transfer(stayId=var_1.stayId, toBed="RO-12", transport="walking")
- query: "How many nurses are rostered on Larch tonight?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Norovirus on Hazel. Every empty bed there needs a deep clean, top priority."
  code: |-
    var_1 = adt.beds.vacant(ward="Hazel")
    for loop_var in var_1:
        temp_1 = evs.clean.request(bedId=loop_var, level="deep", urgent=True)
- query: "ST-31 and ST-44 go to beds JU-02 and JU-07 respectively, both in wheelchairs"
  code: |-
    var_1 = adt.stay.transfer(stayId="ST-31", toBed="JU-02", transport="wheelchair")
    var_2 = adt.stay.transfer(stayId="ST-44", toBed="JU-07", transport="wheelchair")
- query: "send housekeeping, it can't wait"
  code: |-
    var_1 = ask_user(question="What is the bed id?")
    var_2 = evs.clean.request(bedId=var_1, urgent=True)
- query: "The nursing home has finally confirmed that room 6 is ready for our gentleman, record number 7710452, after 19 days of waiting, and their minibus has just driven off with him. Could you close his stay accordingly?"
  code: |-
    var_1 = adt.patient.byMrn(mrn="7710452")
    var_2 = adt.stay.discharge(stayId=var_1.stayId, destination="care_home")
- query: "BI-04 blood on the floor, do it thoroughly"
  code: var_1 = evs.clean.request(bedId="BI-04", level="deep")
- query: "ST-560 should go to the bed Mrs Kaplan is in now. Discharge her first, she's off to another hospital."
  code: |-
    var_1 = adt.patient.byName(family="Kaplan")
    var_2 = adt.stay.discharge(stayId=var_1.stayId, destination="other_hospital")
    var_3 = adt.stay.transfer(stayId="ST-560", toBed=var_1.bedId)
- query: "if Alder has more than 20 patients show me what's vacant on Maple"
  code: |-
    var_1 = adt.ward.census(ward="Alder")
    if len(var_1.stays) > 20:
        temp_1 = adt.beds.vacant(ward="Maple")
- query: "Which ward was Mr Okoye on when he was admitted in 2019?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "look up 5520981, and separately tell me if we have a bariatric bed anywhere"
  code: |-
    var_1 = adt.patient.byMrn(mrn="5520981")
    var_2 = adt.beds.vacant(features=["bariatric"])
- messages:
  - {role: user, content: "free beds on Rowan with oxygen"}
  - {role: assistant, content: 'var_1 = adt.beds.vacant(ward="Rowan", features=["oxygen"])'}
  query: "try Willow"
  code: var_1 = adt.beds.vacant(ward="Willow", features=["oxygen"])
- query: "step ST-702 down to whichever bed is first free on Cedar"
  code: |-
    var_1 = adt.beds.vacant(ward="Cedar")
    var_2 = adt.stay.transfer(stayId="ST-702", toBed=var_1[0])
- query: "Before the 8:30 safety huddle I would like to know who is currently on Sycamore and how many nights each of them has been with us, because the chief nurse asked about our long stayers twice last week."
  code: var_1 = adt.ward.census(ward="Sycamore")
