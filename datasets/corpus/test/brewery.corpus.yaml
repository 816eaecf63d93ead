tools:
- name: recipe_by_name
  read_only: true
  parameters:
    beer: {type: string, required: true}
  returns: {properties: {recipe_id: string, abv: number}}
- name: empty_tanks
  description: "Clean empty tanks, smallest first."
  read_only: true
  parameters:
    min_litres: {type: integer}
  returns: {type: array, items: {type: string}, description: Tank codes}
- name: tank_status
  description: Live readings of a tank and the batch that is in it.
  read_only: true
  parameters:
    tank: {type: string, required: true, description: "Tank code, e.g. FV3"}
  returns: {properties: {batch: integer, gravity: number, temp: number, litres: integer}}
- name: set_tank_temp
  parameters:
    tank: {type: string, required: true}
    celsius: {type: number, required: true}
- name: schedule_brew
  description: Plan a new batch.
  parameters:
    recipe_id: {type: string, required: true, description: e.g. RC-14}
    date: {type: string, format: date, required: true}
    tank: {type: string}
  returns: {properties: {batch: integer}}
- name: active_batches
  description: Batches that are in tanks now.
  read_only: true
  parameters:
    phase: {enum: [fermenting, conditioning]}
  returns: {type: array, items: {properties: {batch: integer, tank: string, days: integer}}}
- name: dry_hop
  description: Record a hop addition to a batch.
  parameters:
    batch: {type: integer, required: true}
    hop: {enum: [citra, mosaic, saaz, galaxy, fuggle], required: true}
    grams: {type: integer, required: true}
- name: package_batch
  description: Fill a batch into containers.
  parameters:
    batch: {type: integer, required: true}
    container: {enum: [keg, cask, can, bottle], required: true}
    count: {type: integer, description: Leave out to package the whole batch}
- name: lab_test
  description: Send a sample of a batch to the lab.
  parameters:
    batch: {type: integer, required: true}
    tests: {type: array, required: true, items: {enum: [abv, bitterness, diacetyl, micro]}}
- name: start_cip
  description: Run a clean-in-place cycle on a tank.
  parameters:
    tank: {type: string, required: true}
    cycle: {enum: [rinse, caustic, acid, sanitise], required: true}
requests:
- query: "what's the gravity in FV2"
  code: var_1 = tank_status(tank="FV2")
- query: "Put a brew of Harbour Light on the plan for tomorrow"
  context: "Today is Monday 2025-05-12."
  code: |-
    var_1 = recipe_by_name(beer="Harbour Light")
    var_2 = schedule_brew(recipe_id=var_1.recipe_id, date="2025-05-13")
- query: "batch 412 got 2.5 kg of Citra and 800 g of Mosaic"
  code: |-
    var_1 = dry_hop(batch=412, hop="citra", grams=2500)
    var_2 = dry_hop(batch=412, hop="mosaic", grams=800)
- query: "If FV5 is below 1.012 gravity, crash it to 2.5 degrees."
  code: |-
    var_1 = tank_status(tank="FV5")
    if var_1.gravity < 1.012:
        temp_1 = set_tank_temp(tank="FV5", celsius=2.5)
- query: "how many sacks of pale malt are left in the store?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We've found a cracked gasket on the heat exchanger and there's no telling how long it has been like that, it could be 2 weeks. I want to rule out an infection. Send a sample of every fermenting batch for a micro test."
  code: |-
    var_1 = active_batches(phase="fermenting")
    for loop_var in var_1:
        temp_1 = lab_test(batch=loop_var.batch, tests=["micro"])
- query: "fill 18 casks from 397"
  code: var_1 = package_batch(batch=397, container="cask", count=18)
- query: "can the whole of whatever's in BT1"
  code: |-
    var_1 = tank_status(tank="BT1")
    var_2 = package_batch(batch=var_1.batch, container="can")
- query: "run a CIP on FV7"
  code: |-
    var_1 = ask_user(question="What is the cycle?")
    var_2 = start_cip(tank="FV7", cycle=var_1)
- query: "The festival has doubled its order, which is good news, but it means that we need another batch of RC-22 on 6 March 2026 on top of the 3 already planned. Put it in the smallest empty tank that holds at least 1500 litres."
  code: |-
    var_1 = empty_tanks(min_litres=1500)
    var_2 = schedule_brew(recipe_id="RC-22", date="2026-03-06", tank=var_1[0])
- query: "405 to the lab for bitterness and diacetyl"
  code: var_1 = lab_test(batch=405, tests=["bitterness", "diacetyl"])
- query: "FV4: caustic first, then a rinse, then sanitise"
  code: |-
    var_1 = start_cip(tank="FV4", cycle="caustic")
    var_2 = start_cip(tank="FV4", cycle="rinse")
    var_3 = start_cip(tank="FV4", cycle="sanitise")
- query: "how strong is Old Ferryman"
  code: var_1 = recipe_by_name(beer="Old Ferryman")
- query: "Keg every conditioning batch that's been in tank more than 21 days"
  code: |-
    var_1 = active_batches(phase="conditioning")
    for loop_var in var_1:
        if loop_var.days > 21:
            temp_1 = package_batch(batch=loop_var.batch, container="keg")
- query: "The landlord of the Three Tuns has rung to say that he has 9 of our empty casks cluttering up his yard and he would like them gone before the weekend. Can you add a collection to Thursday's dray run?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "what's fermenting?"}
  - {role: assistant, content: 'var_1 = active_batches(phase="fermenting")'}
  context: 'Result of active_batches: [{"batch": 418, "tank": "FV1", "days": 9}, {"batch": 421, "tank": "FV6", "days": 2}]'
  query: "set the younger one to 18.5"
  code: var_1 = set_tank_temp(tank="FV6", celsius=18.5)
- query: "take FV3 up 1.5 degrees from where it is now"
  code: |-
    var_1 = tank_status(tank="FV3")
    var_2 = set_tank_temp(tank="FV3", celsius=var_1.temp + 1.5)
- query: "any tanks free?"
  context: "Today is Saturday 2023-10-14."
  code: var_1 = empty_tanks()
- query: "just added 600 g of Saaz to the beer in FV8, log it"
  code: |-
    var_1 = tank_status(tank="FV8")
    var_2 = dry_hop(batch=var_1.batch, hop="saaz", grams=600)
- query: "Marta is back from leave on the 1st and I'd like her to be here for the stout, since it's her recipe and we made a mess of the mash last time. Schedule RC-5 for 3 September 2025, going into FV9."
  code: var_1 = schedule_brew(recipe_id="RC-5", date="2025-09-03", tank="FV9")
- query: "sanitise all the empty tanks"
  code: |-
    var_1 = empty_tanks()
    for loop_var in var_1:
        temp_1 = start_cip(tank=loop_var, cycle="sanitise")
- query: "file this month's beer duty return"
  code: "#Unanswerable_Invalid_Query_Error"
