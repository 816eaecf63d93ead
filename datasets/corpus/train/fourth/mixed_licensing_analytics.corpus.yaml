tools:
- name: gov.register_business
  description: "Register a new business with the state."
  parameters:
    name: {type: string, required: true, description: "The business name."}
    structure: {type: string, description: "The legal structure, e.g. LLC."}
  returns:
    type: object
    properties:
      entity_id: {type: string}
- name: gov.get_good_standing
  description: "Check whether a business is in good standing."
  read_only: true
  parameters:
    entity_id: {type: string, required: true, description: "The state entity ID."}
  returns:
    type: object
    properties:
      good_standing: {type: boolean}
- name: gov.list_holidays
  description: "List the days on which state offices are closed."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      dates: {type: "list[string]"}
- name: web.get_page_views
  description: "Get the number of views of a page."
  read_only: true
  parameters:
    path: {type: string, required: true, description: "The page path, e.g. /home."}
    days: {type: integer, description: "How many past days to count. Default is 30."}
  returns:
    type: object
    properties:
      views: {type: integer}
- name: web.get_bounce_rate
  description: "Get the bounce rate of a page."
  read_only: true
  parameters:
    path: {type: string, required: true, description: "The page path."}
    device: {type: string, description: "The device type, e.g. desktop."}
  returns:
    type: object
    properties:
      percent: {type: number}
- name: web.shorten_link
  description: "Create a short tracking link."
  parameters:
    url: {type: string, required: true, description: "The full URL."}
    campaign: {type: string, description: "The campaign label, e.g. summer_sale."}
  returns:
    type: object
    properties:
      short_url: {type: string}
requests:
- query: "Register \"Two Crows Carpentry\" as a sole proprietorship."
  code: |-
    var_1 = gov.register_business(name="Two Crows Carpentry", structure="sole proprietorship")
- query: "How many times was /blog/2026/tax-tips_v2 viewed?"
  code: |-
    var_1 = web.get_page_views(path="/blog/2026/tax-tips_v2")
- query: "Shorten https://shop.example.com/p/88Kd?color=teal&sz=m."
  code: |-
    var_1 = web.shorten_link(url="https://shop.example.com/p/88Kd?color=teal&sz=m")
- query: "Is entity L26000418827 in good standing?"
  code: |-
    var_1 = gov.get_good_standing(entity_id="L26000418827")
- query: "What share of mobile visitors leave /checkout without clicking anything?"
  code: |-
    var_1 = web.get_bounce_rate(path="/checkout", device="mobile")
- query: "On which days are state offices closed?"
  code: |-
    var_1 = gov.list_holidays()
- query: "Get the views of /careers for the past two weeks."
  code: |-
    var_1 = web.get_page_views(path="/careers", days=14)
- query: "First, register a business named Fjord Analytics. Then confirm that the new entity is in good standing. Finally, shorten https://example.org/launch."
  code: |-
    var_1 = gov.register_business(name="Fjord Analytics")
    var_2 = gov.get_good_standing(entity_id=var_1.entity_id)
    var_3 = web.shorten_link(url="https://example.org/launch")
- query: "Get the views of /pricing over the last 7 days. Additionally, get its bounce rate. After that, make a short link to https://example.com/demo for the campaign q1_push. Lastly, list the state holidays."
  code: |-
    var_1 = web.get_page_views(path="/pricing", days=7)
    var_2 = web.get_bounce_rate(path="/pricing")
    var_3 = web.shorten_link(url="https://example.com/demo", campaign="q1_push")
    var_4 = gov.list_holidays()
- query: "Check the standing of entity 0447-b. Once done, register Harbor Meals as a nonprofit. Then count the visits to /donate."
  code: |-
    var_1 = gov.get_good_standing(entity_id="0447-b")
    var_2 = gov.register_business(name="Harbor Meals", structure="nonprofit")
    var_3 = web.get_page_views(path="/donate")
- query: "List the office closure dates. Next, verify the standing of C3391. Verify C3407 as well. Then get the tablet bounce rate for /forms. Finally, shorten https://example.net/renew."
  code: |-
    var_1 = gov.list_holidays()
    var_2 = gov.get_good_standing(entity_id="C3391")
    var_3 = gov.get_good_standing(entity_id="C3407")
    var_4 = web.get_bounce_rate(path="/forms", device="tablet")
    var_5 = web.shorten_link(url="https://example.net/renew")
- query: "Show the bounce rate of /about. Show 90 days of page views for /contact. Afterward, file Okada & Sons with the state as a partnership."
  code: |-
    var_1 = web.get_bounce_rate(path="/about")
    var_2 = web.get_page_views(path="/contact", days=90)
    var_3 = gov.register_business(name="Okada & Sons", structure="partnership")
