tools:
- name: donor_number
  description: Returns the donor number of the person at a postcode and house number.
  read_only: true
  parameters:
    postcode: {type: string, required: true}
    house: {type: string, required: true}
- name: donor_signup
  description: Adds a donor and returns the new donor number.
  parameters:
    name: {type: string, required: true}
    taxpayer: {type: boolean, description: We can reclaim tax on their goods}
    newsletter: {type: boolean}
- name: bags_in
  description: Logs donated bags left at the back door.
  parameters:
    count: {type: integer, required: true}
    donor: {type: string, description: "Donor number, e.g. GA5521"}
- name: ticket
  description: Prints a price label and returns the item's code.
  parameters:
    label: {type: string, required: true}
    pence: {type: integer, required: true}
    dept: {enum: [womenswear, menswear, kids, books, bric_a_brac, electrical, furniture]}
    brand_new: {type: boolean}
    donor: {type: string}
- name: stale_stock
  description: "Returns the codes of items that have been out for at least so many days, dearest first."
  read_only: true
  parameters:
    days: {type: integer, required: true}
    dept: {enum: [womenswear, menswear, kids, books, bric_a_brac, electrical, furniture]}
- name: markdown
  parameters:
    code: {type: string, required: true}
    fraction: {type: number, required: true, description: "How much comes off the price, from 0 to 1"}
- name: rotate
  description: Sends an item to a sister shop.
  parameters:
    code: {type: string, required: true}
    shop: {type: string, required: true}
- name: list_online
  description: Puts an item in the charity's web shop.
  parameters:
    code: {type: string, required: true}
requests:
- query: "half a dozen sacks just dropped by GA310"
  code: var_1 = bags_in(count=6, donor="GA310")
- query: "Lady from number 14, BS7 8QP, left 3 bags. She's given before."
  code: |-
    var_1 = donor_number(postcode="BS7 8QP", house="14")
    var_2 = bags_in(count=3, donor=var_1)
- query: "Look what was at the bottom of GA882's box, a size 12 ladies' raincoat with the shop tags still on, never worn. It would have been 90 pounds new. Label it 'Belted trench coat' and let's ask £18.50."
  code: var_1 = ticket(label="Belted trench coat", pence=1850, dept="womenswear", brand_new=True, donor="GA882")
- query: "Books that have sat for four weeks go half price"
  code: |-
    var_1 = stale_stock(days=28, dept="books")
    for loop_var in var_1:
        temp_1 = markdown(code=loop_var, fraction=0.5)
- query: "Send the van to pick up a wardrobe from 14 Elm Road"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "i7731 would do better in Clifton"
  code: var_1 = rotate(code="i7731", shop="Clifton")
- query: "need a label for a 'Cordless kettle'"
  code: |-
    var_1 = ask_user(question="What is the price in pence?")
    var_2 = ticket(label="Cordless kettle", pence=var_1)
- query: "a quarter off i20 and 10% off i21"
  code: |-
    var_1 = markdown(code="i20", fraction=0.25)
    var_2 = markdown(code="i21", fraction=0.1)
- query: "Wilhelmina Strout's never given before. Pays tax, doesn't want post from us. Two bags."
  code: |-
    var_1 = donor_signup(name="Wilhelmina Strout", taxpayer=True, newsletter=False)
    var_2 = bags_in(count=2, donor=var_1)
- messages:
  - {role: user, content: "Ticket 'Signed first edition' at £120 and put it on the web"}
  - {role: assistant, content: "var_1 = ticket(label=\"Signed first edition\", pence=12000)\nvar_2 = list_online(code=var_1)"}
  query: "Result of ticket: \"i9046\"\nError in list_online: web shop was restarting, please repeat"
  code: var_1 = list_online(code="i9046")
- query: "which sofas, tables and such have been here 60 days"
  code: var_1 = stale_stock(days=60, dept="furniture")
- query: "What did the till take yesterday?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The area manager came round at 10 and wasn't pleased to recognise things from her last visit. She wants the five most expensive items that have been out for three weeks or more put on the website, from whatever department."
  code: |-
    var_1 = stale_stock(days=21)
    for loop_var in var_1[0:5]:
        temp_1 = list_online(code=loop_var)
- query: "'Brass candlesticks' with the ornaments at 6 quid, 'Pinstripe suit' with the gents' things at 15"
  code: |-
    var_1 = ticket(label="Brass candlesticks", pence=600, dept="bric_a_brac")
    var_2 = ticket(label="Pinstripe suit", pence=1500, dept="menswear")
- query: "found 9 bags on the step this morning, no idea whose"
  code: var_1 = bags_in(count=9)
- messages:
  - {role: user, content: "i55 to Bedminster"}
  - {role: assistant, content: 'var_1 = rotate(code="i55", shop="Bedminster")'}
  query: "i58 can go in the same crate"
  code: var_1 = rotate(code="i58", shop="Bedminster")
- query: "'Rocking horse', £45, from the people at 2a, BA1 5LS"
  code: |-
    var_1 = donor_number(postcode="BA1 5LS", house="2a")
    var_2 = ticket(label="Rocking horse", pence=4500, donor=var_1)
- query: "knock something off i3302, it's chipped"
  code: |-
    var_1 = ask_user(question="What is the fraction to take off?")
    var_2 = markdown(code="i3302", fraction=var_1)
- query: "Price a 'Vintage Leica camera' at £300 and get it straight online, too good for the shelf"
  code: |-
    var_1 = ticket(label="Vintage Leica camera", pence=30000)
    var_2 = list_online(code=var_1)
- query: "Customer wants a refund on i20"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Redland have rung to say that their children's rail is nearly bare with half term only 4 days away. They can have all our children's things that have been out for a fortnight, as they clearly aren't going to sell here."
  code: |-
    var_1 = stale_stock(days=14, dept="kids")
    for loop_var in var_1:
        temp_1 = rotate(code=loop_var, shop="Redland")
- messages:
  - {role: user, content: "Sign up Efosa Igbinedion"}
  - {role: assistant, content: 'var_1 = donor_signup(name="Efosa Igbinedion")'}
  context: 'Result of donor_signup: "GA6120"'
  query: "he's brought in a dozen bags"
  code: var_1 = bags_in(count=12, donor="GA6120")
- query: "i410 for the web, i411 a fifth off"
  code: |-
    var_1 = list_online(code="i410")
    var_2 = markdown(code="i411", fraction=0.2)
- query: "Dorota Wójcik would like to be a donor and hear our news; she's a pensioner and pays no tax"
  code: var_1 = donor_signup(name="Dorota Wójcik", taxpayer=False, newsletter=True)
