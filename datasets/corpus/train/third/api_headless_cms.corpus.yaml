tools:
- name: entry_by_slug
  read_only: true
  parameters:
    slug: {type: string, required: true, description: "The last part of the page's address, e.g. spring-sale."}
  returns: {properties: {id: string, status: string, body: string, author_id: string}}
- name: entry_query
  read_only: true
  parameters:
    type: {enum: [post, page, faq, case_study], description: Only entries of this type are returned.}
    status: {enum: [draft, scheduled, live], description: Only entries with this status are returned.}
    author_id: {type: string, description: Only entries by this author are returned.}
    page[size]: {type: integer, description: This many entries are returned at most.}
  returns: {properties: {items: {type: array, items: {properties: {id: string, words: integer}}}, total: integer}}
- name: entry_create
  description: The new entry is a draft.
  parameters:
    title: {type: string, required: true, description: This is the headline.}
    type: {enum: [post, page, faq, case_study], description: This is the kind of content.}
    body: {type: string, description: This is the main text.}
    indexable: {type: boolean, description: This lets search engines list the entry.}
    comments: {type: boolean, description: This lets readers comment.}
  returns: {properties: {id: string}}
- name: entry_publish
  parameters:
    id: {type: string, required: true, description: This is the entry's ID.}
    at: {type: string, format: date-time, description: "It goes live at this time, or at once if omitted."}
- name: entry_unpublish
  description: Takes an entry off the site and keeps it as a draft.
  parameters:
    id: {type: string, required: true, description: This is the entry's ID.}
- name: asset_import
  parameters:
    url: {type: string, required: true, description: The image is copied from this address.}
    alt: {type: string, description: This text is read out to blind visitors.}
  returns: {properties: {asset_id: string}}
- name: entry_set_cover
  parameters:
    id: {type: string, required: true, description: This is the entry's ID.}
    asset_id: {type: string, required: true, description: This is the image's ID.}
- name: author_find
  read_only: true
  parameters:
    name: {type: string, required: true, description: This is the writer's name.}
  returns: {type: string, description: The author's ID}
- name: redirect_add
  parameters:
    from: {type: string, required: true, description: This is the old path.}
    to: {type: string, required: true, description: This is the new path.}
    code: {type: integer, description: Use 301 for a permanent move and 302 for a temporary one.}
requests:
- query: "visitors to /jobs should land on /careers, for good"
  code: var_1 = redirect_add(from="/jobs", to="/careers", code=301)
- query: "pull black-friday-24 off the site"
  code: |-
    var_1 = entry_by_slug(slug="black-friday-24")
    var_2 = entry_unpublish(id=var_1.id)
- query: "How many people read our pricing page last week?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Could you start a blog post 'Meet the new dashboard', give it https://cdn.example.com/i/dash@2x.png as its cover, and have it go live tomorrow at 8 in the morning? Marketing's mail to 12,000 people follows an hour later."
  context: "Today is Tuesday 2025-10-21."
  code: |-
    var_1 = entry_create(title="Meet the new dashboard", type="post")
    var_2 = asset_import(url="https://cdn.example.com/i/dash@2x.png")
    var_3 = entry_set_cover(id=var_1.id, asset_id=var_2.asset_id)
    var_4 = entry_publish(id=var_1.id, at="2025-10-22T08:00:00")
- query: "e_41 up, e_40 down"
  code: |-
    var_1 = entry_publish(id="e_41")
    var_2 = entry_unpublish(id="e_40")
- query: "Everything that Rosalind Achterberg has live must come down pending review."
  code: |-
    var_1 = author_find(name="Rosalind Achterberg")
    var_2 = entry_query(status="live", author_id=var_1)
    for loop_var in var_2.items:
        temp_1 = entry_unpublish(id=loop_var.id)
- query: "new page Partner preview, text 'Coming soon', hidden from Google and no reader comments"
  code: var_1 = entry_create(title="Partner preview", type="page", body="Coming soon", indexable=False, comments=False)
- query: "redirect /old-docs somewhere for now"
  code: |-
    var_1 = ask_user(question="What is the new path?")
    var_2 = redirect_add(from="/old-docs", to=var_1, code=302)
- messages:
  - {role: user, content: "use https://example.org/a.jpg as the cover of e_7"}
  - {role: assistant, content: "var_1 = asset_import(url=\"https://example.org/a.jpg\")\nvar_2 = entry_set_cover(id=\"e_7\", asset_id=var_1.id)"}
  query: |-
    Result of asset_import: {"asset_id": "as_390"}
    Error: var_1 has no field id
  code: var_1 = entry_set_cover(id="e_7", asset_id="as_390")
- query: "what else has the writer of remote-onboarding written?"
  code: |-
    var_1 = entry_by_slug(slug="remote-onboarding")
    var_2 = entry_query(author_id=var_1.author_id)
- query: "ten customer success stories that are queued to go out"
  code: var_1 = entry_query(type="case_study", status="scheduled", page[size]=10)
- query: "publish returns-policy, if it's still a draft that is"
  code: |-
    var_1 = entry_by_slug(slug="returns-policy")
    if var_1.status == "draft":
        temp_1 = entry_publish(id=var_1.id)
- query: "roll e_12 back to Tuesday's version"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're retiring the slug shipping-info. Copy its text into a new FAQ titled 'How do you ship?', put that live, then take the old one down."
  code: |-
    var_1 = entry_by_slug(slug="shipping-info")
    var_2 = entry_create(title="How do you ship?", type="faq", body=var_1.body)
    var_3 = entry_publish(id=var_2.id)
    var_4 = entry_unpublish(id=var_1.id)
- query: "as_5 is the hero picture for e_2, e_3 and e_8"
  code: |-
    var_1 = entry_set_cover(id="e_2", asset_id="as_5")
    var_2 = entry_set_cover(id="e_3", asset_id="as_5")
    var_3 = entry_set_cover(id="e_8", asset_id="as_5")
- messages:
  - {role: user, content: "draft a post Year in review"}
  - {role: assistant, content: 'var_1 = entry_create(title="Year in review", type="post")'}
  context: 'Result of entry_create: {"id": "e_905"}'
  query: "out on 30 Dec 2026 at 5:45 pm"
  code: var_1 = entry_publish(id="e_905", at="2026-12-30T17:45:00")
- query: "grab https://example.net/team/Ñusta.webp for the library, screen readers should say 'Ñusta at her desk'"
  code: var_1 = asset_import(url="https://example.net/team/Ñusta.webp", alt="Ñusta at her desk")
- query: "release the draft FAQs that have at least 50 words"
  code: |-
    var_1 = entry_query(type="faq", status="draft")
    for loop_var in var_1.items:
        if loop_var.words >= 50:
            temp_1 = entry_publish(id=loop_var.id)
- query: "pull e_318 off the site"
  code: var_1 = entry_unpublish(id="e_318")
- query: "import a picture and make it the cover of e_66"
  code: |-
    var_1 = ask_user(question="What is the image's URL?")
    var_2 = asset_import(url=var_1)
    var_3 = entry_set_cover(id="e_66", asset_id=var_2.asset_id)
- query: "unfinished pieces by Wen Jie"
  code: |-
    var_1 = author_find(name="Wen Jie")
    var_2 = entry_query(status="draft", author_id=var_1)
- query: "crop as_5 to a square"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "temporarily send /shop to /closed"}
  - {role: assistant, content: 'var_1 = redirect_add(from="/shop", to="/closed", code=302)'}
  query: "/cart too"
  code: var_1 = redirect_add(from="/cart", to="/closed", code=302)
- query: "is about-us live?"
  code: var_1 = entry_by_slug(slug="about-us")
