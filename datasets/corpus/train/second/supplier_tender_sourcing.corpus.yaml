tools:
- name: Suppliers-Discover
  description: Searches the register of approved suppliers and returns their IDs.
  read_only: true
  parameters:
    commodity: {type: string, required: true, description: What the suppliers must be able to provide.}
    region: {enum: [africa, americas, asia, europe, oceania], description: The part of the world in which they are based.}
    certified: {type: array, items: {enum: [iso9001, iso14001, fairtrade, organic]}, description: The certificates that they must all hold.}
  returns: {type: array, items: {type: string}}
- name: Suppliers-RiskCheck
  description: Screens one supplier. The score runs from 0 (safe) to 100.
  read_only: true
  parameters:
    supplier: {type: string, required: true, description: The ID of the supplier to screen.}
  returns: {properties: {score: integer, sanctioned: boolean}}
- name: Tender-Create
  description: Opens a request for bids.
  parameters:
    subject: {type: string, required: true, description: A short name for what is being bought.}
    closes: {type: string, format: date, required: true, description: The last day on which bids are accepted.}
    sealed: {type: boolean, description: Whether bids stay hidden from us until the closing day.}
    weights: {type: object, description: "How bids are judged, as percentages under the keys price and quality.", properties: {price: integer, quality: integer}}
  returns: {type: string, description: Tender ID}
- name: Tender-Invite
  description: Asks suppliers to bid.
  parameters:
    tender: {type: string, required: true, description: The ID of the tender.}
    suppliers: {type: "list[string]", required: true, description: The IDs of those to be invited.}
- name: Tender-Bids
  description: Lists the bids received from the lowest price to the highest.
  read_only: true
  parameters:
    tender: {type: string, required: true, description: The ID of the tender.}
  returns: {type: array, items: {properties: {bid: string, supplier: string, price: number}}}
- name: Tender-Extend
  description: Gives bidders more time.
  parameters:
    tender: {type: string, required: true, description: The ID of the tender.}
    days: {type: integer, required: true, description: The number of days to add.}
- name: Bid-Counter
  description: Proposes another price to a bidder.
  parameters:
    bid: {type: string, required: true, description: The bid that is being answered.}
    price: {type: number, required: true, description: The total that we would be willing to pay.}
- name: Bid-Award
  description: Declares a bid the winner.
  parameters:
    bid: {type: string, required: true, description: The winning bid.}
    share: {type: number, default: 1.0, description: The fraction of the volume that this bidder gets.}
requests:
- query: "Who can sell us cocoa butter that's both organic and fair trade, out of Africa?"
  code: var_1 = Suppliers-Discover(commodity="cocoa butter", region="africa", certified=["organic", "fairtrade"])
- query: "Get all our European suppliers of pallets bidding on T-44."
  code: |-
    var_1 = Suppliers-Discover(commodity="pallets", region="europe")
    var_2 = Tender-Invite(tender="T-44", suppliers=var_1)
- query: "We don't want all our eggs in one basket: 70% to B-101 and the rest to B-107."
  code: |-
    var_1 = Bid-Award(bid="B-101", share=0.7)
    var_2 = Bid-Award(bid="B-107", share=0.3)
- query: "Tell B-107's bidder what the others have offered"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Policy requires three bids. If T-90 has fewer, add a fortnight."
  code: |-
    var_1 = Tender-Bids(tender="T-90")
    if len(var_1) < 3:
        temp_1 = Tender-Extend(tender="T-90", days=14)
- query: "Last time we went with the cheapest cleaners and regretted it for 24 months. This time quality counts for 60 percent and price for the remainder. Open \"Office cleaning\", with bids due by 15 May 2026."
  code: |-
    var_1 = Tender-Create(subject="Office cleaning", closes="2026-05-15", weights={"price": 40, "quality": 60})
- query: "lowest bid wins on T-12"
  code: |-
    var_1 = Tender-Bids(tender="T-12")
    var_2 = Bid-Award(bid=var_1[0].bid)
- query: "is S-730 safe to deal with"
  code: var_1 = Suppliers-RiskCheck(supplier="S-730")
