tools:
- name: CreateAdCampaign
  description: "Create an advertising campaign."
  parameters:
    Name: {type: string, required: true, description: "The campaign name."}
    Budget: {type: number, required: true, description: "The budget in dollars."}
    Audience: {type: string, description: "The target audience, e.g. teenagers."}
  returns:
    type: object
    properties:
      CampaignId: {type: string}
- name: PauseCampaign
  description: "Pause a running campaign."
  parameters:
    CampaignId: {type: string, required: true, description: "The campaign ID."}
  returns:
    type: object
    properties:
      Success: {type: boolean}
- name: GetCampaignMetrics
  description: "Get the performance of a campaign."
  read_only: true
  parameters:
    CampaignId: {type: string, required: true, description: "The campaign ID."}
    Period: {type: string, description: "The period, e.g. last week."}
  returns:
    type: object
    properties:
      Clicks: {type: integer}
      Impressions: {type: integer}
- name: GetDrugSideEffects
  description: "List the side effects of a drug."
  read_only: true
  parameters:
    Drug: {type: string, required: true, description: "The drug name, e.g. aspirin."}
  returns:
    type: object
    properties:
      Effects: {type: "list[string]"}
- name: CheckDrugInteraction
  description: "Check whether two drugs interact."
  read_only: true
  parameters:
    DrugA: {type: string, required: true, description: "The first drug."}
    DrugB: {type: string, required: true, description: "The second drug."}
  returns:
    type: object
    properties:
      Severity: {type: string}
      Advice: {type: string}
- name: RefillPrescription
  description: "Request a prescription refill."
  parameters:
    RxNumber: {type: string, required: true, description: "The prescription number."}
    Pharmacy: {type: string, description: "The pickup pharmacy, e.g. CVS."}
  returns:
    type: object
    properties:
      ReadyAt: {type: string}
requests:
- query: "Is it safe to take warfarin with naproxen?"
  code: |-
    var_1 = CheckDrugInteraction(DrugA="warfarin", DrugB="naproxen")
- query: "Create a campaign named \"Back to Basics\" with a budget of $2,750.50."
  code: |-
    var_1 = CreateAdCampaign(Name="Back to Basics", Budget=2750.5)
- query: "How is campaign cmp_7hG2k9 performing?"
  code: |-
    var_1 = GetCampaignMetrics(CampaignId="cmp_7hG2k9")
- query: "I just started metformin. What side effects should I watch for?"
  code: |-
    var_1 = GetDrugSideEffects(Drug="metformin")
- query: "Refill prescription RX-0098214, please."
  code: |-
    var_1 = RefillPrescription(RxNumber="RX-0098214")
- query: "Put campaign 88Ab1 on hold."
  code: |-
    var_1 = PauseCampaign(CampaignId="88Ab1")
- query: "I'd like to refill my prescription at Walgreens."
  code: |-
    var_1 = ask_user(question="What is the prescription number?")
    var_2 = RefillPrescription(RxNumber=var_1, Pharmacy="Walgreens")
- query: "First, pull the metrics of campaign C4410 for last quarter. After that, pause campaign C4388. Finally, list the side effects of lisinopril."
  code: |-
    var_1 = GetCampaignMetrics(CampaignId="C4410", Period="last quarter")
    var_2 = PauseCampaign(CampaignId="C4388")
    var_3 = GetDrugSideEffects(Drug="lisinopril")
- query: "Set up a $900 campaign called Flu Season aimed at retirees. Pause that campaign right away, since the artwork isn't ready. Then refill prescription 6620471."
  code: |-
    var_1 = CreateAdCampaign(Name="Flu Season", Budget=900, Audience="retirees")
    var_2 = PauseCampaign(CampaignId=var_1.CampaignId)
    var_3 = RefillPrescription(RxNumber="6620471")
- query: "Look up the side effects of sertraline. Additionally, check whether it interacts with tramadol. Then refill RX55k10 at Elm Drug. Lastly, show the results of campaign zP09."
  code: |-
    var_1 = GetDrugSideEffects(Drug="sertraline")
    var_2 = CheckDrugInteraction(DrugA="sertraline", DrugB="tramadol")
    var_3 = RefillPrescription(RxNumber="RX55k10", Pharmacy="Elm Drug")
    var_4 = GetCampaignMetrics(CampaignId="zP09")
- query: "Pause campaign winter-22. Next, create Spring Refresh with a $5,000 budget. Also create Trail Days with $1,300, targeting hikers. Then check simvastatin against clarithromycin for interactions."
  code: |-
    var_1 = PauseCampaign(CampaignId="winter-22")
    var_2 = CreateAdCampaign(Name="Spring Refresh", Budget=5000)
    var_3 = CreateAdCampaign(Name="Trail Days", Budget=1300, Audience="hikers")
    var_4 = CheckDrugInteraction(DrugA="simvastatin", DrugB="clarithromycin")
- query: "Please request a refill of prescription 71-3306. Once that is done, tell me the side effects of prednisone. I also need the clicks for campaign Kx81 for December."
  code: |-
    var_1 = RefillPrescription(RxNumber="71-3306")
    var_2 = GetDrugSideEffects(Drug="prednisone")
    var_3 = GetCampaignMetrics(CampaignId="Kx81", Period="December")
