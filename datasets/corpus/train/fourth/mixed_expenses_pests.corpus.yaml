tools:
- name: expense.submit
  description: "Submit an expense claim."
  parameters:
    amount: {type: number, required: true, description: "The amount in dollars."}
    category: {type: string, required: true, description: "The category, e.g. meals, travel."}
    merchant: {type: string, description: "Where it was spent."}
  returns:
    type: object
    properties:
      claim_id: {type: string}
- name: expense.attach_receipt
  description: "Attach a receipt to a claim."
  parameters:
    claim_id: {type: string, required: true, description: "The claim ID."}
    file: {type: string, required: true, description: "The receipt's file path."}
  returns:
    type: object
    properties:
      attached: {type: boolean}
- name: expense.get_balance
  description: "Get my total awaiting reimbursement."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      total: {type: number}
- name: crop.treat_pest
  description: "Recommend a treatment for an insect pest."
  read_only: true
  parameters:
    pest: {type: string, required: true, description: "The pest, e.g. aphids."}
    crop: {type: string, description: "The affected crop, e.g. tomatoes."}
    organic: {type: boolean, description: "Only organic treatments."}
  returns:
    type: object
    properties:
      product: {type: string}
      dose: {type: string}
- name: crop.treat_disease
  description: "Recommend a treatment for a plant disease."
  read_only: true
  parameters:
    disease: {type: string, required: true, description: "The disease, e.g. rust."}
    crop: {type: string, description: "The affected crop."}
  returns:
    type: object
    properties:
      product: {type: string}
      dose: {type: string}
- name: crop.get_frost_risk
  description: "Get tonight's frost risk for a town."
  read_only: true
  parameters:
    town: {type: string, required: true, description: "The town name."}
  returns:
    type: object
    properties:
      probability: {type: number}
requests:
- query: "Submit a $214.87 expense for lodging."
  code: |-
    var_1 = expense.submit(amount=214.87, category="lodging")
- query: "How do I get rid of flea beetles on my eggplant?"
  code: |-
    var_1 = crop.treat_pest(pest="flea beetles", crop="eggplant")
- query: "Attach scans/2027-01-03_r88.pdf to claim EXP-k7720."
  code: |-
    var_1 = expense.attach_receipt(claim_id="EXP-k7720", file="scans/2027-01-03_r88.pdf")
- query: "What should I spray for powdery mildew?"
  code: |-
    var_1 = crop.treat_disease(disease="powdery mildew")
- query: "How much does the company still owe me?"
  code: |-
    var_1 = expense.get_balance()
- query: "Is it likely to freeze in Yakima tonight?"
  code: |-
    var_1 = crop.get_frost_risk(town="Yakima")
- query: "I'd like to file an expense claim under office supplies."
  code: |-
    var_1 = ask_user(question="What is the amount?")
    var_2 = expense.submit(amount=var_1, category="office supplies")
- query: "First, claim $58.20 for fuel bought at Casey's. Then attach pump.jpg to that claim. Finally, check the frost risk in Ames."
  code: |-
    var_1 = expense.submit(amount=58.2, category="fuel", merchant="Casey's")
    var_2 = expense.attach_receipt(claim_id=var_1.claim_id, file="pump.jpg")
    var_3 = crop.get_frost_risk(town="Ames")
- query: "Recommend an organic treatment for cabbage loopers. Additionally, suggest one for late blight on potatoes. After that, submit $132 under equipment. Lastly, show my reimbursement balance."
  code: |-
    var_1 = crop.treat_pest(pest="cabbage loopers", organic=True)
    var_2 = crop.treat_disease(disease="late blight", crop="potatoes")
    var_3 = expense.submit(amount=132, category="equipment")
    var_4 = expense.get_balance()
- query: "Check my pending reimbursements. Once done, attach hotel_0912.png to claim 40388. Then tell me how to control thrips on onions."
  code: |-
    var_1 = expense.get_balance()
    var_2 = expense.attach_receipt(claim_id="40388", file="hotel_0912.png")
    var_3 = crop.treat_pest(pest="thrips", crop="onions")
- query: "Get the frost risk for Hood River. Get it for The Dalles too. Next, find a remedy for fire blight in pears. Then expense $19 for tolls. Finally, expense $46.10 for postage."
  code: |-
    var_1 = crop.get_frost_risk(town="Hood River")
    var_2 = crop.get_frost_risk(town="The Dalles")
    var_3 = crop.treat_disease(disease="fire blight", crop="pears")
    var_4 = expense.submit(amount=19, category="tolls")
    var_5 = expense.submit(amount=46.1, category="postage")
- query: "Add the receipt /tmp/seed.pdf to claim c5T1. Then look up a treatment for wireworms. Also let me know whether Salinas faces frost tonight."
  code: |-
    var_1 = expense.attach_receipt(claim_id="c5T1", file="/tmp/seed.pdf")
    var_2 = crop.treat_pest(pest="wireworms")
    var_3 = crop.get_frost_risk(town="Salinas")
