tools:
- name: create_link
  description: Shorten a URL.
  parameters:
    url: {type: string, required: true}
    slug: {type: string, description: "Custom ending, e.g. my-link"}
    expires_on: {type: string, format: date}
  returns: {properties: {link_id: string, short_url: string}}
- name: resolve_slug
  description: The ID of the link with this ending.
  read_only: true
  parameters:
    slug: {type: string, required: true}
  returns: {properties: {link_id: string, target: string}}
- name: links_with_tag
  description: Links that carry a tag.
  read_only: true
  parameters:
    tag: {type: string, required: true}
  returns: {type: array, items: {properties: {link_id: string, clicks: integer}}}
- name: link_stats
  description: Clicks on a link.
  read_only: true
  parameters:
    link_id: {type: string, required: true, description: "Not the slug. E.g. lnk_abc123"}
    group_by: {enum: [country, device, referrer, day]}
    last_hours: {type: integer}
  returns: {properties: {clicks: integer}}
- name: retarget_link
  description: Point a link at another URL.
  parameters:
    link_id: {type: string, required: true, description: "Not the slug. E.g. lnk_abc123"}
    url: {type: string, required: true}
  returns: {type: boolean}
- name: archive_link
  description: Hide a link from the dashboard. It still redirects.
  parameters:
    link_id: {type: string, required: true, description: "Not the slug. E.g. lnk_abc123"}
  returns: {type: boolean}
- name: delete_link
  description: Remove a link. It stops redirecting.
  parameters:
    link_id: {type: string, required: true, description: "Not the slug. E.g. lnk_abc123"}
  returns: {type: boolean}
- name: make_qr
  description: A QR code for a link.
  parameters:
    link_id: {type: string, required: true, description: "Not the slug. E.g. lnk_abc123"}
    format: {enum: [png, svg]}
  returns: {type: string, description: The image's URL}
requests:
- query: "shorten https://example.com/autumn/catalogue"
  code: var_1 = create_link(url="https://example.com/autumn/catalogue")
- query: "shorten https://example.com/autumn/catalogue so it ends in fall25"
  code: var_1 = create_link(url="https://example.com/autumn/catalogue", slug="fall25")
- query: "How many clicks has lnk_q84w got?"
  code: var_1 = link_stats(link_id="lnk_q84w")
- query: "How many clicks has the one ending in jobs-fair got?"
  code: |-
    var_1 = resolve_slug(slug="jobs-fair")
    var_2 = link_stats(link_id=var_1.link_id)
- query: "lnk_m27d is from a campaign that ended ages ago and I'm sick of scrolling past it. It's printed on 5000 leaflets, so it has to keep working, but take it off my list."
  code: var_1 = archive_link(link_id="lnk_m27d")
- query: "lnk_m27d is from a campaign that ended ages ago and I'm sick of scrolling past it. It's promising an old discount, so it has to stop working, and take it off my list."
  code: var_1 = delete_link(link_id="lnk_m27d")
- query: "Split lnk_z50k's clicks by phone versus desktop."
  code: var_1 = link_stats(link_id="lnk_z50k", group_by="device")
- query: "Split lnk_z50k's clicks by which site sent them."
  code: var_1 = link_stats(link_id="lnk_z50k", group_by="referrer")
- query: "clicks on lnk_t913 in the past week"
  code: var_1 = link_stats(link_id="lnk_t913", last_hours=168)
- query: "clicks on lnk_t913 in the past 6 hours"
  code: var_1 = link_stats(link_id="lnk_t913", last_hours=6)
- query: "I need a short link for https://example.org/menu and a QR code of it."
  code: |-
    var_1 = create_link(url="https://example.org/menu")
    var_2 = make_qr(link_id=var_1.link_id)
- query: "I need a short link for https://example.org/menu to put in a text."
  code: var_1 = create_link(url="https://example.org/menu")
- query: "Make lnk_h66b go somewhere else."
  code: |-
    var_1 = ask_user(question="What is the url?")
    var_2 = retarget_link(link_id="lnk_h66b", url=var_1)
- query: "Make lnk_h66b go to https://example.net/sold-out."
  code: var_1 = retarget_link(link_id="lnk_h66b", url="https://example.net/sold-out")
- query: "We're close to the limit on our plan and most of what the interns made over the summer was only ever for practice. Delete every link tagged sandbox."
  code: |-
    var_1 = links_with_tag(tag="sandbox")
    for loop_var in var_1:
        temp_1 = delete_link(link_id=loop_var.link_id)
- query: "We're close to the limit on our plan and most of what the interns made over the summer was only ever for practice. Delete any link tagged sandbox that has never been clicked."
  code: |-
    var_1 = links_with_tag(tag="sandbox")
    for loop_var in var_1:
        if loop_var.clicks == 0:
            temp_1 = delete_link(link_id=loop_var.link_id)
- query: "Link to https://example.com/rsvp that expires tomorrow."
  context: "Today is Monday 2028-02-28."
  code: var_1 = create_link(url="https://example.com/rsvp", expires_on="2028-02-29")
- query: "Link to https://example.com/rsvp that expires on Friday."
  context: "Today is Monday 2028-02-28."
  code: var_1 = create_link(url="https://example.com/rsvp", expires_on="2028-03-03")
- query: "Tag lnk_c48v as podcast."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Show what's tagged as podcast."
  code: var_1 = links_with_tag(tag="podcast")
- query: "Where does the ending promo7 lead? Should be https://example.org/new."
  code: var_1 = resolve_slug(slug="promo7")
- query: "Change where the ending promo7 leads. Should be https://example.org/new."
  code: |-
    var_1 = resolve_slug(slug="promo7")
    var_2 = retarget_link(link_id=var_1.link_id, url="https://example.org/new")
- query: "Give lnk_y305 a QR code, as a vector file."
  code: var_1 = make_qr(link_id="lnk_y305", format="svg")
- query: "Give lnk_y305 a password, so only staff can open it."
  code: "#Unanswerable_Invalid_Query_Error"
