tools:
- name: sitePens
  description: Returns the list of pen IDs at a sea site.
  read_only: true
  parameters:
    site: {type: string, required: true}
- name: penBiomass
  description: Returns the estimated weight of fish in a pen, in kg.
  read_only: true
  parameters:
    pen: {type: string, required: true}
- name: penReading
  description: Returns the latest value of one measurement as a number.
  read_only: true
  parameters:
    pen: {type: string, required: true}
    metric: {enum: [oxygen, temperature, salinity, licePerFish], required: true}
    depthM: {type: integer}
- name: setDailyFeed
  parameters:
    pen: {type: string, required: true}
    kg: {type: number, required: true}
    pelletMm: {type: number}
- name: holdFeed
  description: Stop feeding for a time.
  parameters:
    pens: {type: array, items: {type: string}, required: true}
    hours: {type: integer, required: true}
- name: aerator
  parameters:
    pen: {type: string, required: true}
    state: {enum: ["on", "off", auto], required: true}
- name: recordMorts
  description: Log dead fish removed.
  parameters:
    pen: {type: string, required: true}
    count: {type: integer, required: true}
    cause: {enum: [predator, gill, handling, jellyfish, unknown]}
- name: bookWellboat
  description: Book the wellboat and get back a booking number.
  parameters:
    pen: {type: string, required: true}
    task: {enum: [harvest, delouse, grade], required: true}
    date: {type: string, format: date}
    tonnes: {type: number}
- name: notifyProcessor
  description: Tell the packing plant about a wellboat booking.
  parameters:
    booking: {type: string, required: true}
requests:
- query: "seal got into K4 overnight, pulled out 37"
  code: var_1 = recordMorts(pen="K4", count=37, cause="predator")
- query: "Storm coming. No feed anywhere at Loch Eil for two days."
  code: |-
    var_1 = sitePens(site="Loch Eil")
    var_2 = holdFeed(pens=var_1, hours=48)
- query: "O2 in B2 at 5 m and at 15 m"
  code: |-
    var_1 = penReading(pen="B2", metric="oxygen", depthM=5)
    var_2 = penReading(pen="B2", metric="oxygen", depthM=15)
- query: "feed S7 at 1.2% of body weight"
  code: |-
    var_1 = penBiomass(pen="S7")
    var_2 = setDailyFeed(pen="S7", kg=var_1 * 0.012)
- query: "Our licence says we have to act once counts pass 0.5 lice a fish, and the inspector is due in 10 days. Go round Hestvika and book a treatment for each pen that's over."
  code: |-
    var_1 = sitePens(site="Hestvika")
    for loop_var in var_1:
        temp_1 = penReading(pen=loop_var, metric="licePerFish")
        if temp_1 > 0.5:
            temp_2 = bookWellboat(pen=loop_var, task="delouse")
- query: "There's a hole in the net on K2, send the divers"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Harvest 80 tonnes out of H1 on 2026-10-12 and let the plant know"
  code: |-
    var_1 = bookWellboat(pen="H1", task="harvest", date="2026-10-12", tonnes=80.0)
    var_2 = notifyProcessor(booking=var_1)
- query: "let the bubbles in A3 look after themselves"
  code: var_1 = aerator(pen="A3", state="auto")
- messages:
  - {role: user, content: "pens at Skye North"}
  - {role: assistant, content: var_1 = sitePens(site="Skye North")}
  context: 'Result of sitePens: ["N1", "N2", "N5", "N6"]'
  query: "starve the last two for 36h"
  code: var_1 = holdFeed(pens=["N5", "N6"], hours=36)
- query: "aerator on in T9 if oxygen's below 7, off if it isn't"
  code: |-
    var_1 = penReading(pen="T9", metric="oxygen")
    if var_1 < 7:
        temp_1 = aerator(pen="T9", state="on")
    else:
        temp_2 = aerator(pen="T9", state="off")
- query: "took some dead ones out of C5, gill disease"
  code: |-
    var_1 = ask_user(question="What is the number of dead fish?")
    var_2 = recordMorts(pen="C5", count=var_1, cause="gill")
- query: "The supermarket has doubled its Christmas order and we've decided to empty M2 completely rather than take a little from 3 pens. Book the boat to harvest however many tonnes are in there."
  code: |-
    var_1 = penBiomass(pen="M2")
    var_2 = bookWellboat(pen="M2", task="harvest", tonnes=var_1 / 1000)
- query: "how much feed is left in the barge silos"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "D1 and D2 both onto 9mm pellets, 1400 and 1650 kg a day"
  code: |-
    var_1 = setDailyFeed(pen="D1", kg=1400.0, pelletMm=9.0)
    var_2 = setDailyFeed(pen="D2", kg=1650.0, pelletMm=9.0)
- query: "algal bloom at Puerto Chacabuco, all aerators on"
  code: |-
    var_1 = sitePens(site="Puerto Chacabuco")
    for loop_var in var_1:
        temp_1 = aerator(pen=loop_var, state="on")
- query: "the fish in G8 are all different sizes, get the boat to sort them on Friday"
  context: "Today is Monday 2024-09-09."
  code: var_1 = bookWellboat(pen="G8", task="grade", date="2024-09-13")
- query: "water temp at Ardmair? the first pen there will do"
  code: |-
    var_1 = sitePens(site="Ardmair")
    var_2 = penReading(pen=var_1[0], metric="temperature")
- query: "We have had 90 mm of rain since Sunday and the river is pouring brown water into the loch. I'm wondering how salty it still is a metre down in E3."
  code: var_1 = penReading(pen="E3", metric="salinity", depthM=1)
- query: "stock weight for each of the Vestnes pens"
  code: |-
    var_1 = sitePens(site="Vestnes")
    for loop_var in var_1:
        temp_1 = penBiomass(pen=loop_var)
- query: "cancel wellboat booking WB-310"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "F6: 12 morts, no idea why. Also rest them from feed for a day."
  code: |-
    var_1 = recordMorts(pen="F6", count=12, cause="unknown")
    var_2 = holdFeed(pens=["F6"], hours=24)
- query: "J4 should get 1 kg of feed daily for every 100 kg of fish, on the 6.5 pellet"
  code: |-
    var_1 = penBiomass(pen="J4")
    var_2 = setDailyFeed(pen="J4", kg=var_1 / 100, pelletMm=6.5)
- messages:
  - {role: user, content: "book harvest for L3 and tell the processor"}
  - {role: assistant, content: "var_1 = bookWellboat(pen=\"L3\", task=\"harvest\")\nvar_2 = notifyProcessor(booking=var_1)"}
  query: |-
    Result of bookWellboat: "WB-472"
    Error in notifyProcessor: message not delivered, please resend
  code: var_1 = notifyProcessor(booking="WB-472")
- query: "does the packing plant know about WB-88? they don't, tell them"
  code: var_1 = notifyProcessor(booking="WB-88")
