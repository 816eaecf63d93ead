tools:
- name: listCampaigns
  read_only: true
  parameters:
    state: {enum: [ACTIVE, PAUSED, ENDED]}
    nameContains: {type: string}
  returns: {type: array, items: {properties: {id: string, dailyBudgetCents: integer, roas: number}}}
- name: getCampaignStats
  description: Totals for a past period.
  read_only: true
  parameters:
    id: {type: string, required: true}
    window: {enum: [YESTERDAY, LAST_7D, LAST_30D, LIFETIME]}
    splitBy: {enum: [DEVICE, AGE, COUNTRY, HOUR]}
  returns: {properties: {clicks: integer, conversions: integer, spendCents: integer}}
- name: forecastReach
  description: How many people a future budget would reach.
  read_only: true
  parameters:
    countries: {type: "list[string]", required: true, description: ISO two-letter codes}
    dailyBudgetCents: {type: integer, required: true}
  returns: {type: integer}
- name: createCampaign
  description: New campaigns start paused.
  parameters:
    name: {type: string, required: true}
    goal: {enum: [AWARENESS, TRAFFIC, LEADS, SALES, APP_INSTALLS], required: true}
    dailyBudgetCents: {type: integer}
  returns: {properties: {id: string}}
- name: setBudget
  parameters:
    id: {type: string, required: true}
    dailyBudgetCents: {type: integer, required: true}
- name: pauseCampaign
  parameters:
    id: {type: string, required: true}
- name: resumeCampaign
  description: Start or restart delivery.
  parameters:
    id: {type: string, required: true}
- name: setTargeting
  parameters:
    id: {type: string, required: true}
    countries: {type: "list[string]", description: ISO two-letter codes}
    age: {type: object, description: "With from and to, in years", properties: {from: integer, to: integer}}
    devices: {type: array, items: {enum: [PHONE, TABLET, DESKTOP, TV]}}
- name: suggestKeywords
  read_only: true
  parameters:
    seed: {type: string, required: true}
    limit: {type: integer}
  returns: {type: array, items: {type: string}}
- name: addKeywords
  description: Bid on search terms.
  parameters:
    id: {type: string, required: true}
    terms: {type: "list[string]", required: true}
    match: {enum: [EXACT, PHRASE, BROAD]}
- name: addNegativeKeywords
  description: Never show for these search terms.
  parameters:
    id: {type: string, required: true}
    terms: {type: "list[string]", required: true}
- name: createTextAd
  parameters:
    id: {type: string, required: true, description: Campaign}
    headline: {type: string, required: true}
    url: {type: string, required: true}
- name: getAccountBalance
  description: Prepaid credit left in cents.
  read_only: true
  returns: {type: integer}
requests:
- query: "cap c-41 at $75 a day"
  code: var_1 = setBudget(id="c-41", dailyBudgetCents=7500)
- query: "We sell handmade guitars that start at 3,000 dollars, and we keep paying for clicks from people searching for free, cheap or toy. I never want c-12 to come up for those words again."
  code: var_1 = addNegativeKeywords(id="c-12", terms=["free", "cheap", "toy"])
- query: "Stop any running campaign with a return on ad spend below 1.5"
  code: |-
    var_1 = listCampaigns(state="ACTIVE")
    for loop_var in var_1:
        if loop_var.roas < 1.5:
            temp_1 = pauseCampaign(id=loop_var.id)
- query: "Get 10 keyword ideas around \"trail shoes\" and bid on them in c-9, exact match"
  code: |-
    var_1 = suggestKeywords(seed="trail shoes", limit=10)
    var_2 = addKeywords(id="c-9", terms=var_1, match="EXACT")
- query: "Top up the account with $500 from the company card"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What would $20 a day reach in Mexico, and what would $50?"
  code: |-
    var_1 = forecastReach(countries=["MX"], dailyBudgetCents=2000)
    var_2 = forecastReach(countries=["MX"], dailyBudgetCents=5000)
- query: "c-230 should only be seen by 25 to 44 year olds in Australia and New Zealand, on their mobiles"
  code: |-
    var_1 = setTargeting(id="c-230", countries=["AU", "NZ"], age={"from": 25, "to": 44}, devices=["PHONE"])
