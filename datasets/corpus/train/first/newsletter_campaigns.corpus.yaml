tools:
- name: audience-get
  description: Look up a mailing list by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {audience_id: string, size: integer}}
- name: subscriber-add
  parameters:
    audience_id: {type: string, required: true}
    email: {type: string, required: true}
    first_name: {type: string}
    tags: {type: "list[string]"}
    double_opt_in: {type: boolean, description: Ask them to confirm first}
- name: subscriber-suppress
  description: Never mail an address again on any list.
  parameters:
    email: {type: string, required: true}
- name: campaign-draft
  parameters:
    audience_id: {type: string, required: true}
    subject: {type: string, required: true}
    layout: {enum: [plain_text, digest, product_grid, event_invite]}
    alt_subject: {type: string, description: A second subject line to test against the first}
  returns: {properties: {campaign_id: string}}
- name: campaign-send-proof
  description: Send a trial copy to a few colleagues.
  parameters:
    campaign_id: {type: string, required: true}
    to: {type: "list[string]", required: true}
- name: campaign-send
  description: "Send to the whole audience, at once unless a time is given."
  parameters:
    campaign_id: {type: string, required: true}
    at: {type: string, format: date-time}
- name: campaign-report
  description: Results of a sent campaign. Rates are fractions from 0 to 1.
  read_only: true
  parameters:
    campaign_id: {type: string, required: true}
  returns: {properties: {open_rate: number, click_rate: number, bounced: "list[string]", clickers: "list[string]"}}
- name: campaign-resend-unopened
  parameters:
    campaign_id: {type: string, required: true}
    new_subject: {type: string}
requests:
- query: "how did cmp-88 do"
  code: var_1 = campaign-report(campaign_id="cmp-88")
- query: "Put Ximena (ximena@example.com) on Wine Club, tagged vip and tasting-2025."
  code: |-
    var_1 = audience-get(name="Wine Club")
    var_2 = subscriber-add(audience_id=var_1.audience_id, email="ximena@example.com", first_name="Ximena", tags=["vip", "tasting-2025"])
- query: "If under 20% opened cmp-301, have another go at the rest with \"In case you missed it\""
  code: |-
    var_1 = campaign-report(campaign_id="cmp-301")
    if var_1.open_rate < 0.2:
        temp_1 = campaign-resend-unopened(campaign_id="cmp-301", new_subject="In case you missed it")
- query: "A gentleman has now phoned 3 times, rather crossly, to say that he doesn't want to hear from us ever again, about anything. His address is r.thackeray@example.org. Please make sure he gets his wish."
  code: var_1 = subscriber-suppress(email="r.thackeray@example.org")
- query: "Text all our subscribers a discount code"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "cmp-12 goes out 1 Dec 2026 at 7am and cmp-13 a week later at the same hour"
  code: |-
    var_1 = campaign-send(campaign_id="cmp-12", at="2026-12-01T07:00:00")
    var_2 = campaign-send(campaign_id="cmp-13", at="2026-12-08T07:00:00")
- query: "Start a mailing for Donors called \"Your year in numbers\" and let me see a trial copy at me@example.org"
  code: |-
    var_1 = audience-get(name="Donors")
    var_2 = campaign-draft(audience_id=var_1.audience_id, subject="Your year in numbers")
    var_3 = campaign-send-proof(campaign_id=var_2.campaign_id, to=["me@example.org"])
- query: "Can't decide between \"Boots are back\" and \"Ready for rain?\", so draft it for aud-4 and test one against the other. Use the layout with rows of products."
  code: var_1 = campaign-draft(audience_id="aud-4", subject="Boots are back", layout="product_grid", alt_subject="Ready for rain?")
- query: "stop mailing the addresses that bounced on cmp-57"
  code: |-
    var_1 = campaign-report(campaign_id="cmp-57")
    for loop_var in var_1.bounced:
        temp_1 = subscriber-suppress(email=loop_var)
- query: "Draft something for aud-19."
  code: |-
    var_1 = ask_user(question="What is the subject?")
    var_2 = campaign-draft(audience_id="aud-19", subject=var_1)
- query: "How many people are on Trade Customers, and on Retail?"
  code: |-
    var_1 = audience-get(name="Trade Customers")
    var_2 = audience-get(name="Retail")
- query: "Before cmp-410 reaches 60,000 people I'd like legal@example.com and ceo@example.com to cast an eye over it."
  code: var_1 = campaign-send-proof(campaign_id="cmp-410", to=["legal@example.com", "ceo@example.com"])
- query: "Swap the header photo in cmp-410 for the autumn one"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Create an event invitation \"Open studio night\" for aud-2 and schedule it for noon tomorrow."
  context: "Today is Monday 2024-04-29."
  code: |-
    var_1 = campaign-draft(audience_id="aud-2", subject="Open studio night", layout="event_invite")
    var_2 = campaign-send(campaign_id=var_1.campaign_id, at="2024-04-30T12:00:00")
- query: "Anybody who clicked in cmp-95 is clearly interested in the course, so they should all go on the Warm Leads list. Ask each of them to confirm first, as we have to under the new rules."
  code: |-
    var_1 = campaign-report(campaign_id="cmp-95")
    var_2 = audience-get(name="Warm Leads")
    for loop_var in var_1.clickers:
        temp_1 = subscriber-add(audience_id=var_2.audience_id, email=loop_var, double_opt_in=True)
- messages:
  - {role: user, content: "draft \"March notes\" for aud-7"}
  - {role: assistant, content: 'var_1 = campaign-draft(audience_id="aud-7", subject="March notes")'}
  context: 'Result of campaign-draft: {"campaign_id": "cmp-622"}'
  query: "ship it"
  code: var_1 = campaign-send(campaign_id="cmp-622")
- query: "give the people who ignored cmp-140 a second chance"
  code: var_1 = campaign-resend-unopened(campaign_id="cmp-140")
- query: "No pictures, no frills: prepare \"Change to our terms\" for the list All Users."
  code: |-
    var_1 = audience-get(name="All Users")
    var_2 = campaign-draft(audience_id=var_1.audience_id, subject="Change to our terms", layout="plain_text")
- query: "Buy me a list of 10,000 dentists' addresses"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "sign kofi@example.net up to both aud-1 and aud-6"
  code: |-
    var_1 = subscriber-add(audience_id="aud-1", email="kofi@example.net")
    var_2 = subscriber-add(audience_id="aud-6", email="kofi@example.net")
- query: "We met a lovely woman called Birgit at stall 14 of the craft fair, and she signed our paper form, so there's no need for a confirmation mail. Add birgit@example.com to aud-11."
  code: var_1 = subscriber-add(audience_id="aud-11", email="birgit@example.com", first_name="Birgit", double_opt_in=False)
- query: "Write \"We reopen Saturday\" to Locals and send it this minute."
  code: |-
    var_1 = audience-get(name="Locals")
    var_2 = campaign-draft(audience_id=var_1.audience_id, subject="We reopen Saturday")
    var_3 = campaign-send(campaign_id=var_2.campaign_id)
- query: "release cmp-9 at 6:15 this evening"
  context: "Today is Saturday 2027-03-13."
  code: var_1 = campaign-send(campaign_id="cmp-9", at="2027-03-13T18:15:00")
- messages:
  - {role: user, content: "proof cmp-70 to dev@example.com"}
  - {role: assistant, content: 'var_1 = campaign-send-proof(campaign_id="cmp-70", to=["dev@example.com"])'}
  query: "Different matter: how big is Beta Testers these days?"
  code: var_1 = audience-get(name="Beta Testers")
