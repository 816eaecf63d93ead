tools:
- name: donor_search
  description: Find a donor by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {donor_no: string, group: string, eligible: boolean}}
- name: donor_list_eligible
  description: Donors of a blood group who may give again now.
  read_only: true
  parameters:
    group: {enum: ["O+", "O-", "A+", "A-", "B+", "B-", "AB+", "AB-"], required: true}
    town: {type: string}
  returns: {type: array, items: {type: string}, description: Donor numbers}
- name: donor_appeal
  description: Text a list of donors to ask them to come in.
  parameters:
    donors: {type: array, items: {type: string}, required: true, description: Donor numbers}
- name: donor_book
  description: Make a donation appointment.
  parameters:
    donor_no: {type: string, required: true, description: Like D20418}
    date: {type: string, required: true, description: MM/DD/YYYY}
    donation: {enum: [whole_blood, platelets, plasma], required: true}
- name: donor_defer
  description: Bar a donor from giving for a while.
  parameters:
    donor_no: {type: string, required: true}
    weeks: {type: integer, required: true}
    cause: {enum: [low_iron, travel, tattoo, medication]}
- name: stock_count
  description: Number of usable units.
  read_only: true
  parameters:
    group: {enum: ["O+", "O-", "A+", "A-", "B+", "B-", "AB+", "AB-"], required: true}
    component: {enum: [red_cells, platelets, plasma], required: true}
  returns: {type: integer}
- name: unit_list
  description: "Units in storage, by fridge or by donor."
  read_only: true
  parameters:
    fridge: {type: string, description: Like F2}
    donor_no: {type: string}
  returns: {type: array, items: {properties: {unit: string, expired: boolean}}}
- name: unit_trace
  description: Where one unit came from and how it tested.
  read_only: true
  parameters:
    unit: {type: string, required: true}
  returns: {properties: {donor_no: string, cleared: boolean, fridge: string}}
- name: unit_quarantine
  description: Lock a unit away until it has been reviewed.
  parameters:
    unit: {type: string, required: true}
- name: unit_discard
  description: Destroy a unit.
  parameters:
    unit: {type: string, required: true}
- name: unit_dispatch
  description: Send units to a hospital.
  parameters:
    units: {type: array, items: {type: string}, required: true}
    hospital: {type: string, required: true}
    emergency: {type: boolean}
requests:
- query: "how many O neg red cells do we have"
  code: var_1 = stock_count(group="O-", component="red_cells")
- query: "Book Naledi Mokoena in to give platelets on March 14, 2026"
  code: |-
    var_1 = donor_search(name="Naledi Mokoena")
    var_2 = donor_book(donor_no=var_1.donor_no, date="03/14/2026", donation="platelets")
- query: "The door of fridge F4 was found ajar at shift change and the logger shows it reached 9 degrees overnight. Quality will decide what can be saved when they get in. Until then every unit in it has to be quarantined."
  code: |-
    var_1 = unit_list(fridge="F4")
    for loop_var in var_1:
        temp_1 = unit_quarantine(unit=loop_var.unit)
- query: "U55102 and U55109 to Mercy General, it's an emergency"
  code: var_1 = unit_dispatch(units=["U55102", "U55109"], hospital="Mercy General", emergency=True)
- query: "text all the eligible B negative donors in Fairview and ask them to come in"
  code: |-
    var_1 = donor_list_eligible(group="B-", town="Fairview")
    var_2 = donor_appeal(donors=var_1)
- query: "Which patient received unit U40877?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "If we have fewer than 10 units of A- platelets, send an appeal to every eligible A- donor."
  code: |-
    var_1 = stock_count(group="A-", component="platelets")
    if var_1 < 10:
        temp_1 = donor_list_eligible(group="A-")
        temp_2 = donor_appeal(donors=temp_1)
- query: "Donor D31770 came in for her appointment and mentioned during screening that she had a butterfly inked on her ankle 5 days ago. She was very disappointed, as this would have been her twentieth donation. Defer her for 12 weeks because of the tattoo."
  code: var_1 = donor_defer(donor_no="D31770", weeks=12, cause="tattoo")
- query: "plasma counts for AB+ and AB-"
  code: |-
    var_1 = stock_count(group="AB+", component="plasma")
    var_2 = stock_count(group="AB-", component="plasma")
- query: "ship out U61240"
  code: |-
    var_1 = ask_user(question="What is the hospital?")
    var_2 = unit_dispatch(units=["U61240"], hospital=var_1)
- query: "destroy anything in F1 that has expired"
  code: |-
    var_1 = unit_list(fridge="F1")
    for loop_var in var_1:
        if loop_var.expired:
            temp_1 = unit_discard(unit=loop_var.unit)
- query: "D10952 wants to give whole blood tomorrow"
  context: "Today is Monday 2025-12-08."
  code: var_1 = donor_book(donor_no="D10952", date="12/09/2025", donation="whole_blood")
- query: "What units are we holding from the person who gave U73318?"
  code: |-
    var_1 = unit_trace(unit="U73318")
    var_2 = unit_list(donor_no=var_1.donor_no)
- query: "Lakeside Hospital have asked for U28461 for an operation that's planned for the 22nd, and their driver is due later on. If the unit has cleared testing, dispatch it to them. If it hasn't, put it in quarantine."
  code: |-
    var_1 = unit_trace(unit="U28461")
    if var_1.cleared:
        temp_1 = unit_dispatch(units=["U28461"], hospital="Lakeside Hospital")
    else:
        temp_2 = unit_quarantine(unit="U28461")
- query: "what blood type is Arjun Pillai"
  code: var_1 = donor_search(name="Arjun Pillai")
- messages:
  - {role: user, content: "Discard U19004 and book D22871 for plasma on July 4, 2025"}
  - role: assistant
    content: |-
      var_1 = unit_discard(unit="U19004")
      var_2 = donor_book(donor_no="D22871", date="07/04/2025", donation="plasma")
  query: |-
    Result of unit_discard: null
    Error in donor_book: the center is closed that day, the next open day is 07/05/2025
  code: var_1 = donor_book(donor_no="D22871", date="07/05/2025", donation="plasma")
- query: "Bags U80011 and U80015 both split in the centrifuge, discard them"
  code: |-
    var_1 = unit_discard(unit="U80011")
    var_2 = unit_discard(unit="U80015")
- query: "The university has offered us its sports hall for a drive during the first week of term, and they think that about 120 students would turn out. Can you reserve the mobile unit and put four nurses on the rota for it?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Elena Petrescu's iron was too low today, defer her 8 weeks"
  code: |-
    var_1 = donor_search(name="Elena Petrescu")
    var_2 = donor_defer(donor_no=var_1.donor_no, weeks=8, cause="low_iron")
- query: "which fridge is U36650 in?"
  context: "Today is Friday 2024-09-06."
  code: var_1 = unit_trace(unit="U36650")
- query: "Appeal to just the first 20 eligible O+ donors on the list."
  code: |-
    var_1 = donor_list_eligible(group="O+")
    var_2 = donor_appeal(donors=var_1[0:20])
- query: "label on U47723 is smudged, lock it away until someone's reviewed it"
  code: var_1 = unit_quarantine(unit="U47723")
