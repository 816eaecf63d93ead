tools:
- name: getCurrentTech
  description: Returns the technician who is logged in to this phone.
  read_only: true
  returns: {properties: {techId: string}}
- name: getRoute
  description: Lists the stops that a technician has not yet visited today, in order.
  read_only: true
  parameters:
    techId: {type: string, required: true, description: "The technician's ID, e.g. T4."}
  returns: {type: array, items: {properties: {poolId: string, hasDog: boolean}}}
- name: findPool
  description: Finds a pool from its owner's surname or its street address.
  read_only: true
  parameters:
    q: {type: string, required: true, description: A surname or a street address.}
  returns: {properties: {poolId: string, gallons: integer, gateCode: string}}
- name: logWaterTest
  description: Saves today's readings. Only what was measured should be given.
  parameters:
    poolId: {type: string, required: true, description: "The pool's ID, e.g. PL-30."}
    ph: {type: number, description: The pH reading.}
    chlorinePpm: {type: number, description: Free chlorine in parts per million.}
    alkalinityPpm: {type: integer, description: Total alkalinity in parts per million.}
    clarity: {enum: [clear, cloudy, green], description: How the water looks.}
    pumpRunning: {type: boolean, description: Whether the pump was working.}
- name: getLastTest
  description: Returns the most recent readings of a pool.
  read_only: true
  parameters:
    poolId: {type: string, required: true, description: The pool's ID.}
  returns: {properties: {ph: number, chlorinePpm: number}}
- name: logDose
  description: Records a chemical that was added, so that it is billed.
  parameters:
    poolId: {type: string, required: true, description: The pool's ID.}
    chemical: {enum: [chlorine, acid, algaecide, salt], required: true, description: What was added.}
    ounces: {type: number, required: true, description: The amount in ounces; a pound is 16.}
- name: skipStop
  description: Drops today's visit only.
  parameters:
    poolId: {type: string, required: true, description: The pool's ID.}
    reason: {enum: [weather, locked_gate, animal, owner_request], description: Why it was missed.}
- name: endContract
  description: Stops all future visits for good.
  parameters:
    poolId: {type: string, required: true, description: The pool's ID.}
requests:
- query: "who's next for me"
  code: |-
    var_1 = getCurrentTech()
    var_2 = getRoute(techId=var_1.techId)
- query: "At PL-218, been here 25 minutes and it's 104 out. Looks like pea soup, and no wonder, the pump's dead. Alk is 90, chlorine barely there at 0.2, pH way up at 8.1."
  code: var_1 = logWaterTest(poolId="PL-218", ph=8.1, chlorinePpm=0.2, alkalinityPpm=90, clarity="green", pumpRunning=False)
- query: "2 lbs of chlorine in at the Yamamoto place"
  code: |-
    var_1 = findPool(q="Yamamoto")
    var_2 = logDose(poolId=var_1.poolId, chemical="chlorine", ounces=32.0)
- query: "PL-9 sold the house and is done with us. PL-14 just asked us not to come today."
  code: |-
    var_1 = endContract(poolId="PL-9")
    var_2 = skipStop(poolId="PL-14", reason="owner_request")
- query: "order a new pump for PL-218"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Lightning everywhere, I'm calling off the rest of my day"
  code: |-
    var_1 = getCurrentTech()
    var_2 = getRoute(techId=var_1.techId)
    for loop_var in var_2:
        temp_1 = skipStop(poolId=loop_var.poolId, reason="weather")
- query: "how do I get in at 4410 Saguaro Dr"
  code: var_1 = findPool(q="4410 Saguaro Dr")
- query: "threw some algaecide in PL-77"
  code: |-
    var_1 = ask_user(question="What is the amount in ounces?")
    var_2 = logDose(poolId="PL-77", chemical="algaecide", ounces=var_1)
- messages:
  - {role: user, content: "PL-52 pH 7.9, added 12 oz acid"}
  - role: assistant
    content: |-
      var_1 = logWaterTest(poolId="PL-52", ph=7.9)
      var_2 = logDose(poolId="PL-52", chemical="acid", ounces=12.0)
  query: |-
    Result of logWaterTest: null
    Error in logDose: no signal, nothing was saved
  code: var_1 = logDose(poolId="PL-52", chemical="acid", ounces=12.0)
- query: "what were the numbers last time at Goldfarb"
  code: |-
    var_1 = findPool(q="Goldfarb")
    var_2 = getLastTest(poolId=var_1.poolId)
- query: "what's left on my route"
  context: "Today is Wednesday 2026-08-05. The user is technician T12."
  code: var_1 = getRoute(techId="T12")
- query: "graph PL-60's pH over the whole summer"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "T7 got bitten this morning and is shaken up. Drop any of his stops that have a dog, and put that as the reason."
  code: |-
    var_1 = getRoute(techId="T7")
    for loop_var in var_1:
        if loop_var.hasDog:
            temp_1 = skipStop(poolId=loop_var.poolId, reason="animal")
- query: "PL-33 padlocked, can't get in"
  code: var_1 = skipStop(poolId="PL-33", reason="locked_gate")
- query: "I gave Esposito one ounce of algaecide for every 1000 gallons it holds"
  code: |-
    var_1 = findPool(q="Esposito")
    var_2 = logDose(poolId=var_1.poolId, chemical="algaecide", ounces=var_1.gallons / 1000)
- messages:
  - {role: user, content: "find 12 Palm Ct"}
  - {role: assistant, content: var_1 = findPool(q="12 Palm Ct")}
  context: 'Result of findPool: {"poolId": "PL-405", "gallons": 14000, "gateCode": "7731"}'
  query: "water's a bit milky, 7.4"
  code: var_1 = logWaterTest(poolId="PL-405", ph=7.4, clarity="cloudy")
- query: "PL-101 got ten pounds of salt and half a pound of chlorine"
  code: |-
    var_1 = logDose(poolId="PL-101", chemical="salt", ounces=160.0)
    var_2 = logDose(poolId="PL-101", chemical="chlorine", ounces=8.0)
- query: "Put 16 oz of acid down for PL-88, only if its last pH was over 7.8"
  code: |-
    var_1 = getLastTest(poolId="PL-88")
    if var_1.ph > 7.8:
        temp_1 = logDose(poolId="PL-88", chemical="acid", ounces=16.0)
- query: "one of our customers is quitting the service for good"
  code: |-
    var_1 = ask_user(question="What is the pool id?")
    var_2 = endContract(poolId=var_1)
- query: "last readings PL-6"
  code: var_1 = getLastTest(poolId="PL-6")
- query: "change the gate code on PL-405 to 1984"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Before I pull up, show me the previous readings for my next stop"
  code: |-
    var_1 = getCurrentTech()
    var_2 = getRoute(techId=var_1.techId)
    var_3 = getLastTest(poolId=var_2[0].poolId)
- messages:
  - {role: user, content: "skip PL-70, hail"}
  - {role: assistant, content: 'var_1 = skipStop(poolId="PL-70", reason="weather")'}
  query: "and Nwosu"
  code: |-
    var_1 = findPool(q="Nwosu")
    var_2 = skipStop(poolId=var_1.poolId, reason="weather")
- query: "PL-19 sparkling, pump humming away, chlorine 3"
  code: var_1 = logWaterTest(poolId="PL-19", chlorinePpm=3.0, clarity="clear", pumpRunning=True)
