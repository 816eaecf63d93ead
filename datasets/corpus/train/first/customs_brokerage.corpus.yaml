tools:
- name: hs_cls
  description: Classify goods. Gives the tariff (HS) code for a plain description.
  read_only: true
  parameters:
    desc: {type: string, required: true}
  returns: {properties: {hs: string, licence_needed: boolean}}
- name: duty_calc
  description: Duty payable on an import.
  read_only: true
  parameters:
    hs: {type: string, required: true}
    coo: {type: string, required: true, description: "Country of origin, ISO alpha-3 such as MEX"}
    val: {type: number, required: true, description: Customs value in EUR}
  returns: {type: number}
- name: fx_eur
  description: Convert to euros at the official customs rate.
  read_only: true
  parameters:
    amt: {type: number, required: true}
    ccy: {type: string, required: true, description: ISO currency code}
  returns: {type: number}
- name: eori_find
  description: A trader's customs registration (EORI) number.
  read_only: true
  parameters:
    trader: {type: string, required: true}
  returns: {type: string}
- name: dec_new
  description: Lodge an import declaration.
  parameters:
    eori: {type: string, required: true}
    hs: {type: string, required: true}
    val: {type: number, required: true, description: EUR}
    proc: {enum: [free_circulation, warehouse, temporary, transit], default: free_circulation}
  returns: {properties: {mrn: string}}
- name: dec_ls
  description: A trader's uncleared declarations, newest first.
  read_only: true
  parameters:
    eori: {type: string, required: true}
  returns: {type: array, items: {properties: {mrn: string, state: {enum: [awaiting_payment, awaiting_docs, exam]}, due: number}}}
- name: dec_pay
  description: Pay the duty on a declaration.
  parameters:
    mrn: {type: string, required: true}
    defer: {type: boolean, description: Use the monthly deferment account}
- name: lic_apply
  description: Apply for an import licence.
  parameters:
    eori: {type: string, required: true}
    hs: {type: string, required: true}
requests:
- query: "duty on 18,000 euros of leather handbags made in India?"
  code: |-
    var_1 = hs_cls(desc="leather handbags")
    var_2 = duty_calc(hs=var_1.hs, coo="IND", val=18000.0)
- query: "Put MRN-7731 on the monthly account"
  code: var_1 = dec_pay(mrn="MRN-7731", defer=True)
- query: "ask customs to hurry up the exam on MRN-204"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A buyer can source goods of code 8712.00 worth EUR 60,000 from Vietnam, Taiwan or Turkey. Freight is about 3,000 in each case and may be ignored. Work out the duty for each origin."
  code: |-
    var_1 = duty_calc(hs="8712.00", coo="VNM", val=60000.0)
    var_2 = duty_calc(hs="8712.00", coo="TWN", val=60000.0)
    var_3 = duty_calc(hs="8712.00", coo="TUR", val=60000.0)
- query: "settle everything of Verhoeven Import's that's only waiting on payment"
  code: |-
    var_1 = eori_find(trader="Verhoeven Import")
    var_2 = dec_ls(eori=var_1)
    for loop_var in var_2:
        if loop_var.state == "awaiting_payment":
            temp_1 = dec_pay(mrn=loop_var.mrn)
- query: "Declare green tea for Kaya Foods, invoice is 2.5 million yen"
  code: |-
    var_1 = hs_cls(desc="green tea")
    var_2 = eori_find(trader="Kaya Foods")
    var_3 = fx_eur(amt=2500000.0, ccy="JPY")
    var_4 = dec_new(eori=var_2, hs=var_1.hs, val=var_3)
- query: "what's 9,400 Swiss francs for customs purposes"
  code: var_1 = fx_eur(amt=9400.0, ccy="CHF")
- messages:
  - {role: user, content: "duty for 6109.10 from Bangladesh, 7000 eur"}
  - {role: assistant, content: 'var_1 = duty_calc(hs="6109.10", coo="BGD", val=7000.0)'}
  query: "and from China?"
  code: var_1 = duty_calc(hs="6109.10", coo="CHN", val=7000.0)
