tools:
- name: siteByAddress
  description: Site record for a street address
  read_only: true
  parameters:
    address: {type: string, required: true}
  returns: {properties: {siteId: string}}
- name: listTraps
  description: Traps placed at a site
  read_only: true
  parameters:
    siteId: {type: string, required: true, description: "ex: S-111"}
  returns: {type: array, items: {properties: {trapId: string, triggered: boolean}}}
- name: rearmTrap
  description: Set a smart trap again
  parameters:
    trapId: {type: string, required: true, description: "ex: TR-9"}
  returns: {type: boolean}
- name: retireTrap
  description: Take a trap out of service
  parameters:
    trapId: {type: string, required: true, description: "ex: TR-9"}
  returns: {type: boolean}
- name: scheduleTreatment
  description: Send a technician to treat a site
  parameters:
    siteId: {type: string, required: true, description: "ex: S-111"}
    pest: {enum: [rodents, wasps, bedbugs, cockroaches, birds], required: true}
    date: {type: string, format: date, required: true}
    unmarkedVan: {type: boolean}
  returns: {properties: {visitId: string}}
- name: cancelTreatment
  description: Cancel a technician's visit
  parameters:
    visitId: {type: string, required: true, description: "ex: V-300"}
  returns: {type: boolean}
- name: logBait
  description: Record bait laid during a visit
  parameters:
    visitId: {type: string, required: true, description: "ex: V-300"}
    grams: {type: integer, required: true}
  returns: {properties: {totalGrams: integer}}
requests:
- query: "The manager at S-468 has been hearing scratching above the storeroom at night and this morning found droppings and a chewed sack of flour. Get someone there on 2025-08-19."
  code: var_1 = scheduleTreatment(siteId="S-468", pest="rodents", date="2025-08-19")
- query: "The manager at S-468 has been hearing cooing above the storeroom all day and this morning found feathers and a nest in the gutter. Get someone there on 2025-08-19."
  code: var_1 = scheduleTreatment(siteId="S-468", pest="birds", date="2025-08-19")
- query: "what traps do we have at 27 Canal Street"
  code: |-
    var_1 = siteByAddress(address="27 Canal Street")
    var_2 = listTraps(siteId=var_1.siteId)
- query: "what traps do we have at S-27"
  code: var_1 = listTraps(siteId="S-27")
- query: "Used 250 g of bait on V-1846."
  code: var_1 = logBait(visitId="V-1846", grams=250)
- query: "Used 1.2 kg of bait on V-1846."
  code: var_1 = logBait(visitId="V-1846", grams=1200)
- query: "Reset any trap at S-730 that has gone off."
  code: |-
    var_1 = listTraps(siteId="S-730")
    for loop_var in var_1:
        if loop_var.triggered:
            temp_1 = rearmTrap(trapId=loop_var.trapId)
- query: "Has any trap at S-730 gone off?"
  code: var_1 = listTraps(siteId="S-730")
- query: "S-95 is a boutique hotel with bedbugs in room 12 and they can let us in on 2024-06-04. They're terrified of guests seeing our logo parked outside."
  code: var_1 = scheduleTreatment(siteId="S-95", pest="bedbugs", date="2024-06-04", unmarkedVan=True)
- query: "S-95 is a boutique hotel with bedbugs in room 12 and they can let us in on 2024-06-04. They've moved the guests to another floor."
  code: var_1 = scheduleTreatment(siteId="S-95", pest="bedbugs", date="2024-06-04")
- query: "TR-582 is rusted through, we're done with it."
  code: var_1 = retireTrap(trapId="TR-582")
- query: "TR-582 is emptied and cleaned, make it ready again."
  code: var_1 = rearmTrap(trapId="TR-582")
- query: "Wasp nest at S-604, go tomorrow."
  context: "Today is Monday 2023-07-31."
  code: var_1 = scheduleTreatment(siteId="S-604", pest="wasps", date="2023-08-01")
- query: "Wasp nest at S-604, go today."
  context: "Today is Monday 2023-07-31."
  code: var_1 = scheduleTreatment(siteId="S-604", pest="wasps", date="2023-07-31")
- query: "Send a technician to treat S-352 on 2026-02-09."
  code: |-
    var_1 = ask_user(question="What is the pest?")
    var_2 = scheduleTreatment(siteId="S-352", pest=var_1, date="2026-02-09")
- query: "Send a technician to treat S-352 for roaches on 2026-02-09."
  code: var_1 = scheduleTreatment(siteId="S-352", pest="cockroaches", date="2026-02-09")
- query: "Scrap visit V-917."
  code: var_1 = cancelTreatment(visitId="V-917")
- query: "Scrap visit V-917, and trap TR-40 as well."
  code: |-
    var_1 = cancelTreatment(visitId="V-917")
    var_2 = retireTrap(trapId="TR-40")
- query: "Order 500 g more bait from the supplier for V-2207."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Write down 500 g more bait laid for V-2207."
  code: var_1 = logBait(visitId="V-2207", grams=500)
- query: "The contract at S-819 has ended, so take all of its traps out of service."
  code: |-
    var_1 = listTraps(siteId="S-819")
    for loop_var in var_1:
        temp_1 = retireTrap(trapId=loop_var.trapId)
- query: "The contract at 4 Mill Yard has ended, so take all of its traps out of service."
  code: |-
    var_1 = siteByAddress(address="4 Mill Yard")
    var_2 = listTraps(siteId=var_1.siteId)
    for loop_var in var_2:
        temp_1 = retireTrap(trapId=loop_var.trapId)
- query: "The customer doesn't want V-655 any more."
  code: var_1 = cancelTreatment(visitId="V-655")
- query: "The customer wants to know what V-655 will cost."
  code: "#Unanswerable_Invalid_Query_Error"
