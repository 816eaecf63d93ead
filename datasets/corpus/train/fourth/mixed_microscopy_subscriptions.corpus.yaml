tools:
- name: lab.book_microscope
  description: "Reserve a microscope."
  parameters:
    instrument: {type: string, required: true, description: "The microscope, e.g. confocal."}
    hours: {type: number, required: true, description: "The hours needed."}
  returns:
    type: object
    properties:
      booking_id: {type: string}
- name: lab.register_sample
  description: "Register a new sample."
  parameters:
    label: {type: string, required: true, description: "The sample label."}
    organism: {type: string, description: "The source organism, e.g. mouse."}
  returns:
    type: object
    properties:
      sample_id: {type: string}
- name: lab.store_sample
  description: "Put a sample in a freezer."
  parameters:
    sample_id: {type: string, required: true, description: "The sample ID."}
    freezer: {type: string, required: true, description: "The freezer name, e.g. F1."}
  returns:
    type: object
    properties:
      position: {type: string}
- name: billing.change_plan
  description: "Move a subscription to another plan."
  parameters:
    subscription_id: {type: string, required: true, description: "The subscription ID."}
    plan: {type: string, required: true, description: "The plan name, e.g. Basic."}
  returns:
    type: object
    properties:
      monthly_price: {type: number}
- name: billing.pause
  description: "Pause a subscription temporarily."
  parameters:
    subscription_id: {type: string, required: true, description: "The subscription ID."}
    months: {type: integer, description: "The length of the pause."}
  returns:
    type: object
    properties:
      resumes_on: {type: string}
- name: billing.cancel
  description: "End a subscription permanently."
  parameters:
    subscription_id: {type: string, required: true, description: "The subscription ID."}
  returns:
    type: object
    properties:
      ends_on: {type: string}
- name: billing.get_mrr
  description: "Get monthly recurring revenue."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      dollars: {type: number}
requests:
- query: "Reserve the cryo-TEM for 3.5 hours."
  code: |-
    var_1 = lab.book_microscope(instrument="cryo-TEM", hours=3.5)
- query: "Register a sample labeled \"wt_liver_d14/rep2\"."
  code: |-
    var_1 = lab.register_sample(label="wt_liver_d14/rep2")
- query: "Upgrade sub_1Pz84KxQ to Team Plus."
  code: |-
    var_1 = billing.change_plan(subscription_id="sub_1Pz84KxQ", plan="Team Plus")
- query: "The customer on subscription 70431 wants a break for two months."
  code: |-
    var_1 = billing.pause(subscription_id="70431", months=2)
- query: "How much recurring revenue are we making per month?"
  code: |-
    var_1 = billing.get_mrr()
- query: "Put sample S-00x918 in freezer ULT-80C."
  code: |-
    var_1 = lab.store_sample(sample_id="S-00x918", freezer="ULT-80C")
- query: "I no longer need subscription Hq7-220, so close it for good."
  code: |-
    var_1 = billing.cancel(subscription_id="Hq7-220")
- query: "First, register a Drosophila sample labeled wing-07. Then store it in freezer B4. Finally, pause subscription 11982."
  code: |-
    var_1 = lab.register_sample(label="wing-07", organism="Drosophila")
    var_2 = lab.store_sample(sample_id=var_1.sample_id, freezer="B4")
    var_3 = billing.pause(subscription_id="11982")
- query: "Cancel subscription a551. Additionally, switch a560 to Enterprise. After that, get our MRR. Lastly, book the SEM for 2 hours."
  code: |-
    var_1 = billing.cancel(subscription_id="a551")
    var_2 = billing.change_plan(subscription_id="a560", plan="Enterprise")
    var_3 = billing.get_mrr()
    var_4 = lab.book_microscope(instrument="SEM", hours=2)
- query: "Store sample 6604 in the Annex freezer. Once done, register a new one labeled ctrl_B. Then reserve the light sheet microscope for one hour."
  code: |-
    var_1 = lab.store_sample(sample_id="6604", freezer="Annex")
    var_2 = lab.register_sample(label="ctrl_B")
    var_3 = lab.book_microscope(instrument="light sheet", hours=1)
- query: "Show monthly recurring revenue. Next, suspend subscription LB-3 for 6 months. Terminate LB-4. Move LB-5 to the Academic plan. Finally, place sample y72 in freezer C2."
  code: |-
    var_1 = billing.get_mrr()
    var_2 = billing.pause(subscription_id="LB-3", months=6)
    var_3 = billing.cancel(subscription_id="LB-4")
    var_4 = billing.change_plan(subscription_id="LB-5", plan="Academic")
    var_5 = lab.store_sample(sample_id="y72", freezer="C2")
- query: "Book the AFM for 4 hours. Book the two-photon for 45 minutes. Also downgrade subscription 90x1 to Starter."
  code: |-
    var_1 = lab.book_microscope(instrument="AFM", hours=4)
    var_2 = lab.book_microscope(instrument="two-photon", hours=0.75)
    var_3 = billing.change_plan(subscription_id="90x1", plan="Starter")
