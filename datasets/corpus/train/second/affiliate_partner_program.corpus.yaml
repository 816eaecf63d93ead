tools:
- name: partner_by_site
  description: The affiliate who runs a website.
  read_only: true
  parameters:
    domain: {type: string, required: true, description: "Bare domain, with no scheme or path"}
  returns: {properties: {partner: string, rate_bps: integer, owed: number}}
- name: partners_top
  description: Best sellers first.
  read_only: true
  parameters:
    days: {type: integer, default: 30, description: Length of the period looked back over}
    niche: {enum: [blog, video, podcast, coupon_site]}
    limit: {type: integer}
  returns: {type: array, items: {properties: {partner: string, sales: integer}}}
- name: applications_pending
  read_only: true
  returns: {type: array, items: {properties: {application: string, monthly_visitors: integer}}}
- name: application_decide
  parameters:
    application: {type: string, required: true}
    admit: {type: boolean, required: true}
- name: commission_set
  parameters:
    partner: {type: string, required: true}
    rate_bps: {type: integer, required: true, description: "Basis points, so 100 is one percent"}
    recurring: {type: boolean, description: Also paid on renewals}
- name: link_make
  description: A tracking link for a partner.
  parameters:
    partner: {type: string, required: true}
    landing: {type: string, description: "Path on our site, like /pricing"}
    cookie_days: {type: integer}
  returns: {type: string}
- name: partner_message
  parameters:
    partner: {type: string, required: true}
    body: {type: string, required: true}
- name: payout_send
  parameters:
    partner: {type: string, required: true}
    amount: {type: number, required: true}
- name: partner_suspend
  parameters:
    partner: {type: string, required: true}
    cause: {enum: [self_referral, spam, brand_bidding, inactive]}
requests:
- query: "P-88 gets 12.5% from now on, renewals too"
  code: var_1 = commission_set(partner="P-88", rate_bps=1250, recurring=True)
- query: "Settle up with the person behind https://gearnotes.example.com/about"
  code: |-
    var_1 = partner_by_site(domain="gearnotes.example.com")
    var_2 = payout_send(partner=var_1.partner, amount=var_1.owed)
- query: "There are about 200 applications waiting and I'm not going to read them all. Let in those with at least 5,000 visitors a month and turn the others away."
  code: |-
    var_1 = applications_pending()
    for loop_var in var_1:
        if loop_var.monthly_visitors >= 5000:
            temp_1 = application_decide(application=loop_var.application, admit=True)
        else:
            temp_2 = application_decide(application=loop_var.application, admit=False)
- query: "five best podcasters over the past year"
  code: var_1 = partners_top(days=365, niche="podcast", limit=5)
- query: "Generate the year-end tax forms for our affiliates"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "links to /spring-sale for P-1, P-7 and P-30"
  code: |-
    var_1 = link_make(partner="P-1", landing="/spring-sale")
    var_2 = link_make(partner="P-7", landing="/spring-sale")
    var_3 = link_make(partner="P-30", landing="/spring-sale")
- query: "I noticed that all 14 of P-412's sales were shipped to his own home address and paid with his own card. He's just been buying through his own link. Shut him off."
  code: var_1 = partner_suspend(partner="P-412", cause="self_referral")
- query: "Make P-56 a link with a 90-day cookie and message it to her, just the link"
  code: |-
    var_1 = link_make(partner="P-56", cookie_days=90)
    var_2 = partner_message(partner="P-56", body=var_1)
- query: "change P-19's commission"
  code: |-
    var_1 = ask_user(question="What is the new rate in basis points?")
    var_2 = commission_set(partner="P-19", rate_bps=var_1)
- query: "Our top three of the last week each win 100."
  code: |-
    var_1 = partners_top(days=7, limit=3)
    for loop_var in var_1:
        temp_1 = payout_send(partner=loop_var.partner, amount=100.0)
- query: "anyone waiting to join?"
  code: var_1 = applications_pending()
- query: "Design a 300x250 banner for partners to use"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The woman who writes slowtravel.example.org has been approached by a competitor and I really don't want to lose her. Add two percentage points to whatever she's on at present."
  code: |-
    var_1 = partner_by_site(domain="slowtravel.example.org")
    var_2 = commission_set(partner=var_1.partner, rate_bps=var_1.rate_bps + 200)
- query: "yes to APP-31, no to APP-32"
  code: |-
    var_1 = application_decide(application="APP-31", admit=True)
    var_2 = application_decide(application="APP-32", admit=False)
- query: "Tell P-205: Please mark your links as sponsored."
  code: var_1 = partner_message(partner="P-205", body="Please mark your links as sponsored.")
- messages:
  - {role: user, content: "who runs deals.example.net"}
  - {role: assistant, content: 'var_1 = partner_by_site(domain="deals.example.net")'}
  context: 'Result of partner_by_site: {"partner": "P-640", "rate_bps": 800, "owed": 310.5}'
  query: "halve their rate"
  code: var_1 = commission_set(partner="P-640", rate_bps=400)
- query: "We only pay out from 50 upward. If tinyblog.example.com has reached that, send what it's due."
  code: |-
    var_1 = partner_by_site(domain="tinyblog.example.com")
    if var_1.owed >= 50:
        temp_1 = payout_send(partner=var_1.partner, amount=var_1.owed)
- query: "Send \"Want to do a launch video with us?\" to our number one video partner"
  code: |-
    var_1 = partners_top(niche="video")
    var_2 = partner_message(partner=var_1[0].partner, body="Want to do a launch video with us?")
- query: "P-412 has apologised, reinstate him"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "wire 742.10 to P-3 and let him know \"Sorry for the delay\""
  code: |-
    var_1 = payout_send(partner="P-3", amount=742.1)
    var_2 = partner_message(partner="P-3", body="Sorry for the delay")
- query: "what rate is kitchenlab.example.com on"
  context: "Today is Sunday 2026-03-29."
  code: var_1 = partner_by_site(domain="kitchenlab.example.com")
- query: "We've had 30 complaints about unsolicited bulk mail pushing our product, and every one of them traces back to winbig.example.net. Suspend whichever partner that is, for that reason."
  code: |-
    var_1 = partner_by_site(domain="winbig.example.net")
    var_2 = partner_suspend(partner=var_1.partner, cause="spam")
- query: "P-150 needs a link to /teams that remembers visitors for two weeks"
  code: var_1 = link_make(partner="P-150", landing="/teams", cookie_days=14)
- messages:
  - {role: user, content: "top coupon sites"}
  - {role: assistant, content: 'var_1 = partners_top(niche="coupon_site")'}
  query: "ok unrelated, APP-77 is a friend of the founder, let her in"
  code: var_1 = application_decide(application="APP-77", admit=True)