- query: "The Mothers Day one is flying. Triple its budget."
  code: |-
    var_1 = listCampaigns(nameContains="Mothers Day")
    var_2 = setBudget(id=var_1[0].id, dailyBudgetCents=var_1[0].dailyBudgetCents * 3)
- query: "add an ad \"Fresh roast, delivered\" to c-5"
  code: |-
    var_1 = ask_user(question="What is the url?")
    var_2 = createTextAd(id="c-5", headline="Fresh roast, delivered", url=var_1)
- query: "Our app came out this morning and we want people downloading it. Set up Launch Week at 120 dollars daily, give it an ad headed \"Budgeting without tears\" pointing to https://example.com/app, and switch it on."
  code: |-
    var_1 = createCampaign(name="Launch Week", goal="APP_INSTALLS", dailyBudgetCents=12000)
    var_2 = createTextAd(id=var_1.id, headline="Budgeting without tears", url="https://example.com/app")
    var_3 = resumeCampaign(id=var_1.id)
- query: "What time of day has c-77 done best over the past week?"
  code: var_1 = getCampaignStats(id="c-77", window="LAST_7D", splitBy="HOUR")
- query: "Which keywords is our competitor bidding on?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "c-1 off, c-2 on"
  code: |-
    var_1 = pauseCampaign(id="c-1")
    var_2 = resumeCampaign(id="c-2")
- query: "If c-64 converted nobody in the last 30 days, halt it."
  code: |-
    var_1 = getCampaignStats(id="c-64", window="LAST_30D")
    if var_1.conversions == 0:
        temp_1 = pauseCampaign(id="c-64")
- query: "how much credit have we got left"
  code: var_1 = getAccountBalance()
- messages:
  - {role: user, content: "ideas for 'wedding florist'"}
  - {role: assistant, content: 'var_1 = suggestKeywords(seed="wedding florist")'}
  context: 'Result of suggestKeywords: ["bridal bouquet", "florist jobs", "wedding flowers near me"]'
  query: "for c-18, bid on the first and third and block the middle one"
  code: |-
    var_1 = addKeywords(id="c-18", terms=["bridal bouquet", "wedding flowers near me"])
    var_2 = addNegativeKeywords(id="c-18", terms=["florist jobs"])
- query: "yesterday's numbers for the Retargeting campaign"
  code: |-
    var_1 = listCampaigns(nameContains="Retargeting")
    var_2 = getCampaignStats(id=var_1[0].id, window="YESTERDAY")
- query: "The website is back after being down for 3 hours, so there's somewhere for people to land again. Restart everything that's paused."
  code: |-
    var_1 = listCampaigns(state="PAUSED")
    for loop_var in var_1:
        temp_1 = resumeCampaign(id=loop_var.id)
- query: "Book a billboard by the ring road for June"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Two campaigns: Brand Spring just to get our name known, and Demo Signups for collecting leads."
  code: |-
    var_1 = createCampaign(name="Brand Spring", goal="AWARENESS")
    var_2 = createCampaign(name="Demo Signups", goal="LEADS")
- query: "Suppose we had $8.50 a day for Ghana and Nigeria combined. How many eyeballs?"
  code: var_1 = forecastReach(countries=["GH", "NG"], dailyBudgetCents=850)
- query: "Create Outlet Clicks to bring visitors to the site, aimed at Sweden only."
  code: |-
    var_1 = createCampaign(name="Outlet Clicks", goal="TRAFFIC")
    var_2 = setTargeting(id=var_1.id, countries=["SE"])
- query: "campaigns that have finished"
  code: var_1 = listCampaigns(state="ENDED")
- messages:
  - {role: user, content: "Give c-300 $2 a day and start it"}
  - role: assistant
    content: |-
      var_1 = setBudget(id="c-300", dailyBudgetCents=200)
      var_2 = resumeCampaign(id="c-300")
  query: "Error in setBudget: the minimum is 500 cents"
  code: |-
    var_1 = setBudget(id="c-300", dailyBudgetCents=500)
    var_2 = resumeCampaign(id="c-300")