- query: "Start a tender for Fleet tyres"
  code: |-
    var_1 = ask_user(question="What is the closing date?")
    var_2 = Tender-Create(subject="Fleet tyres", closes=var_1)
- query: "Screen everybody who has bid on T-58."
  code: |-
    var_1 = Tender-Bids(tender="T-58")
    for loop_var in var_1:
        temp_1 = Suppliers-RiskCheck(supplier=loop_var.supplier)
- query: "We much prefer the firm that came second cheapest on T-203, they've never let us down. Go back to them and offer to pay exactly what the cheapest bidder asked."
  code: |-
    var_1 = Tender-Bids(tender="T-203")
    var_2 = Bid-Counter(bid=var_1[1].bid, price=var_1[0].price)
- query: "Where's copper trading today?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "They quoted 52,000 in B-66. Try them at four thousand less."
  code: var_1 = Bid-Counter(bid="B-66", price=48000.0)
- query: "another week for T-3, and ten days for T-4"
  code: |-
    var_1 = Tender-Extend(tender="T-3", days=7)
    var_2 = Tender-Extend(tender="T-4", days=10)
- query: "Run a sealed tender, Steel fasteners, closing 30 Sept 2025, and invite the first five ISO 9001 suppliers of bolts that you find."
  code: |-
    var_1 = Tender-Create(subject="Steel fasteners", closes="2025-09-30", sealed=True)
    var_2 = Suppliers-Discover(commodity="bolts", certified=["iso9001"])
    var_3 = Tender-Invite(tender=var_1, suppliers=var_2[0:5])
- messages:
  - {role: user, content: "bids for T-71"}
  - {role: assistant, content: 'var_1 = Tender-Bids(tender="T-71")'}
  context: 'Result of Tender-Bids: [{"bid": "B-510", "supplier": "S-88", "price": 9100}, {"bid": "B-498", "supplier": "S-14", "price": 21500}]'
  query: "that low one is suspiciously low, check the company out"
  code: var_1 = Suppliers-RiskCheck(supplier="S-88")
- query: "S-5 and S-61 were left off T-19 by mistake, add them"
  code: var_1 = Tender-Invite(tender="T-19", suppliers=["S-5", "S-61"])
- query: "Invite S-402 to T-27 as long as they're not under sanctions."
  code: |-
    var_1 = Suppliers-RiskCheck(supplier="S-402")
    if not var_1.sanctioned:
        temp_1 = Tender-Invite(tender="T-27", suppliers=["S-402"])
- query: "Cancel tender T-8, the project's been shelved"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "sources of glass jars in Asia, and separately in the Americas"
  code: |-
    var_1 = Suppliers-Discover(commodity="glass jars", region="asia")
    var_2 = Suppliers-Discover(commodity="glass jars", region="americas")
- query: "The evaluation panel met for 2 hours yesterday, scored all 6 submissions, and was unanimous in the end. Kindly record that the contract goes to bid B-845."
  code: var_1 = Bid-Award(bid="B-845")
- query: "Offer the lowest bidder on T-150 90% of their price"
  code: |-
    var_1 = Tender-Bids(tender="T-150")
    var_2 = Bid-Counter(bid=var_1[0].bid, price=var_1[0].price * 0.9)
- query: "new tender \"Canteen coffee\", closing three weeks from today"
  context: "Today is Thursday 2023-03-02."
  code: var_1 = Tender-Create(subject="Canteen coffee", closes="2023-03-23")
- messages:
  - {role: user, content: "Create Toner closing 2027-01-29 and invite S-1, S-2 and S-9"}
  - role: assistant
    content: |-
      var_1 = Tender-Create(subject="Toner", closes="2027-01-29")
      var_2 = Tender-Invite(tender=var_1, suppliers=["S-1", "S-2", "S-9"])
  query: "Result of Tender-Create: \"T-366\"\nError in Tender-Invite: S-2 is no longer approved; nobody was invited"
  code: var_1 = Tender-Invite(tender="T-366", suppliers=["S-1", "S-9"])
