tools:
- name: donor_lookup
  description: "Finds a donor by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Donor's name."}
  returns: {properties: {donor_id: string, lifetime_total: number, preferred_fund_id: string}}
- name: fund_lookup
  description: "Finds a fund by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Fund name."}
  returns: {properties: {fund_id: string, raised: number, goal: number}}
- name: gift_search
  description: "Lists gifts, largest first."
  read_only: true
  parameters:
    fund_id: {type: string, description: "Fund ID."}
    donor_id: {type: string, description: "Donor ID."}
    min_amount: {type: number, description: "Smallest gift in dollars."}
    thanked: {type: boolean, description: "Whether a thank-you went out."}
    year: {type: integer, description: "Year given."}
  returns: {type: array, items: {properties: {gift_id: string, donor_id: string, amount: number}}}
- name: gift_record
  description: "Records a gift."
  parameters:
    donor_id: {type: string, required: true, description: "Donor ID."}
    amount: {type: number, required: true, description: "Dollars given."}
    fund_id: {type: string, description: "Fund ID, unrestricted if omitted."}
  returns: {properties: {gift_id: string}}
- name: gift_thank
  description: "Sends a thank-you letter."
  parameters:
    gift_id: {type: string, required: true, description: "Gift ID."}
  returns: {properties: {sent_on: string}}
- name: donor_invite
  description: "Invites a donor to an event."
  parameters:
    donor_id: {type: string, required: true, description: "Donor ID."}
    event: {type: string, required: true, description: "Event name."}
  returns: {properties: {invitation_id: string}}
requests:
- query: "Record a $250 gift from donor DN-10442."
  code: |-
    var_1 = gift_record(donor_id="DN-10442", amount=250)
- query: "thank-you for G-88017"
  code: |-
    var_1 = gift_thank(gift_id="G-88017")
- query: "Invite DN-2093 to the Harvest Dinner."
  code: |-
    var_1 = donor_invite(donor_id="DN-2093", event="Harvest Dinner")
- query: "Enter $1,000 from Miriam Adler for the Scholarship fund."
  code: |-
    var_1 = donor_lookup(name="Miriam Adler")
    var_2 = fund_lookup(name="Scholarship")
    var_3 = gift_record(donor_id=var_1.donor_id, amount=1000, fund_id=var_2.fund_id)
- query: "Paul Whitaker stopped by with his two beagles and stayed 45 minutes telling Joyce about his trip. He left a check for $75. Record it to his preferred fund and send him a thank-you."
  code: |-
    var_1 = donor_lookup(name="Paul Whitaker")
    var_2 = gift_record(donor_id=var_1.donor_id, amount=75, fund_id=var_1.preferred_fund_id)
    var_3 = gift_thank(gift_id=var_2.gift_id)
- query: "Invite whoever made the largest gift to the New Roof fund to the Ribbon Cutting."
  code: |-
    var_1 = fund_lookup(name="New Roof")
    var_2 = gift_search(fund_id=var_1.fund_id)
    var_3 = donor_invite(donor_id=var_2[0].donor_id, event="Ribbon Cutting")
- query: "What did Celia Moreno give in 2025?"
  code: |-
    var_1 = donor_lookup(name="Celia Moreno")
    var_2 = gift_search(donor_id=var_1.donor_id, year=2025)
- query: "Send letters for all gifts of $100 or more that haven't been acknowledged yet."
  code: |-
    var_1 = gift_search(min_amount=100, thanked=False)
    for loop_var in var_1:
        temp_1 = gift_thank(gift_id=loop_var.gift_id)
- query: "Looking at 2026 only, invite the donors of the ten biggest gifts to FD-07 to the Spring Gala."
  code: |-
    var_1 = gift_search(fund_id="FD-07", year=2026)
    for loop_var in var_1[:10]:
        temp_1 = donor_invite(donor_id=loop_var.donor_id, event="Spring Gala")
- query: "If Arthur Kline has given over $10,000 in total, invite him to the Founders Lunch."
  code: |-
    var_1 = donor_lookup(name="Arthur Kline")
    if var_1.lifetime_total > 10000:
        temp_1 = donor_invite(donor_id=var_1.donor_id, event="Founders Lunch")
- query: "How much has the Food Pantry fund raised? Also send the thank-you for G-5120."
  code: |-
    var_1 = fund_lookup(name="Food Pantry")
    var_2 = gift_thank(gift_id="G-5120")
- query: "Sign up four volunteers for Saturday's shift."
  code: "#Unanswerable_Invalid_Query_Error"
