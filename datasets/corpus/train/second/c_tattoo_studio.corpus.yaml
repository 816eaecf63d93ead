tools:
- name: client-lookup
  description: Client by name or social media handle.
  read_only: true
  parameters:
    who: {type: string, required: true}
  returns: {properties: {id: string, consent_signed: boolean}}
- name: artist-list
  description: Artists, with the shortest wait first.
  read_only: true
  parameters:
    style: {enum: [fine_line, traditional, realism, lettering, blackwork]}
    guests: {type: boolean, description: Include visiting artists}
  returns: {type: array, items: {properties: {id: string, name: string}}}
- name: session-book
  description: Book time in the chair.
  parameters:
    client: {type: string, required: true, description: "Client ID - example c-500"}
    artist: {type: string, required: true, description: "Artist ID - example a-1"}
    date: {type: string, format: date, required: true}
    minutes: {type: integer}
  returns: {properties: {id: string}}
- name: session-list
  description: An artist's sessions on a day.
  read_only: true
  parameters:
    artist: {type: string, required: true, description: "Artist ID - example a-1"}
    date: {type: string, format: date, required: true}
  returns: {type: array, items: {properties: {id: string, deposit_paid: boolean}}}
- name: session-cancel
  description: Cancel a session.
  parameters:
    session: {type: string, required: true, description: "Session ID - example s-2020"}
  returns: {type: boolean}
- name: deposit-request
  description: Send a payment link for a session.
  parameters:
    session: {type: string, required: true, description: "Session ID - example s-2020"}
    euros: {type: integer, required: true}
  returns: {type: string, description: The link}
- name: form-send
  description: Send a client a document.
  parameters:
    client: {type: string, required: true, description: "Client ID - example c-500"}
    form: {enum: [consent, aftercare], required: true}
  returns: {type: boolean}
requests:
- query: "Who's good for a lifelike portrait of my dog?"
  code: var_1 = artist-list(style="realism")
- query: "Who's good for a quote in nice script?"
  code: var_1 = artist-list(style="lettering")
- query: "send @inky_mo the healing instructions"
  code: |-
    var_1 = client-lookup(who="@inky_mo")
    var_2 = form-send(client=var_1.id, form="aftercare")
- query: "send c-862 the healing instructions"
  code: var_1 = form-send(client="c-862", form="aftercare")
- query: "c-147 with a-6 on 2026-02-14 for four hours"
  code: var_1 = session-book(client="c-147", artist="a-6", date="2026-02-14", minutes=240)
- query: "c-147 with a-6 on 2026-02-14"
  code: var_1 = session-book(client="c-147", artist="a-6", date="2026-02-14")
- query: "a-9 just messaged to say that he's sprained his wrist falling off a skateboard, at his age, and can't hold a machine. What has he got on tomorrow?"
  context: "Today is Monday 2025-03-31."
  code: var_1 = session-list(artist="a-9", date="2025-04-01")
- query: "a-9 just messaged to say that he's sprained his wrist falling off a skateboard, at his age, and can't hold a machine. Clear everything he's got on tomorrow."
  context: "Today is Monday 2025-03-31."
  code: |-
    var_1 = session-list(artist="a-9", date="2025-04-01")
    for loop_var in var_1:
        temp_1 = session-cancel(session=loop_var.id)
- query: "Book c-733 with a-4 for 2024-10-05 and ask for an 80 euro deposit."
  code: |-
    var_1 = session-book(client="c-733", artist="a-4", date="2024-10-05")
    var_2 = deposit-request(session=var_1.id, euros=80)
- query: "Book c-733 with a-4 for 2024-10-05, she paid an 80 euro deposit in cash."
  code: var_1 = session-book(client="c-733", artist="a-4", date="2024-10-05")
- query: "Ask for the deposit on s-5819."
  code: |-
    var_1 = ask_user(question="What is the amount in euros?")
    var_2 = deposit-request(session="s-5819", euros=var_1)
- query: "Ask for the fifty euro deposit on s-5819."
  code: var_1 = deposit-request(session="s-5819", euros=50)
- query: "Has Leonie Faber signed her consent?"
  code: var_1 = client-lookup(who="Leonie Faber")
- query: "If Leonie Faber hasn't signed her consent, send it to her."
  code: |-
    var_1 = client-lookup(who="Leonie Faber")
    if not var_1.consent_signed:
        temp_1 = form-send(client=var_1.id, form="consent")
- query: "s-3046 has changed his mind, give him his deposit back."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "s-3046 has changed his mind, free up his slot."
  code: var_1 = session-cancel(session="s-3046")
- query: "List the blackwork artists, counting people who are only here for a guest spot."
  code: var_1 = artist-list(style="blackwork", guests=True)
- query: "List the blackwork artists, it's for someone at the counter."
  code: var_1 = artist-list(style="blackwork")
- query: "We had three no-shows last month and I'm tired of artists sitting about unpaid. For a-12 on 2027-07-03, request 60 euros from any session that has no deposit yet."
  code: |-
    var_1 = session-list(artist="a-12", date="2027-07-03")
    for loop_var in var_1:
        if not loop_var.deposit_paid:
            temp_1 = deposit-request(session=loop_var.id, euros=60)
- query: "We had three no-shows last month and I'm tired of artists sitting about unpaid. For a-12 on 2027-07-03, request 60 euros from session s-774, which has no deposit yet."
  code: var_1 = deposit-request(session="s-774", euros=60)
- query: "Put c-391 in with a-3 on Friday."
  context: "Today is Tuesday 2023-05-09."
  code: var_1 = session-book(client="c-391", artist="a-3", date="2023-05-12")
- query: "Put c-391 in with a-3 sometime."
  context: "Today is Tuesday 2023-05-09."
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = session-book(client="c-391", artist="a-3", date=var_1)
- query: "Find me an artist for something with very thin, delicate strokes."
  code: var_1 = artist-list(style="fine_line")
- query: "Draw me a design with very thin, delicate strokes."
  code: "#Unanswerable_Invalid_Query_Error"
