tools:
- name: findGrower
  description: "Look up a grower."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Grower ID, e.g. GR-8"}
- name: receiveLot
  description: "Log a new seed lot."
  parameters:
    grower: {type: string, required: true}
    crop: {type: string, required: true}
    grams: {type: integer, required: true}
    treated: {type: boolean, description: "Coated with pesticide"}
  returns: {type: string, description: "Lot ID, e.g. LT-220"}
- name: listLots
  description: "List lots."
  read_only: true
  parameters:
    crop: {type: string}
    grower: {type: string, description: "Grower ID"}
    tested: {type: boolean}
  returns: {type: array, items: {properties: {id: string, germPct: integer}}}
- name: startTest
  description: "Start a test."
  parameters:
    lot: {type: string, required: true}
    test: {enum: [germination, purity, moisture, vigor], required: true}
    seeds: {type: integer}
- name: prechill
  description: "Cold-treat a lot to break dormancy."
  parameters:
    lot: {type: string, required: true}
    days: {type: integer, required: true}
- name: issueReport
  description: "Issue the results."
  parameters:
    lot: {type: string, required: true}
    export: {type: boolean, description: "On the international form"}
- name: holdLot
  description: "Block a lot pending a retest."
  parameters:
    lot: {type: string, required: true}
- name: destroyLot
  description: "Incinerate a lot."
  parameters:
    lot: {type: string, required: true}
requests:
- query: "GR-3 barley 1.2kg, fungicide dressed"
  code: |-
    var_1 = receiveLot(grower="GR-3", crop="barley", grams=1200, treated=True)
- query: "Log 500 grams of clover from Tolland Farms."
  code: |-
    var_1 = findGrower(name="Tolland Farms")
    var_2 = receiveLot(grower=var_1, crop="clover", grams=500)
- query: "Old Pete from GR-14 came in with a kilo of oats in a coffee can, off the 80 acres behind his barn. He just wants to know whether they'll sprout. Log them and start the test."
  code: |-
    var_1 = receiveLot(grower="GR-14", crop="oats", grams=1000)
    var_2 = startTest(lot=var_1, test="germination")
- query: "LT-60 germ, 400 seeds"
  code: |-
    var_1 = startTest(lot="LT-60", test="germination", seeds=400)
- query: "LT-60 came off a 400-acre block that was rained on for 9 days at harvest, and the buyer is nervous. Test how damp it is."
  code: |-
    var_1 = startTest(lot="LT-60", test="moisture")
- query: "Check LT-71 for weed seeds and chaff, and then test its vigor."
  code: |-
    var_1 = startTest(lot="LT-71", test="purity")
    var_2 = startTest(lot="LT-71", test="vigor")
- query: "untested wheat: germ on all"
  code: |-
    var_1 = listLots(crop="wheat", tested=False)
    for loop_var in var_1:
        temp_1 = startTest(lot=loop_var.id, test="germination")
- query: "Issue reports for all the tested lots from Redfern Seeds."
  code: |-
    var_1 = findGrower(name="Redfern Seeds")
    var_2 = listLots(grower=var_1, tested=True)
    for loop_var in var_2:
        temp_1 = issueReport(lot=loop_var.id)
- query: "The co-op had 3 complaints about thin stands last spring and Marjorie doesn't want a repeat. Among the tested soybean lots, block any that germinated below 80 percent."
  code: |-
    var_1 = listLots(crop="soybean", tested=True)
    for loop_var in var_1:
        if loop_var.germPct < 80:
            temp_1 = holdLot(lot=loop_var.id)
- query: "LT-9 stratify 3 wks"
  code: |-
    var_1 = prechill(lot="LT-9", days=21)
- query: "Put LT-33 in for prechilling."
  code: |-
    var_1 = ask_user(question="What is the number of days?")
    var_2 = prechill(lot="LT-33", days=var_1)
- query: "LT-45 reps disagree, freeze release till rerun"
  code: |-
    var_1 = holdLot(lot="LT-45")
- query: "Marjorie opened LT-45 and about 50 weevils walked out across her bench. I don't want it in the building another hour, burn it."
  code: |-
    var_1 = destroyLot(lot="LT-45")
- query: "Issue the report for LT-102, which is being shipped overseas."
  code: |-
    var_1 = issueReport(lot="LT-102", export=True)
- query: "when to sow rye here"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Germinator 2 drifted up to 27 degrees overnight and Sanjay thinks it's the door seal. Can you reset the thermostat?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Show the canola lots."}
  - role: assistant
    content: |-
      var_1 = listLots(crop="canola")
  query: "only the ones not done yet"
  code: |-
    var_1 = listLots(crop="canola", tested=False)
- messages:
  - {role: user, content: "GR-6 lettuce 50g"}
  - role: assistant
    content: |-
      var_1 = receiveLot(grower="GR-6", crop="lettuce", grams=50)
  query: "chill it a week"
  context: "Result of receiveLot: \"LT-318\""
  code: |-
    var_1 = prechill(lot="LT-318", days=7)
- query: "A couple of things from the 10 o'clock meeting, which overran as usual. LT-80 is signed off so the report can go, and LT-81 should be held until we've repeated it."
  code: |-
    var_1 = issueReport(lot="LT-80")
    var_2 = holdLot(lot="LT-81")
- query: "GR-21 peas 2kg, beans 750g both untreated"
  code: |-
    var_1 = receiveLot(grower="GR-21", crop="peas", grams=2000, treated=False)
    var_2 = receiveLot(grower="GR-21", crop="beans", grams=750, treated=False)
- query: "Is Blue Heron Organics one of our growers?"
  code: |-
    var_1 = findGrower(name="Blue Heron Organics")
- query: "The bookkeeper at Vale Agri, Trish, says they've been billed for 14 and only sent 12. What lots have we got from them?"
  code: |-
    var_1 = findGrower(name="Vale Agri")
    var_2 = listLots(grower=var_1)
- query: "Issue the report for LT-5 and then incinerate the lot."
  code: |-
    var_1 = issueReport(lot="LT-5")
    var_2 = destroyLot(lot="LT-5")
- query: "GR-2 has rung 4 times today about LT-150, he's got the drill hitched up and waiting in the yard. It's finished, so let him have his results."
  code: |-
    var_1 = issueReport(lot="LT-150")
