tools:
- name: page_goto
  description: Load an address in the browser.
  parameters:
    url: {type: string, required: true, description: "The full address to load, including the scheme."}
    new_tab: {type: boolean, description: Set this to leave the current page open and use another tab.}
- name: page_click
  description: Click an element on the current page.
  parameters:
    target: {type: string, required: true, description: This is the element's visible label or a CSS selector.}
    button: {enum: [left, middle, right], default: left, description: This chooses the mouse button.}
    clicks: {type: integer, default: 1, description: Use 2 for a double click.}
- name: page_type
  description: Type into a field on the current page.
  parameters:
    target: {type: string, required: true, description: This is the field's label or a CSS selector.}
    text: {type: string, required: true, description: These are the characters to type.}
    submit: {type: boolean, description: Set this to press Enter afterwards.}
- name: page_text
  description: Returns the text of an element as a string.
  read_only: true
  parameters:
    target: {type: string, required: true, description: This is a CSS selector for the element.}
- name: page_links
  description: Returns a list of the addresses that the current page links to.
  read_only: true
  parameters:
    within: {type: string, description: Only links inside this CSS selector are returned.}
- name: page_has
  description: Returns true if some text is visible on the current page.
  read_only: true
  parameters:
    text: {type: string, required: true, description: These are the words to look for.}
- name: page_screenshot
  description: Save a picture of the current page.
  parameters:
    filename: {type: string, description: The picture is saved under this name.}
    full_page: {type: boolean, description: Set this to include what lies beyond the visible area.}
- name: window_emulate
  description: Change how the browser presents itself.
  parameters:
    viewport: {type: object, properties: {width: integer, height: integer}, required: [width, height], description: This holds the width and height in pixels.}
    color_scheme: {enum: [light, dark], description: This is the theme that pages are told to prefer.}
    locale: {type: string, description: "This is a language and region tag, such as en-GB."}
requests:
- query: "pull up https://shop.example.com/cart but keep this page open"
  code: var_1 = page_goto(url="https://shop.example.com/cart", new_tab=True)
- query: "put 'wool socks' in the Search box and hit enter"
  code: var_1 = page_type(target="Search", text="wool socks", submit=True)
- query: "Copy what's in .order-number into the Reference field"
  code: |-
    var_1 = page_text(target=".order-number")
    var_2 = page_type(target="Reference", text=var_1)
- query: "clear my cookies"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A user in Brazil sent us a blurry photo of a layout bug that none of us 5 can reproduce. From what I can tell she has a 390 by 844 screen, uses the dark theme, and has her browser in Brazilian Portuguese. Make ours match."
  code: |-
    var_1 = window_emulate(viewport={"width": 390, "height": 844}, color_scheme="dark", locale="pt-BR")
- query: "If the page says 'We use cookies', press Reject all"
  code: |-
    var_1 = page_has(text="We use cookies")
    if var_1:
        temp_1 = page_click(target="Reject all")
- query: "First name is Wanjiru, Last name is Kamau, City is Nakuru - fill those in"
  code: |-
    var_1 = page_type(target="First name", text="Wanjiru")
    var_2 = page_type(target="Last name", text="Kamau")
    var_3 = page_type(target="City", text="Nakuru")
- query: "capture the whole thing top to bottom as pricing.png"
  code: var_1 = page_screenshot(filename="pricing.png", full_page=True)
- query: "follow the first link inside #results"
  code: |-
    var_1 = page_links(within="#results")
    var_2 = page_goto(url=var_1[0])
- query: "Fill in the Coupon field"
  code: |-
    var_1 = ask_user(question="What is the text to type?")
    var_2 = page_type(target="Coupon", text=var_1)
- query: "We've just changed the site's font and I need to be sure that nothing looks broken before the 2 o'clock review. Visit each page that's linked from the footer element on this page, and take a screenshot of every one."
  code: |-
    var_1 = page_links(within="footer")
    for loop_var in var_1:
        temp_1 = page_goto(url=loop_var)
        temp_2 = page_screenshot()
- query: "bring up the context menu on Report.xlsx"
  code: var_1 = page_click(target="Report.xlsx", button="right")
- query: "which network requests failed while this page loaded?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What's the h1 on https://docs.example.org/start ?"
  code: |-
    var_1 = page_goto(url="https://docs.example.org/start")
    var_2 = page_text(target="h1")
- query: "read me .price and .stock"
  code: |-
    var_1 = page_text(target=".price")
    var_2 = page_text(target=".stock")
- messages:
  - {role: user, content: "type 4 in Quantity and click Add to basket"}
  - role: assistant
    content: |-
      var_1 = page_type(target="Quantity", text="4")
      var_2 = page_click(target="Add to basket")
  query: |-
    Result of page_type: null
    Error in page_click: nothing is labelled 'Add to basket'; the buttons are 'Add to cart', 'Save for later'
  code: var_1 = page_click(target="Add to cart")
- query: "does it say Payment received anywhere"
  code: var_1 = page_has(text="Payment received")
- query: "hit Load more six separate times"
  code: |-
    for loop_var in range(6):
        temp_1 = page_click(target="Load more")
- query: "The release notes need an illustration, and marketing prefers the dark look. What I want in the end is a screenshot named home-dark.png of https://app.example.net, so switch the theme before you load the page."
  code: |-
    var_1 = window_emulate(color_scheme="dark")
    var_2 = page_goto(url="https://app.example.net")
    var_3 = page_screenshot(filename="home-dark.png")
- query: "Drag the Backlog card over to the Done column"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "open https://a.example.com and https://b.example.com, each in a fresh tab"
  code: |-
    var_1 = page_goto(url="https://a.example.com", new_tab=True)
    var_2 = page_goto(url="https://b.example.com", new_tab=True)
- query: "double-click Untitled"
  code: var_1 = page_click(target="Untitled", clicks=2)
- query: "the element .share-url contains an address. go to it"
  code: |-
    var_1 = page_text(target=".share-url")
    var_2 = page_goto(url=var_1)
- messages:
  - {role: user, content: "links in nav?"}
  - {role: assistant, content: var_1 = page_links(within="nav")}
  context: 'Result of page_links: ["https://example.org/about", "https://example.org/jobs", "https://example.org/press"]'
  query: "take me to the careers one"
  code: var_1 = page_goto(url="https://example.org/jobs")
