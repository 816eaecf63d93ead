tools:
- name: setCampaignBudget
  description: "Set the daily budget of an ad campaign."
  parameters:
    campaignId: {type: string, required: true, description: "The campaign's ID."}
    dollars: {type: number, required: true, description: "The daily budget."}
- name: pauseCampaigns
  description: "Pause one or more ad campaigns."
  parameters:
    campaignIds: {type: "list[string]", required: true, description: "The IDs of the campaigns."}
- name: getCampaignMetric
  description: "Get one performance metric for a campaign."
  parameters:
    campaignId: {type: string, required: true, description: "The campaign's ID."}
    metric: {type: string, enum: ["clicks", "impressions", "conversions", "spend"], required: true, description: "The metric to report."}
    days: {type: integer, description: "The number of past days to cover."}
- name: tankGallons
  description: "Calculate the capacity of a rectangular aquarium."
  parameters:
    length: {type: number, required: true, description: "The length in inches."}
    width: {type: number, required: true, description: "The width in inches."}
    height: {type: number, required: true, description: "The height in inches."}
requests:
- query: "The holiday push is over. Pause cmp_81a, cmp_81b and cmp_93f. Then set cmp_20k and cmp_22m to $45 a day each."
  code: |-
    var_1 = pauseCampaigns(campaignIds=["cmp_81a", "cmp_81b", "cmp_93f"])
    var_2 = setCampaignBudget(campaignId="cmp_20k", dollars=45)
    var_3 = setCampaignBudget(campaignId="cmp_22m", dollars=45)
- query: "We have been testing AD-310 against AD-311. Pull clicks, conversions and spend for both over the last 14 days. Tell me which one is the winner."
  code: |-
    var_1 = getCampaignMetric(campaignId="AD-310", metric="clicks", days=14)
    var_2 = getCampaignMetric(campaignId="AD-310", metric="conversions", days=14)
    var_3 = getCampaignMetric(campaignId="AD-310", metric="spend", days=14)
    var_4 = getCampaignMetric(campaignId="AD-311", metric="clicks", days=14)
    var_5 = getCampaignMetric(campaignId="AD-311", metric="conversions", days=14)
    var_6 = getCampaignMetric(campaignId="AD-311", metric="spend", days=14)
- query: "I am choosing between three tanks. They measure 24 by 12 by 16, 30 by 12 by 18, and 36 by 18 by 18 inches. How many gallons does each hold?"
  code: |-
    var_1 = tankGallons(length=24, width=12, height=16)
    var_2 = tankGallons(length=30, width=12, height=18)
    var_3 = tankGallons(length=36, width=18, height=18)
- query: "Our fish store is advertising a new tank that is 48 inches long, 13 wide and 21 high. Calculate its capacity for the ad copy. Raise campaign tank-promo to $80 a day, and pause pond-promo until spring."
  code: |-
    var_1 = tankGallons(length=48, width=13, height=21)
    var_2 = setCampaignBudget(campaignId="tank-promo", dollars=80)
    var_3 = pauseCampaigns(campaignIds=["pond-promo"])
- query: "I suspect that campaign 550912 is fading. Get its impressions for the last 7, 30 and 90 days. Whatever they show, lower its budget to $12.50."
  code: |-
    var_1 = getCampaignMetric(campaignId="550912", metric="impressions", days=7)
    var_2 = getCampaignMetric(campaignId="550912", metric="impressions", days=30)
    var_3 = getCampaignMetric(campaignId="550912", metric="impressions", days=90)
    var_4 = setCampaignBudget(campaignId="550912", dollars=12.5)
- query: "Finance approved the new regional budgets. NE-01, SE-01, MW-01 and W-01 get $120, $95, $70 and $150 a day, respectively. Please apply them."
  code: |-
    var_1 = setCampaignBudget(campaignId="NE-01", dollars=120)
    var_2 = setCampaignBudget(campaignId="SE-01", dollars=95)
    var_3 = setCampaignBudget(campaignId="MW-01", dollars=70)
    var_4 = setCampaignBudget(campaignId="W-01", dollars=150)
- query: "My shelf fits a tank 20 inches long and 10 inches wide. The builder can make it 12 or 15 inches high. Give me the gallons for both, plus those of a 14-inch cube."
  code: |-
    var_1 = tankGallons(length=20, width=10, height=12)
    var_2 = tankGallons(length=20, width=10, height=15)
    var_3 = tankGallons(length=14, width=14, height=14)
- query: "A client is leaving us today. Pause her campaigns, vx7Q2 and vx9L4. For the final invoice, get the spend on each."
  code: |-
    var_1 = pauseCampaigns(campaignIds=["vx7Q2", "vx9L4"])
    var_2 = getCampaignMetric(campaignId="vx7Q2", metric="spend")
    var_3 = getCampaignMetric(campaignId="vx9L4", metric="spend")
- query: "Check the conversions on reef-kit for the past 3 days. Do the same for betta-kit. A customer is also asking how much water our 16 by 8 by 10 inch starter tank takes."
  code: |-
    var_1 = getCampaignMetric(campaignId="reef-kit", metric="conversions", days=3)
    var_2 = getCampaignMetric(campaignId="betta-kit", metric="conversions", days=3)
    var_3 = tankGallons(length=16, width=8, height=10)
- query: "Our checkout page has been down for an hour. We are paying for traffic on S-14, S-15, R-02 and R-09 that cannot buy anything. Pause them all now."
  code: |-
    var_1 = pauseCampaigns(campaignIds=["S-14", "S-15", "R-02", "R-09"])
- query: "A neighbor gave me an old aquarium with no label. It stands 20 inches tall, and the base is 40 long by 15 wide. What is its capacity?"
  code: |-
    var_1 = tankGallons(length=40, width=15, height=20)
- query: "Campaign AD-450 has been running with the same picture since March. I think people are tired of it. Design a new banner with a clownfish on it and upload it."
  code: "#Unanswerable_Invalid_Query_Error"
