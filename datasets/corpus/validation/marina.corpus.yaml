tools:
- name: vsl_lkp
  description: Vessel lookup by boat name.
  read_only: true
  parameters:
    nm: {type: string, required: true, description: Name of the boat}
  returns: {properties: {vid: string, loa: number, insured: boolean}}
- name: brth_free
  description: "Vacant berths that take a boat of the given length, best fit first."
  read_only: true
  parameters:
    loa: {type: number, required: true, description: Length overall in metres}
    pwr: {type: boolean, description: Only berths with shore power}
  returns: {type: array, items: {type: string}, description: Berth codes}
- name: brth_asgn
  description: Assign a berth to a vessel.
  parameters:
    vid: {type: string, required: true, description: "Vessel ID, like V118"}
    brth: {type: string, required: true, description: "Berth code, like C14"}
    nts: {type: integer, description: Number of nights}
- name: pntn_ls
  description: Vessels moored on a pontoon.
  read_only: true
  parameters:
    pntn: {type: string, required: true, description: Pontoon letter}
  returns: {type: array, items: {properties: {vid: string, brth: string, owed: number}}}
- name: fuel_sale
  description: Charge fuel to a vessel's account.
  parameters:
    vid: {type: string, required: true}
    typ: {enum: [diesel, petrol], required: true}
    ltr: {type: number, required: true, description: Litres}
- name: lift_bk
  description: Book the boat hoist.
  parameters:
    vid: {type: string, required: true}
    dt: {type: string, required: true, description: Date as DD/MM/YYYY}
    dir: {enum: [out, in], required: true, description: "out hauls the boat ashore, in launches it"}
    wash: {type: boolean, description: Pressure-wash the hull}
- name: skpr_msg
  description: Message a vessel's skipper.
  parameters:
    vid: {type: string, required: true}
    message: {type: string, required: true}
- name: wx_now
  description: Live readings from the breakwater weather mast.
  read_only: true
  parameters: {}
  returns: {properties: {wind_kt: number, baro: number}}
- name: tide_tbl
  description: High and low water for a day.
  read_only: true
  parameters:
    dt: {type: string, required: true, description: Date as DD/MM/YYYY}
  returns: {properties: {hw: "list[string]", lw: "list[string]"}}
requests:
- query: "Kittiwake just took 84.5 litres of diesel"
  code: |-
    var_1 = vsl_lkp(nm="Kittiwake")
    var_2 = fuel_sale(vid=var_1.vid, typ="diesel", ltr=84.5)
- query: "when's high water tomorrow"
  context: "Today is Monday 2025-08-11."
  code: var_1 = tide_tbl(dt="12/08/2025")
- query: "The electricians are replacing 6 of the pedestals next week and I don't want a queue of complaints at the office like last time. Send \"Shore power off Tuesday morning\" to the skipper of every boat on pontoon B."
  code: |-
    var_1 = pntn_ls(pntn="B")
    for loop_var in var_1:
        temp_1 = skpr_msg(vid=loop_var.vid, message="Shore power off Tuesday morning")
- query: "Find the best-fitting free berth for Morgenstern and give it to her for 3 nights."
  code: |-
    var_1 = vsl_lkp(nm="Morgenstern")
    var_2 = brth_free(loa=var_1.loa)
    var_3 = brth_asgn(vid=var_1.vid, brth=var_2[0], nts=3)
- query: "What will the wind be doing next weekend?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "haul V233 ashore on 21 October 2025 and jet wash the bottom"
  code: var_1 = lift_bk(vid="V233", dt="21/10/2025", dir="out", wash=True)
- query: "V40 comes out of the water on 3 November 2026 and goes back in on 15 March 2027, book both lifts"
  code: |-
    var_1 = lift_bk(vid="V40", dt="03/11/2026", dir="out")
    var_2 = lift_bk(vid="V40", dt="15/03/2027", dir="in")
- query: "If it's blowing over 25 knots right now, tell V87 \"Please double up your lines\""
  code: |-
    var_1 = wx_now()
    if var_1.wind_kt > 25:
        temp_1 = skpr_msg(vid="V87", message="Please double up your lines")
- query: "A Dutch yacht has just called up on channel 80, about 40 minutes out, with four on board. She is 12.8 metres long and they need to plug in because their batteries are flat. What have we got free that would suit?"
  code: var_1 = brth_free(loa=12.8, pwr=True)
- query: "send a message to the skipper of V301"
  code: |-
    var_1 = ask_user(question="What is the message?")
    var_2 = skpr_msg(vid="V301", message=var_1)
- query: "Anyone on pontoon F owing more than 500 gets \"Please settle your account at the office\"."
  code: |-
    var_1 = pntn_ls(pntn="F")
    for loop_var in var_1:
        if loop_var.owed > 500:
            temp_1 = skpr_msg(vid=loop_var.vid, message="Please settle your account at the office")
- query: "V19 into D7 for a fortnight"
  code: var_1 = brth_asgn(vid="V19", brth="D7", nts=14)
- query: "give me the wind now and today's tides"
  context: "Today is Friday 2024-05-24."
  code: |-
    var_1 = wx_now()
    var_2 = tide_tbl(dt="24/05/2024")
- query: "The owner of Sea Holly has finished his antifouling at last and is keen to be afloat for the regatta. Book her launch for 18 April 2026, but only if our records show that she's insured. We got caught out that way before."
  code: |-
    var_1 = vsl_lkp(nm="Sea Holly")
    if var_1.insured:
        temp_1 = lift_bk(vid=var_1.vid, dt="18/04/2026", dir="in")
- messages:
  - {role: user, content: "free berths for a 9.5 m boat?"}
  - {role: assistant, content: "var_1 = brth_free(loa=9.5)"}
  context: 'Result of brth_free: ["A3", "E11", "E12"]'
  query: "give V452 the one on pontoon A, two nights"
  code: var_1 = brth_asgn(vid="V452", brth="A3", nts=2)
- query: "change the shower block door code to 4471"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Fuel dock sheet: V12 petrol 30.5 L, V95 diesel 210.2 L."
  code: |-
    var_1 = fuel_sale(vid="V12", typ="petrol", ltr=30.5)
    var_2 = fuel_sale(vid="V95", typ="diesel", ltr=210.2)
- query: "how long is Petite Sirene?"
  code: var_1 = vsl_lkp(nm="Petite Sirene")
- query: "Let Albatross know \"Your parcel is at reception\""
  code: |-
    var_1 = vsl_lkp(nm="Albatross")
    var_2 = skpr_msg(vid=var_1.vid, message="Your parcel is at reception")
- query: "who is tied up on G at the moment"
  code: var_1 = pntn_ls(pntn="G")
- query: "V510 is a 15.2 metre motor cruiser that was only meant to stop for lunch, but the skipper doesn't like the look of the sky. If there's any vacant berth that will take her, assign her the best fit for 1 night."
  code: |-
    var_1 = brth_free(loa=15.2)
    if len(var_1) > 0:
        temp_1 = brth_asgn(vid="V510", brth=var_1[0], nts=1)
- query: "which empty berths with shore power would Tern fit in?"
  code: |-
    var_1 = vsl_lkp(nm="Tern")
    var_2 = brth_free(loa=var_1.loa, pwr=True)