- query: "NL8841 wants to bring in air rifles. Apply for a licence if those need one."
  code: |-
    var_1 = hs_cls(desc="air rifles")
    if var_1.licence_needed:
        temp_1 = lic_apply(eori="NL8841", hs=var_1.hs)
- query: "The orchestra's harps, code 9202.90 and valued at 140,000 euros, are only here for 6 concerts and will fly home again on the 19th, so they mustn't be entered as a permanent import. Lodge it under DE5520."
  code: var_1 = dec_new(eori="DE5520", hs="9202.90", val=140000.0, proc="temporary")
- query: "what's stuck for Oresund Marine"
  code: |-
    var_1 = eori_find(trader="Oresund Marine")
    var_2 = dec_ls(eori=var_1)
- query: "how much duty on 5000 euros' worth of 0406.90"
  code: |-
    var_1 = ask_user(question="What is the country of origin?")
    var_2 = duty_calc(hs="0406.90", coo=var_1, val=5000.0)
- query: "Register my new company for an EORI number"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "tariff codes for bamboo toothbrushes and for beeswax candles"
  code: |-
    var_1 = hs_cls(desc="bamboo toothbrushes")
    var_2 = hs_cls(desc="beeswax candles")
- query: "Cash is tight at FR3309 this month. If the duty on their 45,000 EUR of 2204.21 from Chile would be over 2,000, enter it into the warehouse; otherwise release it to free circulation."
  code: |-
    var_1 = duty_calc(hs="2204.21", coo="CHL", val=45000.0)
    if var_1 > 2000:
        temp_1 = dec_new(eori="FR3309", hs="2204.21", val=45000.0, proc="warehouse")
    else:
        temp_2 = dec_new(eori="FR3309", hs="2204.21", val=45000.0, proc="free_circulation")
- query: "lodge 8471.30 for BE1207 at 12,750 and pay straight away"
  code: |-
    var_1 = dec_new(eori="BE1207", hs="8471.30", val=12750.0)
    var_2 = dec_pay(mrn=var_1.mrn)
- query: "anything of ours not cleared yet?"
  context: "Today is Wednesday 2024-04-03. The user's EORI is IE7710."
  code: var_1 = dec_ls(eori="IE7710")
- query: "US-made 9018.90, invoiced at 31,000 US dollars. Duty?"
  code: |-
    var_1 = fx_eur(amt=31000.0, ccy="USD")
    var_2 = duty_calc(hs="9018.90", coo="USA", val=var_1)
- query: "defer any of PL4402's declarations where more than 5000 is due"
  code: |-
    var_1 = dec_ls(eori="PL4402")
    for loop_var in var_1:
        if loop_var.due > 5000:
            temp_1 = dec_pay(mrn=loop_var.mrn, defer=True)
- query: "I typed the wrong value on MRN-918, amend it to 4,300"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ES6001 needs licences for 3604.10 and 3605.00"
  code: |-
    var_1 = lic_apply(eori="ES6001", hs="3604.10")
    var_2 = lic_apply(eori="ES6001", hs="3605.00")
- messages:
  - {role: user, content: "Declare 900 euros of 4901.99 for AT2280 and defer the duty"}
  - {role: assistant, content: "var_1 = dec_new(eori=\"AT2280\", hs=\"4901.99\", val=900.0)\nvar_2 = dec_pay(mrn=var_1.mrn, defer=True)"}
  query: |-
    Result of dec_new: {"mrn": "MRN-6650"}
    Error in dec_pay: this trader has no deferment account; pay with defer set to false
  code: var_1 = dec_pay(mrn="MRN-6650", defer=False)
- query: "get Lumen Labs a licence for code 2844.43"
  code: |-
    var_1 = eori_find(trader="Lumen Labs")
    var_2 = lic_apply(eori=var_1, hs="2844.43")
- query: "does one need a permit to import live orchids"
  code: var_1 = hs_cls(desc="live orchids")
