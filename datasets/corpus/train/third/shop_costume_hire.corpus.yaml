tools:
- name: rail-search
  description: Costumes on the rail now, most popular first.
  read_only: true
  parameters:
    theme: {enum: [pirate, medieval, twenties, disco, horror, animal]}
    size: {enum: [XS, S, M, L, XL]}
    for-child: {type: boolean}
    with-wig: {type: boolean}
    max-fee: {type: number}
  returns: {type: array, items: {properties: {tag: string, fee: number}}}
- name: hire-out
  description: Send costumes out with a hirer.
  parameters:
    tags: {type: array, items: {type: string}, required: true}
    hirer: {type: string, required: true}
    back-on: {type: string, format: date, required: true}
  returns: {properties: {hire: string, bond: number}}
- name: hire-of
  description: The open hire under a person's name.
  read_only: true
  parameters:
    hirer: {type: string, required: true}
  returns: {properties: {hire: string, bond: number, tags: "list[string]", days_late: integer}}
- name: hire-redate
  description: Change the day on which a hire is due back.
  parameters:
    hire: {type: string, required: true}
    back-on: {type: string, format: date, required: true}
- name: piece-in
  description: Book one costume back into the shop.
  parameters:
    tag: {type: string, required: true}
    state: {enum: [fine, stained, torn]}
- name: piece-retire
  description: Remove a costume from stock permanently.
  parameters:
    tag: {type: string, required: true}
- name: bond-refund
  description: Pay back some or all of a hire's security deposit.
  parameters:
    hire: {type: string, required: true}
    amount: {type: number, required: true}
requests:
- query: "Woman on the phone has a Great Gatsby do for her 40th, 60 guests. It's for herself, not a kid, she's a medium, wants hair included and would like to stay within 45."
  code: var_1 = rail-search(theme="twenties", size="M", for-child=False, with-wig=True, max-fee=45.0)
- query: "Z-14 back with ketchup down the front, Z-20 back with the sleeve ripped"
  code: |-
    var_1 = piece-in(tag="Z-14", state="stained")
    var_2 = piece-in(tag="Z-20", state="torn")
- query: "Give Marguerite Oduya her whole deposit back"
  code: |-
    var_1 = hire-of(hirer="Marguerite Oduya")
    var_2 = bond-refund(hire=var_1.hire, amount=var_1.bond)
- query: "H-230 can hang on to it till Monday"
  context: "Today is Friday 2025-10-31."
  code: var_1 = hire-redate(hire="H-230", back-on="2025-11-03")
- query: "can we make a dragon to measure by Saturday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Eastgate Players have dropped off all of theirs, not a mark on them"
  code: |-
    var_1 = hire-of(hirer="Eastgate Players")
    for loop_var in var_1.tags:
        temp_1 = piece-in(tag=loop_var, state="fine")
- query: "Z-3 and Z-41 going out with Henrique"
  code: |-
    var_1 = ask_user(question="What is the return date?")
    var_2 = hire-out(tags=["Z-3", "Z-41"], hirer="Henrique", back-on=var_1)
- query: "moths have finished Z-77, bin it"
  code: var_1 = piece-retire(tag="Z-77")
- query: "Duncan Ames will take our most popular knights-and-castles outfit in extra large, back tomorrow"
  context: "Today is Saturday 2024-04-20."
  code: |-
    var_1 = rail-search(theme="medieval", size="XL")
    var_2 = hire-out(tags=[var_1[0].tag], hirer="Duncan Ames", back-on="2024-04-21")
- messages:
  - {role: user, content: "Z-9 is back, refund 60 on H-18"}
  - role: assistant
    content: |-
      var_1 = piece-in(tag="Z-9")
      var_2 = bond-refund(hire="H-18", amount=60.0)
  query: |-
    Result of piece-in: null
    Error in bond-refund: the bond on H-18 is only 50.0
  code: var_1 = bond-refund(hire="H-18", amount=50.0)
- query: "what's Pilar Sanz got out"
  code: var_1 = hire-of(hirer="Pilar Sanz")
- query: "If Callum Reid isn't late he gets all his bond back. If he is, only half."
  code: |-
    var_1 = hire-of(hirer="Callum Reid")
    if var_1.days_late == 0:
        temp_1 = bond-refund(hire=var_1.hire, amount=var_1.bond)
    else:
        temp_2 = bond-refund(hire=var_1.hire, amount=var_1.bond / 2)
- query: "text everyone who's overdue"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Twins aged 6: one wants to be a tiger or similar, the other a vampire sort of thing. What's there for each?"
  code: |-
    var_1 = rail-search(theme="animal", for-child=True)
    var_2 = rail-search(theme="horror", for-child=True)
- messages:
  - {role: user, content: "70s dance floor stuff in small"}
  - {role: assistant, content: 'var_1 = rail-search(theme="disco", size="S")'}
  context: 'Result of rail-search: [{"tag": "Z-150", "fee": 38.0}, {"tag": "Z-162", "fee": 22.0}]'
  query: "cheaper one to Mei Ling until 2026-01-02"
  code: var_1 = hire-out(tags=["Z-162"], hirer="Mei Ling", back-on="2026-01-02")
- query: "Yasmin Farouk's party got postponed, she'll bring it back on 8 March 2027"
  code: |-
    var_1 = hire-of(hirer="Yasmin Farouk")
    var_2 = hire-redate(hire=var_1.hire, back-on="2027-03-08")
- query: "H-402 gets 35 of the deposit"
  code: var_1 = bond-refund(hire="H-402", amount=35.0)
- query: "Clear-out time. Every pirate costume on the rail that hires for less than 10 can go for good."
  code: |-
    var_1 = rail-search(theme="pirate")
    for loop_var in var_1:
        if loop_var.fee < 10:
            temp_1 = piece-retire(tag=loop_var.tag)
- query: "Stellan Vik needs to keep his longer"
  code: |-
    var_1 = hire-of(hirer="Stellan Vik")
    var_2 = ask_user(question="What is the new return date?")
    var_3 = hire-redate(hire=var_1.hire, back-on=var_2)
- query: "he's not fussy, anything at all in a large"
  code: var_1 = rail-search(size="L")
- query: "I retired Z-56 by accident, bring it back into stock"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The hat on Tove Aas's costume got lost, so return her deposit less 15"
  code: |-
    var_1 = hire-of(hirer="Tove Aas")
    var_2 = bond-refund(hire=var_1.hire, amount=var_1.bond - 15)
- messages:
  - {role: user, content: "Z-60 to Ibrahim, back 2025-05-19"}
  - {role: assistant, content: 'var_1 = hire-out(tags=["Z-60"], hirer="Ibrahim", back-on="2025-05-19")'}
  query: "and Z-61 to his sister Salma, same day back"
  code: var_1 = hire-out(tags=["Z-61"], hirer="Salma", back-on="2025-05-19")
- query: "someone left Z-208 in a bag on the step"
  code: var_1 = piece-in(tag="Z-208")
