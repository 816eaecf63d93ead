tools:
- name: find_advertiser
  description: "Finds an advertiser account by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Brand name."}
  returns: {properties: {account_id: string, credit_left: number}}
- name: list_campaigns
  description: "Lists campaigns, best return first."
  read_only: true
  parameters:
    account_id: {type: string, description: "Account ID."}
    channel: {enum: ["search", "video", "display"], description: "Ad channel."}
    status: {enum: ["active", "paused"], description: "Delivery status."}
    min_cpc: {type: number, description: "Lowest cost per click in dollars."}
  returns: {type: array, items: {properties: {campaign_id: string, daily_budget: number}}}
- name: get_performance
  description: "Gets a campaign's results."
  read_only: true
  parameters:
    campaign_id: {type: string, required: true, description: "Campaign ID."}
  returns: {properties: {clicks: integer, cpc: number, daily_budget: number}}
- name: set_budget
  description: "Sets a daily budget."
  parameters:
    campaign_id: {type: string, required: true, description: "Campaign ID."}
    daily_budget: {type: number, required: true, description: "Dollars per day."}
  returns: {properties: {effective_at: string}}
- name: set_status
  description: "Pauses or resumes a campaign."
  parameters:
    campaign_id: {type: string, required: true, description: "Campaign ID."}
    status: {enum: ["active", "paused"], required: true, description: "New status."}
  returns: {properties: {status: string}}
- name: duplicate_campaign
  description: "Copies a campaign."
  parameters:
    campaign_id: {type: string, required: true, description: "Campaign ID."}
    name: {type: string, required: true, description: "Name of the copy."}
  returns: {properties: {campaign_id: string}}
requests:
- query: "Pause campaign 2384-1190."
  code: |-
    var_1 = set_status(campaign_id="2384-1190", status="paused")
- query: "Set the daily budget of 7701-0042 to $137.50."
  code: |-
    var_1 = set_budget(campaign_id="7701-0042", daily_budget=137.5)
- query: "campaigns under act_55102"
  code: |-
    var_1 = list_campaigns(account_id="act_55102")
- query: "Give 6120-8834 the same daily budget as 6120-7001."
  code: |-
    var_1 = get_performance(campaign_id="6120-7001")
    var_2 = set_budget(campaign_id="6120-8834", daily_budget=var_1.daily_budget)
- query: "Copy 4410-2276 as \"Fall retargeting\" and set the copy to $80 a day."
  code: |-
    var_1 = duplicate_campaign(campaign_id="4410-2276", name="Fall retargeting")
    var_2 = set_budget(campaign_id=var_1.campaign_id, daily_budget=80)
- query: "Just got off a call with Simone, and their board liked the 22% lift we showed on slide 9. She wants to lean in, so raise the best Trailhead Boots campaign to $500 a day."
  code: |-
    var_1 = find_advertiser(name="Trailhead Boots")
    var_2 = list_campaigns(account_id=var_1.account_id)
    var_3 = set_budget(campaign_id=var_2[0].campaign_id, daily_budget=500)
- query: "Double the budget of 9035-1187."
  code: |-
    var_1 = get_performance(campaign_id="9035-1187")
    var_2 = set_budget(campaign_id="9035-1187", daily_budget=var_1.daily_budget * 2)
- query: "At $4 a click or more they're too expensive, so pause all such running display campaigns."
  code: |-
    var_1 = list_campaigns(channel="display", status="active", min_cpc=4)
    for loop_var in var_1:
        temp_1 = set_status(campaign_id=loop_var.campaign_id, status="paused")
- query: "Resume the top two paused video campaigns in act_80913."
  code: |-
    var_1 = list_campaigns(account_id="act_80913", channel="video", status="paused")
    for loop_var in var_1[:2]:
        temp_1 = set_status(campaign_id=loop_var.campaign_id, status="active")
- query: "If Sunny Oats has less than $100 of credit, pause 3318-5520."
  code: |-
    var_1 = find_advertiser(name="Sunny Oats")
    if var_1.credit_left < 100:
        temp_1 = set_status(campaign_id="3318-5520", status="paused")
- query: "How is 1002-6645 performing? Also turn 8890-3301 back on."
  code: |-
    var_1 = get_performance(campaign_id="1002-6645")
    var_2 = set_status(campaign_id="8890-3301", status="active")
- query: "Write three catchy headlines for our sneaker ad."
  code: "#Unanswerable_Invalid_Query_Error"
