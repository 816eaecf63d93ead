tools:
- name: Physics.RemainingMass
  description: "Calculate how much of a radioactive sample remains after some time."
  read_only: true
  parameters:
    initial_g: {type: number, required: true, description: "The starting mass in grams."}
    half_life_days: {type: number, required: true, description: "The half-life in days."}
    elapsed_days: {type: number, required: true, description: "The time that has passed in days."}
- name: Stock.GetLevel
  description: "Get the quantity of a product on hand."
  read_only: true
  parameters:
    sku: {type: string, required: true, description: "The product's SKU."}
    warehouse: {type: string, description: "The warehouse. All are counted if omitted."}
- name: Stock.Reorder
  description: "Order more units of a product."
  parameters:
    sku: {type: string, required: true, description: "The product's SKU."}
    quantity: {type: integer, required: true, description: "The number of units."}
    rush: {type: boolean, description: "Use expedited shipping."}
requests:
- query: "We received 5 grams of an isotope with a half-life of 8.02 days. How much is left after 3, 10 and 30 days? I need the figures for the safety log."
  code: |-
    var_1 = Physics.RemainingMass(initial_g=5, half_life_days=8.02, elapsed_days=3)
    var_2 = Physics.RemainingMass(initial_g=5, half_life_days=8.02, elapsed_days=10)
    var_3 = Physics.RemainingMass(initial_g=5, half_life_days=8.02, elapsed_days=30)
- query: "A customer wants a big order of mugs and coasters. The SKUs are MUG-12-BLK and CST-04-OAK. Check both in Reno and in Atlanta."
  code: |-
    var_1 = Stock.GetLevel(sku="MUG-12-BLK", warehouse="Reno")
    var_2 = Stock.GetLevel(sku="MUG-12-BLK", warehouse="Atlanta")
    var_3 = Stock.GetLevel(sku="CST-04-OAK", warehouse="Reno")
    var_4 = Stock.GetLevel(sku="CST-04-OAK", warehouse="Atlanta")
- query: "The weekend sale cleaned us out. Reorder TS-901, TS-902 and HD-340 in quantities of 200, 150 and 80, respectively. Only the last one is a rush."
  code: |-
    var_1 = Stock.Reorder(sku="TS-901", quantity=200)
    var_2 = Stock.Reorder(sku="TS-902", quantity=150)
    var_3 = Stock.Reorder(sku="HD-340", quantity=80, rush=True)
- query: "Our 2-gram source has a half-life of 73.8 days and is now 120 days old. Calculate what remains. We will need new shielding either way, so check the stock of PB-SH-7 and order 4 more."
  code: |-
    var_1 = Physics.RemainingMass(initial_g=2, half_life_days=73.8, elapsed_days=120)
    var_2 = Stock.GetLevel(sku="PB-SH-7")
    var_3 = Stock.Reorder(sku="PB-SH-7", quantity=4)
- query: "Three samples each start at 100 grams. Their half-lives are 2.7, 14.3 and 87.4 days. Find what is left of each after two weeks, and say which decayed the most."
  code: |-
    var_1 = Physics.RemainingMass(initial_g=100, half_life_days=2.7, elapsed_days=14)
    var_2 = Physics.RemainingMass(initial_g=100, half_life_days=14.3, elapsed_days=14)
    var_3 = Physics.RemainingMass(initial_g=100, half_life_days=87.4, elapsed_days=14)
- query: "I am auditing the Newark warehouse today. Give me its counts for 88213-A, 88213-B, 90417 and 10056-XL. For 90417, I would also like the company-wide total."
  code: |-
    var_1 = Stock.GetLevel(sku="88213-A", warehouse="Newark")
    var_2 = Stock.GetLevel(sku="88213-B", warehouse="Newark")
    var_3 = Stock.GetLevel(sku="90417", warehouse="Newark")
    var_4 = Stock.GetLevel(sku="10056-XL", warehouse="Newark")
    var_5 = Stock.GetLevel(sku="90417")
- query: "Flu season came early. Order 500 units of MSK-N95 with rush shipping. Order the same number of GLV-M at the regular speed. Then see how many SAN-250 we have in Tampa."
  code: |-
    var_1 = Stock.Reorder(sku="MSK-N95", quantity=500, rush=True)
    var_2 = Stock.Reorder(sku="GLV-M", quantity=500, rush=False)
    var_3 = Stock.GetLevel(sku="SAN-250", warehouse="Tampa")
- query: "Problem one starts with 64 grams, a 5-day half-life and 20 days elapsed. Problem two is identical except that it starts with 48 grams. Problem three goes back to 64 grams but waits 35 days. Solve them all."
  code: |-
    var_1 = Physics.RemainingMass(initial_g=64, half_life_days=5, elapsed_days=20)
    var_2 = Physics.RemainingMass(initial_g=48, half_life_days=5, elapsed_days=20)
    var_3 = Physics.RemainingMass(initial_g=64, half_life_days=5, elapsed_days=35)
- query: "We are launching the new bottle in three colors. The SKUs are BT-RED, BT-TEAL and BT-GRAY. Show the current level of each, and order 60 more of each regardless."
  code: |-
    var_1 = Stock.GetLevel(sku="BT-RED")
    var_2 = Stock.GetLevel(sku="BT-TEAL")
    var_3 = Stock.GetLevel(sku="BT-GRAY")
    var_4 = Stock.Reorder(sku="BT-RED", quantity=60)
    var_5 = Stock.Reorder(sku="BT-TEAL", quantity=60)
    var_6 = Stock.Reorder(sku="BT-GRAY", quantity=60)
- query: "I counted the shelf myself, so there is no need to check. We are down to 3 of FLT-2209. Please order 36."
  code: |-
    var_1 = Stock.Reorder(sku="FLT-2209", quantity=36)
- query: "A shipment was held at customs for 9 days. It contained 0.75 grams of material with a 6.65-day half-life when it arrived there. How much was left on release?"
  code: |-
    var_1 = Physics.RemainingMass(initial_g=0.75, half_life_days=6.65, elapsed_days=9)
- query: "Our accountant is closing the books on the year. She has the stock counts already. Please file our quarterly sales tax return with the state of Ohio."
  code: "#Unanswerable_Invalid_Query_Error"
