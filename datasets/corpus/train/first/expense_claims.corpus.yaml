tools:
- name: start_report
  description: Open a new expense report and return its ID.
  parameters:
    name: {type: string, required: true}
    client_billable: {type: boolean}
- name: my_reports
  description: "Return the IDs of my reports, latest first."
  read_only: true
  parameters:
    state: {enum: [unsent, submitted, returned, reimbursed]}
- name: add_receipt
  description: Add something I paid for to a report.
  parameters:
    report: {type: string, required: true}
    amount: {type: number, required: true}
    category: {enum: [meals, lodging, airfare, ground_transport, supplies, training], required: true}
    currency: {type: string, description: "ISO 4217 code, if not the home currency"}
    merchant: {type: string}
    spent_on: {type: string, format: date}
- name: add_mileage
  description: Claim for driving my own car.
  parameters:
    report: {type: string, required: true}
    km: {type: number, required: true, description: Total distance driven}
    passengers: {type: integer}
- name: road_distance
  description: Return the one-way driving distance in km.
  read_only: true
  parameters:
    origin: {type: string, required: true}
    destination: {type: string, required: true}
- name: policy_cap
  description: Return the most that may be claimed per day.
  read_only: true
  parameters:
    category: {enum: [meals, lodging, ground_transport], required: true}
    city: {type: string, required: true}
- name: submit_report
  description: Send a report to my manager.
  parameters:
    report: {type: string, required: true}
    note: {type: string}
- name: recall_report
  description: Pull a submitted report back for editing.
  parameters:
    report: {type: string, required: true}
requests:
- query: "taxi yesterday, 4200 yen, goes on ER-51"
  context: "Today is Wednesday 2025-10-01."
  code: var_1 = add_receipt(report="ER-51", amount=4200.0, category="ground_transport", currency="JPY", spent_on="2025-09-30")
- query: "I drove from Ghent to Lille and back. Claim it on ER-9."
  code: |-
    var_1 = road_distance(origin="Ghent", destination="Lille")
    var_2 = add_mileage(report="ER-9", km=var_1 * 2)
- query: "How much can I spend on a hotel in Zurich? And on food there?"
  code: |-
    var_1 = policy_cap(category="lodging", city="Zurich")
    var_2 = policy_cap(category="meals", city="Zurich")
- query: "Finance closes the year at five today and says whatever isn't in by then won't be paid. I have several reports that I never got round to sending. Please hand them all in."
  code: |-
    var_1 = my_reports(state="unsent")
    for loop_var in var_1:
        temp_1 = submit_report(report=loop_var)
- query: "Can I get a 500 cash advance for next week's trip?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "wait, I forgot a receipt on ER-204, get it back from my boss"
  code: var_1 = recall_report(report="ER-204")
- query: "New report \"Nairobi summit\", add my 910.40 flight, and send it in."
  code: |-
    var_1 = start_report(name="Nairobi summit")
    var_2 = add_receipt(report=var_1, amount=910.4, category="airfare")
    var_3 = submit_report(report=var_1)
- query: "The odometer read 41,200 when I left and 41,385 when I got home, and I had two colleagues with me. That's for ER-77."
  code: var_1 = add_mileage(report="ER-77", km=185.0, passengers=2)
- query: "Put my lunch on ER-12"
  code: |-
    var_1 = ask_user(question="What is the amount?")
    var_2 = add_receipt(report="ER-12", amount=var_1, category="meals")
- query: "stick 18.99 for printer paper from Paperhaus on my latest unsent report"
  code: |-
    var_1 = my_reports(state="unsent")
    var_2 = add_receipt(report=var_1[0], amount=18.99, category="supplies", merchant="Paperhaus")
- query: "Did any of mine get bounced back to me?"
  code: var_1 = my_reports(state="returned")
- query: "Dinner in Oslo came to 95. If the meal limit there covers that, claim it all on ER-30, otherwise claim just the limit."
  code: |-
    var_1 = policy_cap(category="meals", city="Oslo")
    if var_1 >= 95:
        temp_1 = add_receipt(report="ER-30", amount=95.0, category="meals")
    else:
        temp_2 = add_receipt(report="ER-30", amount=var_1, category="meals")
- query: "Approve Sanjay's report ER-660"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For ER-18, all in euros: hotel 240, train 61.5, course fee 800."
  code: |-
    var_1 = add_receipt(report="ER-18", amount=240.0, category="lodging", currency="EUR")
    var_2 = add_receipt(report="ER-18", amount=61.5, category="ground_transport", currency="EUR")
    var_3 = add_receipt(report="ER-18", amount=800.0, category="training", currency="EUR")
- query: "I'm about to spend 3 weeks on site with a customer, and everything I spend will be recharged to them, so set it up that way. The report can be called Valmont rollout."
  code: var_1 = start_report(name="Valmont rollout", client_billable=True)
- messages:
  - {role: user, content: "add 32 to ER-5"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the category?")
      var_2 = add_receipt(report="ER-5", amount=32.0, category=var_1)
  query: "it was breakfast"
  code: var_1 = add_receipt(report="ER-5", amount=32.0, category="meals")
- query: "Pull back the last one I submitted"
  code: |-
    var_1 = my_reports(state="submitted")
    var_2 = recall_report(report=var_1[0])
- query: "Book me a hotel near the Lyon office"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I did the same 26 km depot run on four separate days. Enter each as its own line on ER-140."
  code: |-
    for loop_var in range(4):
        temp_1 = add_mileage(report="ER-140", km=26.0)
- query: "hand in ER-3 with the remark \"Receipt for parking was lost\""
  code: var_1 = submit_report(report="ER-3", note="Receipt for parking was lost")
- query: "From Leeds, how far is it to York, and how far to Hull?"
  code: |-
    var_1 = road_distance(origin="Leeds", destination="York")
    var_2 = road_distance(origin="Leeds", destination="Hull")
- query: "I dropped the demo van's keys in Tartu, driving there from Tallinn in my own car, one way only as I stayed on for a holiday. Open a report named Key delivery and claim the drive."
  code: |-
    var_1 = start_report(name="Key delivery")
    var_2 = road_distance(origin="Tallinn", destination="Tartu")
    var_3 = add_mileage(report=var_1, km=var_2)
- query: "Three nights at 110 a night at Casa Azul, as one line on ER-88"
  code: var_1 = add_receipt(report="ER-88", amount=330.0, category="lodging", merchant="Casa Azul")
- messages:
  - {role: user, content: "open a report called Q2 odds and ends"}
  - {role: assistant, content: 'var_1 = start_report(name="Q2 odds and ends")'}
  context: 'Result of start_report: "ER-731"'
  query: "add 44 km of driving"
  code: var_1 = add_mileage(report="ER-731", km=44.0)
