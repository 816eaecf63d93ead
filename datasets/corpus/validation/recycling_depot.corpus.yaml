tools:
- name: READ_SCALE
  description: Net weight on a scale at this moment.
  read_only: true
  parameters:
    scale: {enum: [weighbridge, platform], required: true}
  returns: {type: number, description: Kilograms}
- name: ACCOUNT_BY_PLATE
  description: The account that a vehicle is registered to.
  read_only: true
  parameters:
    plate: {type: string, required: true, description: "Upper case, no spaces"}
  returns: {properties: {account: string, permit_valid: boolean, balance: number}}
- name: LOG_LOAD
  description: Record material brought in.
  parameters:
    account: {type: string, required: true, description: Like A-508}
    material: {enum: [copper, aluminium, steel, cardboard, glass, plastic], required: true}
    weight: {type: number, required: true, description: Kilograms}
    contaminated: {type: boolean}
  returns: {properties: {load_no: integer, value: number}}
- name: PAY_OUT
  description: Pay an account holder.
  parameters:
    account: {type: string, required: true}
    amount: {type: number, required: true}
    by: {enum: [transfer, cheque], required: true}
- name: GET_RATE
  description: What we pay per kilogram today.
  read_only: true
  parameters:
    material: {enum: [copper, aluminium, steel, cardboard, glass, plastic], required: true}
  returns: {type: number}
- name: SET_RATE
  description: Change what we pay per kilogram.
  parameters:
    material: {enum: [copper, aluminium, steel, cardboard, glass, plastic], required: true}
    per_kg: {type: number, required: true}
- name: LIST_SKIPS
  description: "Skips in the yard, fullest first."
  read_only: true
  parameters:
    material: {enum: [copper, aluminium, steel, cardboard, glass, plastic]}
  returns: {type: array, items: {properties: {skip: string, fill_pct: integer}}}
- name: ORDER_COLLECTION
  description: Have the haulier take a skip away.
  parameters:
    skip: {type: string, required: true}
    date: {type: string, format: date}
    urgent: {type: boolean}
- name: RENEW_PERMIT
  description: Extend an account's trade permit.
  parameters:
    account: {type: string, required: true}
    months: {type: integer, required: true}
requests:
- query: "whatever's on the platform scale is copper from A-212, book it in"
  code: |-
    var_1 = READ_SCALE(scale="platform")
    var_2 = LOG_LOAD(account="A-212", material="copper", weight=var_1)
- query: "what are we paying for aluminium and for steel"
  code: |-
    var_1 = GET_RATE(material="aluminium")
    var_2 = GET_RATE(material="steel")
- query: "The supermarket's lorry, account A-90, tipped 1.2 tonnes of cardboard at about 7 this morning. When we pulled it apart it was full of food waste and wet through, so it has to go down as contaminated."
  code: var_1 = LOG_LOAD(account="A-90", material="cardboard", weight=1200.0, contaminated=True)
- query: "Any skip more than 85% full needs collecting tomorrow."
  context: "Today is Tuesday 2025-04-22."
  code: |-
    var_1 = LIST_SKIPS()
    for loop_var in var_1:
        if loop_var.fill_pct > 85:
            temp_1 = ORDER_COLLECTION(skip=loop_var.skip, date="2025-04-23")
- query: "what time do we close on bank holidays"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Log 46.5 kg of aluminium for A-331 and pay him what it's worth by transfer"
  code: |-
    var_1 = LOG_LOAD(account="A-331", material="aluminium", weight=46.5)
    var_2 = PAY_OUT(account="A-331", amount=var_1.value, by="transfer")
- query: "whose van is kp19 xrt"
  code: var_1 = ACCOUNT_BY_PLATE(plate="KP19XRT")
- query: "raise the copper rate by 0.25 a kilo"
  code: |-
    var_1 = GET_RATE(material="copper")
    var_2 = SET_RATE(material="copper", per_kg=var_1 + 0.25)
- query: "There's a builder at the gate in a white tipper, plate LD68WNB, with 4 cars queuing behind him. He isn't sure whether his trade permit is still good. If it's not valid, renew it for 6 months, he's happy with that."
  code: |-
    var_1 = ACCOUNT_BY_PLATE(plate="LD68WNB")
    if not var_1.permit_valid:
        temp_1 = RENEW_PERMIT(account=var_1.account, months=6)
- query: "A-47 brought in some glass, record it"
  code: |-
    var_1 = ask_user(question="What is the weight?")
    var_2 = LOG_LOAD(account="A-47", material="glass", weight=var_1)
- query: "SK-12 is overflowing, get it taken away urgently"
  code: var_1 = ORDER_COLLECTION(skip="SK-12", urgent=True)
- query: "Send the fullest plastic skip off on 2 October 2026"
  code: |-
    var_1 = LIST_SKIPS(material="plastic")
    var_2 = ORDER_COLLECTION(skip=var_1[0].skip, date="2026-10-02")
- query: "New prices: steel 0.18, cardboard 0.06, glass 0.02"
  code: |-
    var_1 = SET_RATE(material="steel", per_kg=0.18)
    var_2 = SET_RATE(material="cardboard", per_kg=0.06)
    var_3 = SET_RATE(material="glass", per_kg=0.02)
- query: "The council's waste officer has emailed again about the annual return, which was due on the 15th. She needs to know how many tonnes of glass we took in over the whole of last year. Can you get me that total?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The owner of YT21MKE wants his whole balance as a cheque"
  code: |-
    var_1 = ACCOUNT_BY_PLATE(plate="YT21MKE")
    var_2 = PAY_OUT(account=var_1.account, amount=var_1.balance, by="cheque")
- messages:
  - {role: user, content: "Renew A-615's permit for a year"}
  - {role: assistant, content: 'var_1 = RENEW_PERMIT(account="A-615", months=12)'}
  query: "now what's the weighbridge showing"
  code: var_1 = READ_SCALE(scale="weighbridge")
- query: "two more years on the permit for A-128"
  code: var_1 = RENEW_PERMIT(account="A-128", months=24)
- query: "The flatbed with plate BN70ZFA has just come in from the demolition job at the old school, its third trip today, and it's all steel again. Take the weight from the weighbridge and put the load on its account."
  code: |-
    var_1 = ACCOUNT_BY_PLATE(plate="BN70ZFA")
    var_2 = READ_SCALE(scale="weighbridge")
    var_3 = LOG_LOAD(account=var_1.account, material="steel", weight=var_2)
- query: "how full are the glass skips"
  context: "Today is Friday 2023-09-29."
  code: var_1 = LIST_SKIPS(material="glass")
- query: "have all the cardboard skips hauled off on 2025-12-29"
  code: |-
    var_1 = LIST_SKIPS(material="cardboard")
    for loop_var in var_1:
        temp_1 = ORDER_COLLECTION(skip=loop_var.skip, date="2025-12-29")
- query: "transfer 212.80 to A-773"
  code: var_1 = PAY_OUT(account="A-773", amount=212.8, by="transfer")
- query: "A-19 dropped off 8.4 kg copper and 130.5 kg steel"
  code: |-
    var_1 = LOG_LOAD(account="A-19", material="copper", weight=8.4)
    var_2 = LOG_LOAD(account="A-19", material="steel", weight=130.5)
