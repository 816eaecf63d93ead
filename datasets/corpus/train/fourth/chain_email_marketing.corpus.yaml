tools:
- name: audiences.find
  description: "Finds a mailing list by name."
  parameters:
    name: {type: string, required: true, description: "List name."}
  returns: {properties: {audience_id: string, size: integer}}
- name: subscribers.search
  description: "Searches subscribers, most engaged first."
  parameters:
    audience_id: {type: string, description: "List ID."}
    country: {type: string, description: "Country name."}
    status: {enum: ["active", "bounced"], description: "Delivery status."}
  returns: {type: array, items: {properties: {email: string, score: number}}}
- name: subscribers.add
  description: "Adds an address to a list."
  parameters:
    audience_id: {type: string, required: true, description: "List ID."}
    email: {type: string, required: true, description: "Email address."}
  returns: {properties: {subscriber_id: string}}
- name: subscribers.archive
  description: "Archives an address."
  parameters:
    email: {type: string, required: true, description: "Email address."}
  returns: {properties: {archived: boolean}}
- name: templates.find
  description: "Finds a design by name."
  parameters:
    name: {type: string, required: true, description: "Template name."}
  returns: {properties: {template_id: string, default_subject: string}}
- name: campaigns.create
  description: "Drafts a campaign."
  parameters:
    audience_id: {type: string, required: true, description: "List ID."}
    subject: {type: string, required: true, description: "Subject line."}
    template_id: {type: string, description: "Template ID."}
  returns: {properties: {campaign_id: string}}
- name: campaigns.send
  description: "Sends a campaign."
  parameters:
    campaign_id: {type: string, required: true, description: "Campaign ID."}
    date: {type: string, format: date, description: "Send day, immediately if omitted."}
  returns: {properties: {status: string}}
requests:
- query: "Subscribe w.adeyemi_7@example.org to list aud_3f90."
  code: |-
    var_1 = subscribers.add(audience_id="aud_3f90", email="w.adeyemi_7@example.org")
- query: "Send campaign cmp_8812 now."
  code: |-
    var_1 = campaigns.send(campaign_id="cmp_8812")
- query: "archive old-sales@example.com"
  code: |-
    var_1 = subscribers.archive(email="old-sales@example.com")
- query: "Add kit@example.net to the VIP Buyers list."
  code: |-
    var_1 = audiences.find(name="VIP Buyers")
    var_2 = subscribers.add(audience_id=var_1.audience_id, email="kit@example.net")
- query: "Draft a campaign to Wholesale using the Spring Promo template and its default subject."
  code: |-
    var_1 = audiences.find(name="Wholesale")
    var_2 = templates.find(name="Spring Promo")
    var_3 = campaigns.create(audience_id=var_1.audience_id, subject=var_2.default_subject, template_id=var_2.template_id)
- query: "Last year's sale pulled a 41% open rate and Dina wants to beat it. Create a campaign for aud_71c2 with the subject \"Two days only\" and schedule it for November 27, 2026."
  code: |-
    var_1 = campaigns.create(audience_id="aud_71c2", subject="Two days only")
    var_2 = campaigns.send(campaign_id=var_1.campaign_id, date="2026-11-27")
- query: "Who subscribes to Weekly Digest?"
  code: |-
    var_1 = audiences.find(name="Weekly Digest")
    var_2 = subscribers.search(audience_id=var_1.audience_id)
- query: "Archive every undeliverable address on aud_0d45."
  code: |-
    var_1 = subscribers.search(audience_id="aud_0d45", status="bounced")
    for loop_var in var_1:
        temp_1 = subscribers.archive(email=loop_var.email)
- query: "From Germany, take the 50 most engaged active subscribers and add them to aud_de01."
  code: |-
    var_1 = subscribers.search(country="Germany", status="active")
    for loop_var in var_1[:50]:
        temp_1 = subscribers.add(audience_id="aud_de01", email=loop_var.email)
- query: "Send cmp_204 only if Beta Testers has at least 500 people."
  code: |-
    var_1 = audiences.find(name="Beta Testers")
    if var_1.size >= 500:
        temp_1 = campaigns.send(campaign_id="cmp_204")
- query: "Look up the Plain Letter template, and archive j.doe3@example.com."
  code: |-
    var_1 = templates.find(name="Plain Letter")
    var_2 = subscribers.archive(email="j.doe3@example.com")
- query: "Post our holiday hours on Instagram."
  code: "#Unanswerable_Invalid_Query_Error"
