tools:
- name: crm.create_lead
  description: "Add a sales lead."
  parameters:
    company: {type: string, required: true, description: "The company's name."}
    source: {type: string, enum: ["referral", "website", "event"], description: "Where the lead came from."}
    value: {type: number, description: "The estimated deal size in dollars."}
- name: crm.move_deal
  description: "Move a deal to another stage."
  parameters:
    deal_id: {type: string, required: true, description: "The deal's ID."}
    stage: {type: string, enum: ["qualified", "proposal", "won", "lost"], required: true, description: "The new stage."}
- name: stars.distance
  description: "Get the distance from Earth to a star."
  read_only: true
  parameters:
    star: {type: string, required: true, description: "The star's name."}
    unit: {type: string, enum: ["light_years", "parsecs"], description: "The unit of the answer."}
- name: math.percent_change
  description: "Calculate the percentage change between two values."
  read_only: true
  parameters:
    old: {type: number, required: true, description: "The earlier value."}
    new: {type: number, required: true, description: "The later value."}
requests:
- query: "The expo was a good event for us. Add Norwood Tools, Cobalt Foods and Pioneer Glass as leads from it. I estimate them at $12,000, $30,000 and $8,500, respectively."
  code: |-
    var_1 = crm.create_lead(company="Norwood Tools", source="event", value=12000)
    var_2 = crm.create_lead(company="Cobalt Foods", source="event", value=30000)
    var_3 = crm.create_lead(company="Pioneer Glass", source="event", value=8500)
- query: "Here is the news from the pipeline review. D-301 and D-317 both signed, so mark them won. D-288 is lost, and D-330 moves to proposal."
  code: |-
    var_1 = crm.move_deal(deal_id="D-301", stage="won")
    var_2 = crm.move_deal(deal_id="D-317", stage="won")
    var_3 = crm.move_deal(deal_id="D-288", stage="lost")
    var_4 = crm.move_deal(deal_id="D-330", stage="proposal")
- query: "Our quarterly revenue was 410, 455, 430 and 520 thousand. Using those figures as they are, calculate the percentage change from each quarter to the next. Then tell me the best jump."
  code: |-
    var_1 = math.percent_change(old=410, new=455)
    var_2 = math.percent_change(old=455, new=430)
    var_3 = math.percent_change(old=430, new=520)
- query: "I am making a poster about the Summer Triangle. Look up the distances to Vega, Deneb and Altair. I want each in light years and in parsecs."
  code: |-
    var_1 = stars.distance(star="Vega", unit="light_years")
    var_2 = stars.distance(star="Vega", unit="parsecs")
    var_3 = stars.distance(star="Deneb", unit="light_years")
    var_4 = stars.distance(star="Deneb", unit="parsecs")
    var_5 = stars.distance(star="Altair", unit="light_years")
    var_6 = stars.distance(star="Altair", unit="parsecs")
- query: "Deal 7Q-114 closed today, so set it to won. The price went from 48000 to 43200 in negotiation, and I need that as a percentage. They also referred us to Lyra Optics, so add that lead."
  code: |-
    var_1 = crm.move_deal(deal_id="7Q-114", stage="won")
    var_2 = math.percent_change(old=48000, new=43200)
    var_3 = crm.create_lead(company="Lyra Optics", source="referral")
- query: "We name our meeting rooms after stars, and each gets a plaque. Find how far away Sirius and Rigel are. The sign maker, Etchworks, might become a customer, so add it as a lead."
  code: |-
    var_1 = stars.distance(star="Sirius")
    var_2 = stars.distance(star="Rigel")
    var_3 = crm.create_lead(company="Etchworks")
- query: "Last year we had 85 customers and 14 employees. This year we have 119 and 17. What is the percentage growth in each?"
  code: |-
    var_1 = math.percent_change(old=85, new=119)
    var_2 = math.percent_change(old=14, new=17)
- query: "Two companies filled out the form on our website, Ames Dairy and Quill Legal. Create a lead for each at $5,000. Then move deals 9041 and 9058 to qualified."
  code: |-
    var_1 = crm.create_lead(company="Ames Dairy", source="website", value=5000)
    var_2 = crm.create_lead(company="Quill Legal", source="website", value=5000)
    var_3 = crm.move_deal(deal_id="9041", stage="qualified")
    var_4 = crm.move_deal(deal_id="9058", stage="qualified")
- query: "My old textbook puts Betelgeuse at 430 light years, and a newer one says 550. What percentage change is that? Look up the distance yourself in the same unit, and get Polaris that way too."
  code: |-
    var_1 = math.percent_change(old=430, new=550)
    var_2 = stars.distance(star="Betelgeuse", unit="light_years")
    var_3 = stars.distance(star="Polaris", unit="light_years")
- query: "I have called the buyer five times since we sent the proposal. Today she told me that they chose a competitor. Please update deal D-452 accordingly."
  code: |-
    var_1 = crm.move_deal(deal_id="D-452", stage="lost")
- query: "I have lived in this apartment for 4 years. My new lease raises the rent to 1725 from 1580. How big an increase is that in percent?"
  code: |-
    var_1 = math.percent_change(old=1580, new=1725)
- query: "The buyer on deal D-519 is ready to sign. She asked for the paperwork by Friday. Generate a contract and send it to her."
  code: "#Unanswerable_Invalid_Query_Error"
