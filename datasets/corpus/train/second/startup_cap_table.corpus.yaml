tools:
- name: stakeholder
  description: Look up a shareholder or option holder.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {holder_id: string, shares: integer, grant_ids: "list[string]"}}
- name: vesting_status
  read_only: true
  parameters:
    grant_id: {type: string, required: true}
    "on": {type: string, format: date, description: Today by default}
  returns: {properties: {vested: integer, unvested: integer}}
- name: grant_options
  parameters:
    holder_id: {type: string, required: true}
    quantity: {type: integer, required: true}
    strike: {type: number, description: Price per share}
    vesting: {type: object, description: Has months and cliff_months, properties: {months: integer, cliff_months: integer}}
  returns: {properties: {grant_id: string}}
- name: exercise
  description: Turn vested options into shares.
  parameters:
    grant_id: {type: string, required: true}
    quantity: {type: integer, required: true}
- name: stop_vesting
  description: End a grant's vesting when someone leaves.
  parameters:
    grant_id: {type: string, required: true}
    last_day: {type: string, format: date, required: true}
- name: transfer_shares
  parameters:
    seller: {type: string, required: true, description: Holder ID}
    buyer: {type: string, required: true, description: Holder ID}
    quantity: {type: integer, required: true}
    class: {enum: [common, preferred]}
- name: company_figures
  description: The options left in the pool and the latest fair value of a share.
  read_only: true
  returns: {properties: {pool_left: integer, fair_value: number}}
- name: model_round
  description: Show the dilution from a hypothetical investment.
  read_only: true
  parameters:
    raise_musd: {type: number, required: true, description: Millions of dollars}
    pre_money_musd: {type: number, required: true, description: Valuation before the investment in millions}
- name: model_exit
  description: Show who gets what if the company is sold.
  read_only: true
  parameters:
    price_musd: {type: number, required: true, description: Millions of dollars}
requests:
- query: "What happens to us if we take $750,000 at a 6 million pre?"
  code: var_1 = model_round(raise_musd=0.75, pre_money_musd=6.0)
- query: "10,000 options for Keisha Bell, over four years with a one-year cliff"
  code: |-
    var_1 = stakeholder(name="Keisha Bell")
    var_2 = grant_options(holder_id=var_1.holder_id, quantity=10000, vesting={"months": 48, "cliff_months": 12})
- query: "payouts at a sale for 40M, 120M and a billion"
  code: |-
    var_1 = model_exit(price_musd=40.0)
    var_2 = model_exit(price_musd=120.0)
    var_3 = model_exit(price_musd=1000.0)
- query: "Anders Holm handed in his notice to go and sail round the world, lucky man. His final day with us is 31 October 2026, and none of his grants should go on vesting beyond it."
  code: |-
    var_1 = stakeholder(name="Anders Holm")
    for loop_var in var_1.grant_ids:
        temp_1 = stop_vesting(grant_id=loop_var, last_day="2026-10-31")
- query: "How much tax will I owe if I exercise this year?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "exercise everything that's vested on G-52"
  code: |-
    var_1 = vesting_status(grant_id="G-52")
    var_2 = exercise(grant_id="G-52", quantity=var_1.vested)
- query: "H-9 is buying 25k ordinary shares off H-2"
  code: var_1 = transfer_shares(seller="H-2", buyer="H-9", quantity=25000, class="common")
- query: "Grant H-31 5000 options at today's fair value, if the pool still has that many."
  code: |-
    var_1 = company_figures()
    if var_1.pool_left >= 5000:
        temp_1 = grant_options(holder_id="H-31", quantity=5000, strike=var_1.fair_value)
- query: "How much of G-7 will be mine a year from now?"
  context: "Today is Monday 2024-05-20."
  code: var_1 = vesting_status(grant_id="G-7", on="2025-05-20")
- query: "I'd like to exercise some of G-18"
  code: |-
    var_1 = ask_user(question="What is the quantity?")
    var_2 = exercise(grant_id="G-18", quantity=var_1)
- query: "Our earliest angel, Rosalie Fontaine, wants out after 7 years, and Tern Capital has agreed to take her entire holding. The lawyers have signed it off, so please record the sale."
  code: |-
    var_1 = stakeholder(name="Rosalie Fontaine")
    var_2 = stakeholder(name="Tern Capital")
    var_3 = transfer_shares(seller=var_1.holder_id, buyer=var_2.holder_id, quantity=var_1.shares)
- query: "Introduce me to some seed investors"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "two advisers, H-40 and H-41, get 1,500 options apiece at 35 cents"
  code: |-
    var_1 = grant_options(holder_id="H-40", quantity=1500, strike=0.35)
    var_2 = grant_options(holder_id="H-41", quantity=1500, strike=0.35)
- query: "how much room is left in the option pool"
  code: var_1 = company_figures()
- query: "Show the vesting on each of Lakshmi Iyer's grants."
  code: |-
    var_1 = stakeholder(name="Lakshmi Iyer")
    for loop_var in var_1.grant_ids:
        temp_1 = vesting_status(grant_id=loop_var)
- messages:
  - {role: user, content: "model 3m on 12m pre"}
  - {role: assistant, content: "var_1 = model_round(raise_musd=3.0, pre_money_musd=12.0)"}
  query: "and if they talk us down to nine?"
  code: var_1 = model_round(raise_musd=3.0, pre_money_musd=9.0)
- query: "A fund offers to invest 5 million in exchange for a stake, at a valuation of 25 million after the money has gone in. The company has 14 employees. Show the effect on the existing holders."
  code: var_1 = model_round(raise_musd=5.0, pre_money_musd=20.0)
- query: "Give whatever remains in the pool to H-3 as options."
  code: |-
    var_1 = company_figures()
    var_2 = grant_options(holder_id="H-3", quantity=var_1.pool_left)
- query: "Do a ten-for-one stock split"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Where do G-1 and G-2 stand on 2027-12-31?"
  code: |-
    var_1 = vesting_status(grant_id="G-1", on="2027-12-31")
    var_2 = vesting_status(grant_id="G-2", on="2027-12-31")
- query: "What does Yaw Boateng own?"
  code: var_1 = stakeholder(name="Yaw Boateng")
- query: "Min-jun Seo has only ever had the one grant, and he's wired us the money to convert 2,400 options from it so that he can vote at the meeting in June. Please process it."
  code: |-
    var_1 = stakeholder(name="Min-jun Seo")
    var_2 = exercise(grant_id=var_1.grant_ids[0], quantity=2400)
- query: "G-66's holder left yesterday"
  context: "Today is Saturday 2025-11-01."
  code: var_1 = stop_vesting(grant_id="G-66", last_day="2025-10-31")
- messages:
  - {role: user, content: "exercise 4000 of G-90"}
  - {role: assistant, content: 'var_1 = exercise(grant_id="G-90", quantity=4000)'}
  query: "Error in exercise: only 3750 options have vested"
  code: var_1 = exercise(grant_id="G-90", quantity=3750)
