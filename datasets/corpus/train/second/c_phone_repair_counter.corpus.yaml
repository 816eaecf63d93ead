tools:
- name: repair.byPhone
  description: Open repair for a customer's phone number.
  read_only: true
  parameters:
    phone: {type: string, required: true}
  returns: {type: string, description: Repair ID}
- name: repair.status
  description: Where a repair stands.
  read_only: true
  parameters:
    repairId: {type: string, required: true, description: "R- and digits, as in R-1000"}
  returns: {properties: {finished: boolean, quote: number}}
- name: repair.create
  description: Book a device in.
  parameters:
    model: {type: string, required: true}
    fault: {enum: [screen, battery, charging_port, liquid, camera], required: true}
    express: {type: boolean, description: Same-day service}
  returns: {type: string, description: Repair ID}
- name: repair.approve
  description: Accept the quote so that work starts.
  parameters:
    repairId: {type: string, required: true, description: "R- and digits, as in R-1000"}
  returns: {type: boolean}
- name: repair.decline
  description: Turn the quote down; the device goes back unrepaired.
  parameters:
    repairId: {type: string, required: true, description: "R- and digits, as in R-1000"}
  returns: {type: boolean}
- name: repair.uncollected
  description: Finished repairs still on the shelf.
  read_only: true
  returns: {type: array, items: {properties: {repairId: string, daysWaiting: integer}}}
- name: customer.text
  description: Text the owner of a repair.
  parameters:
    repairId: {type: string, required: true, description: "R- and digits, as in R-1000"}
    body: {type: string, required: true}
  returns: {type: boolean}
- name: loaner.issue
  description: Lend a phone for the length of a repair.
  parameters:
    repairId: {type: string, required: true, description: "R- and digits, as in R-1000"}
    days: {type: integer}
  returns: {properties: {loanerTag: string}}
requests:
- query: "Book in a Pixel 7, it went through the washing machine."
  code: var_1 = repair.create(model="Pixel 7", fault="liquid")
- query: "Book in a Pixel 7, it's flat by lunchtime every day."
  code: var_1 = repair.create(model="Pixel 7", fault="battery")
- query: "Is R-5823 ready yet?"
  code: var_1 = repair.status(repairId="R-5823")
- query: "Is the one for 07700 900412 ready yet?"
  code: |-
    var_1 = repair.byPhone(phone="07700 900412")
    var_2 = repair.status(repairId=var_1)
- query: "I've had a think about the quote on R-347 and talked it over with my husband. It's a lot for a phone that's five years old, but all our photos are on it, so go ahead."
  code: var_1 = repair.approve(repairId="R-347")
- query: "I've had a think about the quote on R-347 and talked it over with my husband. It's a lot for a phone that's five years old, and our photos are backed up, so leave it."
  code: var_1 = repair.decline(repairId="R-347")
- query: "Galaxy S22, smashed glass. Customer needs it back the same day."
  code: var_1 = repair.create(model="Galaxy S22", fault="screen", express=True)
- query: "Galaxy S22, smashed glass. Customer dropped it earlier today."
  code: var_1 = repair.create(model="Galaxy S22", fault="screen")
- query: "Lend R-2964 a phone for a fortnight."
  code: var_1 = loaner.issue(repairId="R-2964", days=14)
- query: "Lend R-2964 a phone for 5 days."
  code: var_1 = loaner.issue(repairId="R-2964", days=5)
- query: "OK the quote on R-716 as long as it's below 120, otherwise turn it down."
  code: |-
    var_1 = repair.status(repairId="R-716")
    if var_1.quote < 120:
        temp_1 = repair.approve(repairId="R-716")
    else:
        temp_2 = repair.decline(repairId="R-716")
- query: "OK the quote on R-716, 120 is fine."
  code: var_1 = repair.approve(repairId="R-716")
- query: "Take in an iPhone 13 whose cable won't stay in the socket."
  code: var_1 = repair.create(model="iPhone 13", fault="charging_port")
- query: "Take in an iPhone 13 whose cable won't stay in the socket, and give her a spare phone meanwhile."
  code: |-
    var_1 = repair.create(model="iPhone 13", fault="charging_port")
    var_2 = loaner.issue(repairId=var_1)
- query: "The shelf is overflowing and we shut for the holidays on Saturday. Text \"Your phone is ready to collect\" to everyone who hasn't picked theirs up."
  code: |-
    var_1 = repair.uncollected()
    for loop_var in var_1:
        temp_1 = customer.text(repairId=loop_var.repairId, body="Your phone is ready to collect")
- query: "The shelf is overflowing and we shut for the holidays on Saturday. Text \"Your phone is ready to collect\" to anyone who hasn't picked theirs up for over two weeks."
  code: |-
    var_1 = repair.uncollected()
    for loop_var in var_1:
        if loop_var.daysWaiting > 14:
            temp_1 = customer.text(repairId=loop_var.repairId, body="Your phone is ready to collect")
- query: "New job: photos come out blurry."
  code: |-
    var_1 = ask_user(question="What is the model?")
    var_2 = repair.create(model=var_1, fault="camera")
- query: "New job: Fairphone 4, photos come out blurry."
  code: var_1 = repair.create(model="Fairphone 4", fault="camera")
- query: "Knock 10% off the quote for R-8801."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Remind me of the quote for R-8801."
  code: var_1 = repair.status(repairId="R-8801")
- query: "message 555-0142: We need your passcode"
  code: |-
    var_1 = repair.byPhone(phone="555-0142")
    var_2 = customer.text(repairId=var_1, body="We need your passcode")
- query: "message R-5142: We need your passcode"
  code: var_1 = customer.text(repairId="R-5142", body="We need your passcode")
- query: "R-639 would like a loan phone."
  code: var_1 = loaner.issue(repairId="R-639")
- query: "R-639 has brought the loan phone back, check it in."
  code: "#Unanswerable_Invalid_Query_Error"
