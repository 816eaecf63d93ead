tools:
- name: contacts-lookup
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {phone: string, opted_out: boolean}}
- name: messages-create
  description: Send one message.
  parameters:
    to: {type: string, required: true, description: "E.164, with no spaces or dashes, e.g. +12025550100"}
    body: {type: string, required: true}
    from: {type: string, description: One of our numbers}
    channel: {enum: [sms, whatsapp, rcs]}
    media_url: {type: string}
  returns: {properties: {sid: string}}
- name: messages-fetch
  description: One message and whether it arrived.
  read_only: true
  parameters:
    sid: {type: string, required: true}
  returns: {properties: {to: string, body: string, status: {enum: [queued, delivered, failed]}}}
- name: messages-list
  read_only: true
  parameters:
    to: {type: string}
    status: {enum: [queued, delivered, failed]}
    date: {type: string, format: date}
  returns: {type: array, items: {properties: {sid: string, to: string, body: string}}}
- name: calls-create
  description: Ring a number and read a text aloud.
  parameters:
    to: {type: string, required: true, description: E.164}
    say: {type: string, required: true}
    record: {type: boolean}
    ring_seconds: {type: integer}
    loops: {type: integer, description: How often the text is read}
- name: numbers-available
  description: Numbers for rent, cheapest first.
  read_only: true
  parameters:
    country: {type: string, required: true, description: ISO alpha-2}
    kind: {enum: [local, mobile, toll_free]}
  returns: {type: array, items: {properties: {number: string, monthly: number}}}
- name: numbers-rent
  parameters:
    number: {type: string, required: true}
    label: {type: string}
- name: numbers-forward
  description: Pass the calls that reach one of our numbers on to another phone.
  parameters:
    number: {type: string, required: true}
    target: {type: string, required: true}
- name: numbers-release
  parameters:
    number: {type: string, required: true}
requests:
- query: "did SM81f get there?"
  code: var_1 = messages-fetch(sid="SM81f")
- query: "We open in Toronto in 2 weeks. Rent the cheapest Canadian number that's free for callers, label it Toronto desk, and have its calls ring through to Amara Singh."
  code: |-
    var_1 = numbers-available(country="CA", kind="toll_free")
    var_2 = numbers-rent(number=var_1[0].number, label="Toronto desk")
    var_3 = contacts-lookup(name="Amara Singh")
    var_4 = numbers-forward(number=var_1[0].number, target=var_3.phone)
- query: "whatsapp +44 7700 900 215 'Here is your ticket' with https://example.com/t/88_a.png attached"
  code: var_1 = messages-create(to="+447700900215", body="Here is your ticket", channel="whatsapp", media_url="https://example.com/t/88_a.png")
- query: "resend all of yesterday's failures"
  context: "Today is Thursday 2024-08-01."
  code: |-
    var_1 = messages-list(status="failed", date="2024-07-31")
    for loop_var in var_1:
        temp_1 = messages-create(to=loop_var.to, body=loop_var.body)
- query: "unsend SM22c, it had the wrong price"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "message Luc Thibault"
  code: |-
    var_1 = contacts-lookup(name="Luc Thibault")
    var_2 = ask_user(question="What is the body of the message?")
    var_3 = messages-create(to=var_1.phone, body=var_2)
- query: "we've no more use for +12025550161 or +12025550162"
  code: |-
    var_1 = numbers-release(number="+12025550161")
    var_2 = numbers-release(number="+12025550162")
- query: "Mr Hale is 88 and doesn't read texts. Phone +1-202-555-0134, let it ring for a full minute, and say 'Your ride is outside' three times over. No recording."
  code: var_1 = calls-create(to="+12025550134", say="Your ride is outside", record=False, ring_seconds=60, loops=3)
- query: "what have we sent to Nasrin Karimi"
  code: |-
    var_1 = contacts-lookup(name="Nasrin Karimi")
    var_2 = messages-list(to=var_1.phone)
- messages:
  - {role: user, content: "RCS 'Table is ready' to +12025550119"}
  - {role: assistant, content: 'var_1 = messages-create(to="+12025550119", body="Table is ready", channel="rcs")'}
  query: "Error in messages-create: this handset only takes sms"
  code: var_1 = messages-create(to="+12025550119", body="Table is ready", channel="sms")
- query: "if SM904 bounced, call the person and read it to them"
  code: |-
    var_1 = messages-fetch(sid="SM904")
    if var_1.status == "failed":
        temp_1 = calls-create(to=var_1.to, say=var_1.body)
- query: "cell numbers on offer in Sweden and in Portugal"
  code: |-
    var_1 = numbers-available(country="SE", kind="mobile")
    var_2 = numbers-available(country="PT", kind="mobile")
- query: "play me the voicemails on our main line"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "anyone ringing +12025550170 should reach +12025550108"
  code: var_1 = numbers-forward(number="+12025550170", target="+12025550108")
- query: "Send Dae-jung 'Sale ends tonight' unless he has opted out"
  code: |-
    var_1 = contacts-lookup(name="Dae-jung")
    if not var_1.opted_out:
        temp_1 = messages-create(to=var_1.phone, body="Sale ends tonight")
- messages:
  - {role: user, content: "numbers in Britain?"}
  - {role: assistant, content: var_1 = numbers-available(country="GB")}
  context: 'Result of numbers-available: [{"number": "+441632960001", "monthly": 1.0}, {"number": "+441632960777", "monthly": 4.0}]'
  query: "the one with the sevens, please"
  code: var_1 = numbers-rent(number="+441632960777")
- query: "Get us the lowest-priced Irish number and use it to message Siobhán Daly 'This is our new number'."
  code: |-
    var_1 = numbers-available(country="IE")
    var_2 = numbers-rent(number=var_1[0].number)
    var_3 = contacts-lookup(name="Siobhán Daly")
    var_4 = messages-create(to=var_3.phone, body="This is our new number", from=var_1[0].number)
- query: "what's still waiting to go out"
  code: var_1 = messages-list(status="queued")
- query: "show me some local numbers we could rent"
  code: |-
    var_1 = ask_user(question="What is the country?")
    var_2 = numbers-available(country=var_1, kind="local")
- query: "Pita should get the same words as in SM17b"
  code: |-
    var_1 = contacts-lookup(name="Pita")
    var_2 = messages-fetch(sid="SM17b")
    var_3 = messages-create(to=var_1.phone, body=var_2.body)
- query: "where is the phone +12025550134 right now"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "'Gate B is shut': as a message to +12025550121, as a voice call to +12025550122"
  code: |-
    var_1 = messages-create(to="+12025550121", body="Gate B is shut")
    var_2 = calls-create(to="+12025550122", say="Gate B is shut")
- messages:
  - {role: user, content: "forward +12025550170"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the target number?\")\nvar_2 = numbers-forward(number=\"+12025550170\", target=var_1)"}
  query: "to Greta Holm's phone"
  code: |-
    var_1 = contacts-lookup(name="Greta Holm")
    var_2 = numbers-forward(number="+12025550170", target=var_1.phone)
- query: "Osei's number?"
  code: var_1 = contacts-lookup(name="Osei")
