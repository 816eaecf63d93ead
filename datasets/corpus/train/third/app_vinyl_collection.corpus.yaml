tools:
- name: searchReleases
  description: Search the worldwide catalogue of pressings, best match first.
  read_only: true
  parameters:
    title: {type: string}
    artist: {type: string}
    barcode: {type: string}
    year: {type: integer}
    size: {enum: [7in, 10in, 12in]}
    coloured: {type: boolean, description: Pressed on anything but black}
  returns: {properties: {hits: {type: array, items: {properties: {releaseId: integer, title: string}}}}}
- name: priceGuide
  description: What a pressing has sold for.
  read_only: true
  parameters:
    releaseId: {type: integer, required: true}
  returns: {properties: {low: number, median: number, high: number}}
- name: shelve
  description: Add a copy to the records the user owns.
  parameters:
    releaseId: {type: integer, required: true}
    grade: {enum: [poor, good, very_good, mint]}
    paid: {type: number}
    signed: {type: boolean}
  returns: {type: string, description: Copy ID}
- name: wish
  description: Put a pressing on the want list.
  parameters:
    releaseId: {type: integer, required: true}
    maxPrice: {type: number}
- name: myCopies
  description: Records the user owns.
  read_only: true
  parameters:
    title: {type: string}
    artist: {type: string}
  returns: {type: array, items: {properties: {copyId: string, releaseId: integer, plays: integer}}}
- name: logSpin
  description: Count one play.
  parameters:
    copyId: {type: string, required: true, description: Like C-15}
- name: listForSale
  parameters:
    copyId: {type: string, required: true}
    price: {type: number, required: true}
    offers: {type: boolean, description: Buyers may haggle}
    shipsTo: {type: "list[string]", description: ISO two-letter country codes}
requests:
- query: "C-212 just had a go on the turntable"
  code: var_1 = logSpin(copyId="C-212")
- query: "what's my copy of Harbour Lights worth"
  code: |-
    var_1 = myCopies(title="Harbour Lights")
    var_2 = priceGuide(releaseId=var_1[0].releaseId)
- query: "My uncle had a single by Os Tincoãs that he played at every party, one of the small seven-inch ones, on ordinary black vinyl. It would have come out in 1973, when he was 19. Can you see what the catalogue has?"
  code: var_1 = searchReleases(artist="Os Tincoãs", year=1973, size="7in", coloured=False)
- query: "stream side B on the kitchen speaker"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "bought this for 8, barcode 0 75992-7425 3, still sealed and flawless"
  code: |-
    var_1 = searchReleases(barcode="0 75992-7425 3")
    var_2 = shelve(releaseId=var_1.hits[0].releaseId, grade="mint", paid=8.0)
- query: "Any of my records that has never been played goes up for sale at 15"
  code: |-
    var_1 = myCopies()
    for loop_var in var_1:
        if loop_var.plays == 0:
            temp_1 = listForSale(copyId=loop_var.copyId, price=15.0)
- query: "got 448120 today, still hunting 90317"
  code: |-
    var_1 = shelve(releaseId=448120)
    var_2 = wish(releaseId=90317)
- query: "time to part with C-40, haggling welcome"
  code: |-
    var_1 = ask_user(question="What is the price?")
    var_2 = listForSale(copyId="C-40", price=var_1, offers=True)
- messages:
  - {role: user, content: "Add 7731 to my shelf and count a play"}
  - role: assistant
    content: |-
      var_1 = shelve(releaseId=7731)
      var_2 = logSpin(copyId=var_1.copyId)
  query: |-
    Result of shelve: "C-509"
    Error: var_1 has no field copyId
  code: var_1 = logSpin(copyId="C-509")
- query: "C-9, 42.50 firm, Ireland and the Netherlands only"
  code: var_1 = listForSale(copyId="C-9", price=42.5, offers=False, shipsTo=["IE", "NL"])
- query: "Sell my Night Ferry at ten over the median"
  code: |-
    var_1 = myCopies(title="Night Ferry")
    var_2 = priceGuide(releaseId=var_1[0].releaseId)
    var_3 = listForSale(copyId=var_1[0].copyId, price=var_2.median + 10)
- query: "when are Khruangbin touring next"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "my toddler made me play C-3 five times this morning, count them"
  code: |-
    for loop_var in range(5):
        temp_1 = logSpin(copyId="C-3")
- query: "how much Fela Kuti do I own, and how much Björk"
  code: |-
    var_1 = myCopies(artist="Fela Kuti")
    var_2 = myCopies(artist="Björk")
- query: "Found 61002 in a skip. It's scratched to death and barely plays, but the sleeve is autographed, so it's going in the collection."
  code: var_1 = shelve(releaseId=61002, grade="poor", signed=True)
- messages:
  - {role: user, content: "going rate for 33018?"}
  - {role: assistant, content: 'var_1 = priceGuide(releaseId=33018)'}
  context: 'Result of priceGuide: {"low": 17.0, "median": 29.0, "high": 64.0}'
  query: "I want one, but at no more than that lowest figure"
  code: var_1 = wish(releaseId=33018, maxPrice=17.0)
- query: "I'd love to own Desert Radio by Tamikrest one day, 30 tops"
  code: |-
    var_1 = searchReleases(title="Desert Radio", artist="Tamikrest")
    var_2 = wish(releaseId=var_1.hits[0].releaseId, maxPrice=30.0)
- query: "I promised myself no more expensive records until the boiler's paid off, which is 6 more instalments. So put 128844 on the want list only if it typically sells for under 25, going by the median."
  code: |-
    var_1 = priceGuide(releaseId=128844)
    if var_1.median < 25:
        temp_1 = wish(releaseId=128844)
- query: "print a postage label for the buyer of C-9"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "listened to Blue Monsoon over dinner"
  code: |-
    var_1 = myCopies(title="Blue Monsoon")
    var_2 = logSpin(copyId=var_1[0].copyId)
- query: "sell one of my records for 20"
  code: |-
    var_1 = ask_user(question="What is the copy id?")
    var_2 = listForSale(copyId=var_1, price=20.0)
- query: "value 5120, 5121 and 77409"
  code: |-
    var_1 = priceGuide(releaseId=5120)
    var_2 = priceGuide(releaseId=5121)
    var_3 = priceGuide(releaseId=77409)
- messages:
  - {role: user, content: "list C-70 at 18, will post to Japan"}
  - {role: assistant, content: 'var_1 = listForSale(copyId="C-70", price=18.0, shipsTo=["JP"])'}
  query: "C-71 on the same terms"
  code: var_1 = listForSale(copyId="C-71", price=18.0, shipsTo=["JP"])
- query: "is there a pressing of Glass Rivers in pink or splatter or anything fancy like that"
  code: var_1 = searchReleases(title="Glass Rivers", coloured=True)
