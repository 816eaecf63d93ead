tools:
- name: wildlife.threat_status
  description: Get the conservation category of a species.
  read_only: true
  parameters:
    species: {type: string, required: true, description: "The common or scientific name of the species."}
    region: {type: string, description: "A country or region for a local assessment. The global one is the default."}
    history: {type: boolean, default: false, description: "Whether earlier assessments are listed too."}
- name: invest.net_present_value
  description: Discount a series of yearly cash flows and subtract the outlay.
  read_only: true
  parameters:
    outlay: {type: integer, required: true, description: "The initial investment as a positive number."}
    cash_flows: {type: "list[integer]", required: true, description: "The income of each year, beginning with year one."}
    rate_percent: {type: number, required: true, description: "The discount rate in percent, such as 7.5."}
requests:
- query: "Is the okapi endangered?"
  code: var_1 = wildlife.threat_status(species="okapi")
- query: "Our trust may spend 80,000 on a visitor hide that should bring in 20,000, 30,000 and 45,000 over three years. The board discounts at 6%. I need the NPV, and for the grant form the status of the curlew and the lapwing in Ireland."
  code: |-
    var_1 = invest.net_present_value(outlay=80000, cash_flows=[20000, 30000, 45000], rate_percent=6.0)
    var_2 = wildlife.threat_status(species="curlew", region="Ireland")
    var_3 = wildlife.threat_status(species="lapwing", region="Ireland")
- query: "What do pangolins eat?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Pay 5000 today, get 1500 a year for four years, cost of capital 9%. What's it worth in today's money?"
  code: var_1 = invest.net_present_value(outlay=5000, cash_flows=[1500, 1500, 1500, 1500], rate_percent=9.0)
- query: "NPV of -12000, 7000, 8000 at 4% and at 11.5%"
  code: |-
    var_1 = invest.net_present_value(outlay=12000, cash_flows=[7000, 8000], rate_percent=4.0)
    var_2 = invest.net_present_value(outlay=12000, cash_flows=[7000, 8000], rate_percent=11.5)
- query: "How has the listing of Lynx pardinus changed over the years?"
  code: var_1 = wildlife.threat_status(species="Lynx pardinus", history=True)
- query: "Which index fund should I put 5000 into?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How threatened is the grey wolf worldwide, and how about in Norway?"
  code: |-
    var_1 = wildlife.threat_status(species="grey wolf")
    var_2 = wildlife.threat_status(species="grey wolf", region="Norway")
- query: "Both projects cost 900. North returns 600 then 500, South returns nothing in year one and 1200 in year two. Evaluate at 8%."
  code: |-
    var_1 = invest.net_present_value(outlay=900, cash_flows=[600, 500], rate_percent=8.0)
    var_2 = invest.net_present_value(outlay=900, cash_flows=[0, 1200], rate_percent=8.0)
- query: "List every critically endangered frog in Ecuador."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "dugong conservation category in Japan"
  code: var_1 = wildlife.threat_status(species="dugong", region="Japan")
- query: "Red list check for the saiga, the kakapo and the axolotl, with past assessments."
  code: |-
    var_1 = wildlife.threat_status(species="saiga", history=True)
    var_2 = wildlife.threat_status(species="kakapo", history=True)
    var_3 = wildlife.threat_status(species="axolotl", history=True)
