tools:
- name: client_find
  description: "Look up a client account."
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Account ID, e.g. AC-7"}
- name: sample_log
  description: "Log a new sample."
  parameters:
    account: {type: string, required: true}
    source: {enum: [well, tap, pool, river], required: true}
    collected: {type: string, description: "YYYY-MM-DDTHH:MM"}
    chilled: {type: boolean}
  returns: {type: string, description: "Sample ID, e.g. W-501"}
- name: sample_search
  description: "List samples in the lab."
  parameters:
    account: {type: string}
    source: {enum: [well, tap, pool, river]}
  returns: {type: array, items: {properties: {id: string, age_hours: integer}}}
- name: test_order
  description: "Order a test."
  parameters:
    sample: {type: string, required: true}
    panel: {enum: [bacteria, metals, nitrate, hardness], required: true}
    priority: {type: boolean}
- name: incubate
  description: "Put a sample in the incubator."
  parameters:
    sample: {type: string, required: true}
    hours: {type: integer, required: true}
    celsius: {type: number}
- name: sample_quarantine
  description: "Set a doubtful sample aside."
  parameters:
    sample: {type: string, required: true}
- name: sample_dispose
  description: "Pour a sample away."
  parameters:
    sample: {type: string, required: true}
- name: report_send
  description: "Email results."
  parameters:
    sample: {type: string, required: true}
    to: {type: string, required: true}
    format: {enum: [pdf, csv]}
requests:
- query: "W-88 coliforms, stat"
  code: |-
    var_1 = test_order(sample="W-88", panel="bacteria", priority=True)
- query: "Test W-88 for E. coli."
  code: |-
    var_1 = test_order(sample="W-88", panel="bacteria")
- query: "The house W-140 came from was built in 1926 and they have 2 small children, so the father asked a lot of questions at the counter. He wants to know about lead, and also why the kettle furs up with limescale."
  code: |-
    var_1 = test_order(sample="W-140", panel="metals")
    var_2 = test_order(sample="W-140", panel="hardness")
- query: "AC-12 borehole, drawn yesterday 4:45pm, on ice"
  context: "Today is Monday 2026-06-01."
  code: |-
    var_1 = sample_log(account="AC-12", source="well", collected="2026-05-31T16:45", chilled=True)
- query: "Log a kitchen faucet sample for Birch Dairy."
  code: |-
    var_1 = client_find(name="Birch Dairy")
    var_2 = sample_log(account=var_1, source="tap")
- query: "Gordon from AC-30 drove it over himself, 25 miles in that old truck, and says the neighbor has been spreading fertilizer again. It's from the creek. Log it and run nitrate."
  code: |-
    var_1 = sample_log(account="AC-30", source="river")
    var_2 = test_order(sample=var_1, panel="nitrate")
- query: "Order bacteria tests on all the pool samples from Hotel Miramar."
  code: |-
    var_1 = client_find(name="Hotel Miramar")
    var_2 = sample_search(account=var_1, source="pool")
    for loop_var in var_2:
        temp_1 = test_order(sample=loop_var.id, panel="bacteria")
- query: "AC-4 wells, metals on the lot"
  code: |-
    var_1 = sample_search(account="AC-4", source="well")
    for loop_var in var_1:
        temp_1 = test_order(sample=loop_var.id, panel="metals")
- query: "The auditor comes on the 17th and last year she wrote us up for 3 stale bottles in fridge B. Any tap sample older than two days should be poured away."
  code: |-
    var_1 = sample_search(source="tap")
    for loop_var in var_1:
        if loop_var.age_hours > 48:
            temp_1 = sample_dispose(sample=loop_var.id)
- query: "W-9 seal looks iffy, keep it but isolate"
  code: |-
    var_1 = sample_quarantine(sample="W-9")
- query: "W-9 down the sink"
  code: |-
    var_1 = sample_dispose(sample="W-9")
- query: "Incubate W-61 for a day at 44.5 degrees and W-62 for two days."
  code: |-
    var_1 = incubate(sample="W-61", hours=24, celsius=44.5)
    var_2 = incubate(sample="W-62", hours=48)
- query: "It's 31 degrees in the prep room with the air conditioning broken, and Lakshmi has gone to buy fans. Meanwhile put W-75 in the incubator for 18 hours."
  code: |-
    var_1 = incubate(sample="W-75", hours=18)
- query: "Please email the results for W-203."
  code: |-
    var_1 = ask_user(question="What is the email address?")
    var_2 = report_send(sample="W-203", to=var_1)
- query: "calibrate pH meter 2"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Mrs. Dunn has read our report 3 times and now she wants a softener, with a budget of about 900 dollars. Can you schedule an installation for her?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Send W-17 to k.ruiz_77@example.org."}
  - role: assistant
    content: |-
      var_1 = report_send(sample="W-17", to="k.ruiz_77@example.org")
  query: "again as a spreadsheet"
  code: |-
    var_1 = report_send(sample="W-17", to="k.ruiz_77@example.org", format="csv")
- messages:
  - {role: user, content: "log pool sample AC-2"}
  - role: assistant
    content: |-
      var_1 = sample_log(account="AC-2", source="pool")
  query: "micro, rush"
  context: "Result of sample_log: \"W-612\""
  code: |-
    var_1 = test_order(sample="W-612", panel="bacteria", priority=True)
- query: "W-44 pdf to ops@example.com, csv to data-in@example.net"
  code: |-
    var_1 = report_send(sample="W-44", to="ops@example.com", format="pdf")
    var_2 = report_send(sample="W-44", to="data-in@example.net", format="csv")
- query: "We're all finished with W-390, which took 4 reruns and most of Lakshmi's week. Send the results to clerk@example.org and then get rid of what's left in the bottle."
  code: |-
    var_1 = report_send(sample="W-390", to="clerk@example.org")
    var_2 = sample_dispose(sample="W-390")
- query: "Does Fernhill School have an account?"
  code: |-
    var_1 = client_find(name="Fernhill School")
- query: "The caretaker at Fernhill School, Mr. Abbas, thinks he dropped off either 5 or 6 bottles and has lost his receipt. What do we have from them?"
  code: |-
    var_1 = client_find(name="Fernhill School")
    var_2 = sample_search(account=var_1)
- query: "Log a river sample for AC-55, taken on April 3, 2026 at 7:05 am and not refrigerated."
  code: |-
    var_1 = sample_log(account="AC-55", source="river", collected="2026-04-03T07:05", chilled=False)
- query: "A reporter from Channel 9 called about the 200 dead fish by the bridge, and I said no comment. Just so I know, which river samples are we holding?"
  code: |-
    var_1 = sample_search(source="river")
