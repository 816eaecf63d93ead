tools:
- name: apiary_hives
  description: Returns the list of hive IDs at an apiary.
  read_only: true
  parameters:
    apiary: {type: string, required: true, description: The name of the apiary site.}
- name: hive_by_tag
  description: Returns the ID of the hive that carries a painted nickname.
  read_only: true
  parameters:
    nickname: {type: string, required: true, description: The nickname painted on the hive.}
- name: hive_weight
  description: Returns the present reading of a hive's scale as a number of kilograms.
  read_only: true
  parameters:
    hive: {type: string, required: true, description: "The hive's ID, e.g. H7."}
- name: hive_feed
  description: Records that a colony was fed.
  parameters:
    hive: {type: string, required: true, description: The ID of the hive that is fed.}
    feed: {enum: [syrup, fondant, pollen_patty], required: true, description: The kind of feed.}
    grams: {type: integer, required: true, description: The amount of feed in grams.}
- name: hive_treat
  description: Records a varroa treatment.
  parameters:
    hive: {type: string, required: true, description: The ID of the hive that is treated.}
    product: {enum: [oxalic, formic, thymol], required: true, description: The active substance.}
    date: {type: string, format: date, description: The day of the treatment.}
- name: hive_move
  description: Relocates several hives to another apiary in one go.
  parameters:
    hives: {type: array, items: {type: string}, required: true, description: The IDs of the hives to move.}
    to: {type: string, required: true, description: The name of the apiary they go to.}
- name: inspection_log
  description: Saves what was seen at an inspection.
  parameters:
    hive: {type: string, required: true, description: The ID of the inspected hive.}
    queen_seen: {type: boolean, description: Whether the queen was spotted.}
    brood_frames: {type: integer, description: The number of frames with brood.}
    temper: {enum: [calm, nervous, aggressive], description: How the bees behaved.}
- name: harvest_log
  description: Records honey taken from a hive.
  parameters:
    hive: {type: string, required: true, description: The ID of the hive the honey came from.}
    weight: {type: number, required: true, description: The weight of the honey in kilograms.}
requests:
- query: "H14: saw the queen, 7 frames of brood, calm as anything"
  code: var_1 = inspection_log(hive="H14", queen_seen=True, brood_frames=7, temper="calm")
- query: "The rape has gone over and the farmer wants to spray by the end of the week, so it's time to follow the heather. We've borrowed a trailer for Sunday. Move all the hives at Low Meadow to Blackstone Moor."
  code: |-
    var_1 = apiary_hives(apiary="Low Meadow")
    var_2 = hive_move(hives=var_1, to="Blackstone Moor")
- query: "how heavy is the hive we call Boudica"
  code: |-
    var_1 = hive_by_tag(nickname="Boudica")
    var_2 = hive_weight(hive=var_1)
- query: "Order me two mated Buckfast queens"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I did oxalic on every colony at Church Orchard yesterday"
  context: "Today is Sunday 2024-12-22."
  code: |-
    var_1 = apiary_hives(apiary="Church Orchard")
    for loop_var in var_1:
        temp_1 = hive_treat(hive=loop_var, product="oxalic", date="2024-12-21")
- query: "took 12.5 kg off H3 and 9.2 off H8"
  code: |-
    var_1 = harvest_log(hive="H3", weight=12.5)
    var_2 = harvest_log(hive="H8", weight=9.2)
- query: "gave H21 two and a half kilos of fondant"
  code: var_1 = hive_feed(hive="H21", feed="fondant", grams=2500)
- query: "If H5 weighs under 22 kg, put it down for 2000 g of syrup."
  code: |-
    var_1 = hive_weight(hive="H5")
    if var_1 < 22:
        temp_1 = hive_feed(hive="H5", feed="syrup", grams=2000)
- query: "H2, H6 and H11 are going to Rooftop East"
  code: var_1 = hive_move(hives=["H2", "H6", "H11"], to="Rooftop East")
- query: "Record a honey harvest from H9"
  code: |-
    var_1 = ask_user(question="What is the weight?")
    var_2 = harvest_log(hive="H9", weight=var_1)
- query: "Opened up the one nicknamed Thistle this afternoon and wished I hadn't. I got 5 stings through my gloves and they followed me all the way back to the van. Log the inspection as aggressive, and that I didn't see the queen."
  code: |-
    var_1 = hive_by_tag(nickname="Thistle")
    var_2 = inspection_log(hive=var_1, queen_seen=False, temper="aggressive")
- query: "scale readings for everything at the Old Quarry apiary please"
  code: |-
    var_1 = apiary_hives(apiary="Old Quarry")
    for loop_var in var_1:
        temp_1 = hive_weight(hive=loop_var)
- query: "what's the temperature inside H4's brood box"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Put down thymol for H17, plus a 400 g pollen patty for the same hive."
  code: |-
    var_1 = hive_treat(hive="H17", product="thymol")
    var_2 = hive_feed(hive="H17", feed="pollen_patty", grams=400)
- messages:
  - {role: user, content: "Formic on H30, 10 August 2025"}
  - {role: assistant, content: 'var_1 = hive_treat(hive="H30", product="formic", date="2025-08-10")'}
  query: "H31 had it too, but a day later"
  code: var_1 = hive_treat(hive="H31", product="formic", date="2025-08-11")
- query: "My apprentice is doing the round on her own for the first time on Saturday and I want to print her a checklist so that she doesn't miss any behind the hedge. Which hives have we got at Willow Bank?"
  code: var_1 = apiary_hives(apiary="Willow Bank")
- query: "Relocate the hives nicknamed Clover and Maud to Top Field."
  code: |-
    var_1 = hive_by_tag(nickname="Clover")
    var_2 = hive_by_tag(nickname="Maud")
    var_3 = hive_move(hives=[var_1, var_2], to="Top Field")
- query: "current weight H26"
  context: "Today is Wednesday 2026-04-15."
  code: var_1 = hive_weight(hive="H26")
- query: "The landowner at Mill Pond has told me that she is happy with up to 8 colonies but no more, and I've lost count after the splits. If there are fewer than 8 hives there, move H40 over to it."
  code: |-
    var_1 = apiary_hives(apiary="Mill Pond")
    if len(var_1) < 8:
        temp_1 = hive_move(hives=["H40"], to="Mill Pond")
- query: "print 60 jar labels for the spring honey"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "H1 and H12 each got a kilo of syrup"
  code: |-
    var_1 = hive_feed(hive="H1", feed="syrup", grams=1000)
    var_2 = hive_feed(hive="H12", feed="syrup", grams=1000)
- query: "18.4 kilos of honey from the hive with Juno painted on it!"
  code: |-
    var_1 = hive_by_tag(nickname="Juno")
    var_2 = harvest_log(hive=var_1, weight=18.4)
