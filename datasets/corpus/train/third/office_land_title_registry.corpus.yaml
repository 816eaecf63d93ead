tools:
- name: title_at
  description: Gives the title number of the property at a postal address.
  read_only: true
  parameters:
    address: {type: string, required: true, description: The address of the property.}
  returns: {type: string, description: Title number}
- name: titles_of
  description: Gives every title registered to a person or company.
  read_only: true
  parameters:
    proprietor: {type: string, required: true, description: The owner's name.}
    tenure: {enum: [freehold, leasehold], description: Limits the list to one kind of ownership.}
  returns: {type: array, items: {type: string}, description: Title numbers}
- name: register_view
  description: Shows what the register says about a title.
  read_only: true
  parameters:
    title: {type: string, required: true, description: "The title number, e.g. WK203118."}
  returns: {properties: {proprietor: string, charge_ids: "list[string]"}}
- name: official_copy
  description: Issues a sealed copy.
  parameters:
    title: {type: string, required: true, description: The title number.}
    parts: {type: array, items: {enum: [register, plan, lease, conveyance]}, description: The documents that are wanted.}
    email: {type: string, description: An address to deliver to in place of the counter.}
- name: transfer_lodge
  description: Applies to change the owner.
  parameters:
    title: {type: string, required: true, description: The title number.}
    to: {type: "list[string]", required: true, description: The names of the new owners.}
    price: {type: integer, description: The price in whole pounds.}
    completed: {type: string, description: The completion date as DD/MM/YYYY.}
    whole: {type: boolean, description: False when only a part of the land changes hands.}
    expedite: {type: boolean, description: Whether the application skips the backlog.}
- name: charge_enter
  description: Registers a mortgage against a title.
  parameters:
    title: {type: string, required: true, description: The title number.}
    lender: {type: string, required: true, description: The lender's name.}
- name: charge_discharge
  description: Removes a mortgage that has been repaid.
  parameters:
    charge_id: {type: string, required: true, description: "The ID of the charge, e.g. CH-71."}
- name: fraud_watch
  description: Sends an alert whenever anybody applies to alter a title.
  parameters:
    title: {type: string, required: true, description: The title number.}
    email: {type: string, required: true, description: The address that gets the alerts.}
requests:
- query: "Who owns 9 Tanpit Lane, Ludlow?"
  code: |-
    var_1 = title_at(address="9 Tanpit Lane, Ludlow")
    var_2 = register_view(title=var_1)
- query: "CH-5520 paid off"
  code: var_1 = charge_discharge(charge_id="CH-5520")
- query: "We act for Nadia Kerimova and Paul Strand, who on 6 June 2025 bought just the paddock out of SL88104, about 2 acres, for £47,500. Our file reference is 3391. There's no onward sale, so the ordinary queue will do. Kindly register them as owners."
  code: var_1 = transfer_lodge(title="SL88104", to=["Nadia Kerimova", "Paul Strand"], price=47500, completed="06/06/2025", whole=False, expedite=False)
- query: "What's 9 Tanpit Lane worth these days?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Warn legal_desk@example.com if anyone tampers with anything that Harrow Gate Estates Ltd owns"
  code: |-
    var_1 = titles_of(proprietor="Harrow Gate Estates Ltd")
    for loop_var in var_1:
        temp_1 = fraud_watch(title=loop_var, email="legal_desk@example.com")
- query: "sealed boundary map and lease for NG4471"
  code: var_1 = official_copy(title="NG4471", parts=["plan", "lease"])
- query: "Remortgage on DN7702: CH-19 comes off, Calder Building Society goes on"
  code: |-
    var_1 = charge_discharge(charge_id="CH-19")
    var_2 = charge_enter(title="DN7702", lender="Calder Building Society")
- query: "There's a new mortgage on 2 Abbey Mews to put on the register"
  code: |-
    var_1 = title_at(address="2 Abbey Mews")
    var_2 = ask_user(question="What is the lender's name?")
    var_3 = charge_enter(title=var_1, lender=var_2)
- messages:
  - {role: user, content: "Transfer YK12 to Iona Baird, and add a mortgage from Tay Bank"}
  - {role: assistant, content: "var_1 = transfer_lodge(title=\"YK12\", to=[\"Iona Baird\"])\nvar_2 = charge_enter(title=\"YK12\", lender=\"Tay Bank\")"}
  query: "Result of transfer_lodge: null\nError in charge_enter: use the lender's registered name, Tay Bank plc"
  code: var_1 = charge_enter(title="YK12", lender="Tay Bank plc")
- query: "whose name is on BM90210"
  code: var_1 = register_view(title="BM90210")
- query: "What else does the owner of CU3318 have?"
  code: |-
    var_1 = register_view(title="CU3318")
    var_2 = titles_of(proprietor=var_1.proprietor)
- query: "Tell me whether the fence between us and number 11 is in the right place"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My late aunt's bungalow is at 30 Sandy Rise, Filey. With the life insurance money we have now repaid every loan that was secured on it, I believe there were 2 or 3, and the executors would like them all cleared from the record."
  code: |-
    var_1 = title_at(address="30 Sandy Rise, Filey")
    var_2 = register_view(title=var_1)
    for loop_var in var_2.charge_ids:
        temp_1 = charge_discharge(charge_id=loop_var)
- query: "Just the plans for HD1 and HD2, mailed to surveys-nw@example.org"
  code: |-
    var_1 = official_copy(title="HD1", parts=["plan"], email="surveys-nw@example.org")
    var_2 = official_copy(title="HD2", parts=["plan"], email="surveys-nw@example.org")
- query: "land that Obadiah Finch owns outright, not on a lease"
  code: var_1 = titles_of(proprietor="Obadiah Finch", tenure="freehold")
- messages:
  - {role: user, content: "Title number for Flat 3, 12 Dock Street?"}
  - {role: assistant, content: 'var_1 = title_at(address="Flat 3, 12 Dock Street")'}
  context: 'Result of title_at: "LN660413"'
  query: "keep an eye on it for me, r.o.sullivan@example.net"
  code: var_1 = fraud_watch(title="LN660413", email="r.o.sullivan@example.net")
- query: "Put GR5150 into the name of Zainab Mirza, only if there's no mortgage on it"
  code: |-
    var_1 = register_view(title="GR5150")
    if len(var_1.charge_ids) == 0:
        temp_1 = transfer_lodge(title="GR5150", to=["Zainab Mirza"])
- query: "ST204 sold for 310k"
  code: |-
    var_1 = ask_user(question="What are the names of the new owners?")
    var_2 = transfer_lodge(title="ST204", to=var_1, price=310000)
- query: "5 Kiln Close went to Eero Lahti yesterday, and it's urgent"
  context: "Today is Thursday 2024-08-01."
  code: |-
    var_1 = title_at(address="5 Kiln Close")
    var_2 = transfer_lodge(title=var_1, to=["Eero Lahti"], completed="31/07/2024", expedite=True)
- query: "Stop the alerts on LN660413, I've sold it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Pennine Loans have lent against WY808"
  code: var_1 = charge_enter(title="WY808", lender="Pennine Loans")
- messages:
  - {role: user, content: "Official copy of the register for EX77"}
  - {role: assistant, content: 'var_1 = official_copy(title="EX77", parts=["register"])'}
  query: "and for next door, 16 Fore Street"
  code: |-
    var_1 = title_at(address="16 Fore Street")
    var_2 = official_copy(title=var_1, parts=["register"])
- query: "Alerts on K41 should go to both me at hal@example.com and my sister at bex_h@example.com"
  code: |-
    var_1 = fraud_watch(title="K41", email="hal@example.com")
    var_2 = fraud_watch(title="K41", email="bex_h@example.com")
- query: "an official copy of TY3009, please"
  code: var_1 = official_copy(title="TY3009")
