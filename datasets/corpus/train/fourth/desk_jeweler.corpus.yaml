tools:
- name: customer.find
  description: "Look up a customer."
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Customer ID, e.g. CU-30"}
- name: stock.search
  description: "Search pieces for sale."
  parameters:
    kind: {enum: [ring, necklace, earrings, bracelet]}
    metal: {enum: [gold, silver, platinum]}
    max_price: {type: number}
    preowned: {type: boolean}
  returns: {type: array, items: {properties: {sku: string, months_in_stock: integer}}}
- name: stock.discount
  description: "Reduce a price."
  parameters:
    sku: {type: string, required: true}
    fraction: {type: number, required: true, description: "0.1 is ten percent"}
- name: stock.hold
  description: "Put a piece aside for a customer."
  parameters:
    sku: {type: string, required: true}
    customer: {type: string, required: true}
    days: {type: integer}
- name: stock.to_safe
  description: "Take a piece off display."
  parameters:
    sku: {type: string, required: true}
- name: stock.melt
  description: "Send a piece to be melted down."
  parameters:
    sku: {type: string, required: true}
- name: bench.job
  description: "Take in a repair."
  parameters:
    customer: {type: string, required: true}
    work: {enum: [resize, solder, reset_stone, polish], required: true}
    insured_value: {type: number}
    rush: {type: boolean}
  returns: {type: string, description: "Job ID, e.g. BJ-4"}
- name: bench.engrave
  description: "Add an inscription to a job."
  parameters:
    job: {type: string, required: true}
    text: {type: string, required: true}
    font: {enum: [script, block]}
requests:
- query: "estate rings, plat, 3k max"
  code: |-
    var_1 = stock.search(kind="ring", metal="platinum", max_price=3000, preowned=True)
- query: "A nervous young man has been looking in the window for 20 minutes, and he says they've been together 5 years. Show me the platinum rings."
  code: |-
    var_1 = stock.search(kind="ring", metal="platinum")
- query: "CU-8 ring too tight, asap"
  code: |-
    var_1 = bench.job(customer="CU-8", work="resize", rush=True)
- query: "Helen Marr's ring is too loose, so please take it in for repair."
  code: |-
    var_1 = customer.find(name="Helen Marr")
    var_2 = bench.job(customer=var_1, work="resize")
- query: "CU-51 has the sapphire in a matchbox, it fell out while she was gardening and she searched for 3 hours. Book it in to be put back, and insure it for 4,200."
  code: |-
    var_1 = bench.job(customer="CU-51", work="reset_stone", insured_value=4200)
- query: "CU-2: chain snapped, also bangle wants a shine"
  code: |-
    var_1 = bench.job(customer="CU-2", work="solder")
    var_2 = bench.job(customer="CU-2", work="polish")
- query: "Take 15% off all the silver earrings."
  code: |-
    var_1 = stock.search(kind="earrings", metal="silver")
    for loop_var in var_1:
        temp_1 = stock.discount(sku=loop_var.sku, fraction=0.15)
- query: "The glazier is coming at 7 tomorrow to replace pane 2, and I don't want anything tempting near him. Get all the gold necklaces off display."
  code: |-
    var_1 = stock.search(kind="necklace", metal="gold")
    for loop_var in var_1:
        temp_1 = stock.to_safe(sku=loop_var.sku)
- query: "secondhand gold sat over 24 months -> melt"
  code: |-
    var_1 = stock.search(metal="gold", preowned=True)
    for loop_var in var_1:
        if loop_var.months_in_stock > 24:
            temp_1 = stock.melt(sku=loop_var.sku)
- query: "R-417 out of the window"
  code: |-
    var_1 = stock.to_safe(sku="R-417")
- query: "R-417 is beyond repair, so scrap it for the metal."
  code: |-
    var_1 = stock.melt(sku="R-417")
- query: "Hold N-90 for Ivan Petrov for two weeks."
  code: |-
    var_1 = customer.find(name="Ivan Petrov")
    var_2 = stock.hold(sku="N-90", customer=var_1, days=14)
- query: "CU-66 has tried on E-12 about 4 times now and says she has to talk to her husband, who's away until the 9th. Keep it back for her."
  code: |-
    var_1 = stock.hold(sku="E-12", customer="CU-66")
- query: "Add an inscription to BJ-31."
  code: |-
    var_1 = ask_user(question="What is the text of the inscription?")
    var_2 = bench.engrave(job="BJ-31", text=var_1)
- query: "gold spot price today"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Mrs. Lowe wants a written valuation of her late mother's 11 brooches for the lawyer, Mr. Finch. Can you produce the certificate?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Engrave \"Always\" on BJ-7 in cursive."}
  - role: assistant
    content: |-
      var_1 = bench.engrave(job="BJ-7", text="Always", font="script")
  query: "same on BJ-8 but block"
  code: |-
    var_1 = bench.engrave(job="BJ-8", text="Always", font="block")
- messages:
  - {role: user, content: "bracelets up to 200"}
  - role: assistant
    content: |-
      var_1 = stock.search(kind="bracelet", max_price=200)
  query: "go to 350"
  code: |-
    var_1 = stock.search(kind="bracelet", max_price=350)
- query: "It's their 40th anniversary and CU-19 has sneaked her locket out of the house in a sock. He wants it polished and \"For Rose\" put on the back."
  code: |-
    var_1 = bench.job(customer="CU-19", work="polish")
    var_2 = bench.engrave(job=var_1, text="For Rose")
- query: "B-33 quarter off, hold for CU-4"
  code: |-
    var_1 = stock.discount(sku="B-33", fraction=0.25)
    var_2 = stock.hold(sku="B-33", customer="CU-4")
- query: "Is Dora Kemp in our customer book?"
  code: |-
    var_1 = customer.find(name="Dora Kemp")
- query: "I went through tray 6 with Mr. Adler after closing. He says P-20 is hideous and should be melted, but P-21 is just out of season and can go in the safe."
  code: |-
    var_1 = stock.melt(sku="P-20")
    var_2 = stock.to_safe(sku="P-21")
- query: "Put R-5 aside for Yuki Oda."
  code: |-
    var_1 = customer.find(name="Yuki Oda")
    var_2 = stock.hold(sku="R-5", customer=var_1)
- query: "N-14 has been in case 3 for 18 months and I'm tired of dusting it. Make it half price."
  code: |-
    var_1 = stock.discount(sku="N-14", fraction=0.5)
