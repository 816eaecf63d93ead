tools:
- name: plate-for-reg
  description: The council's licence plate number for a car's registration mark.
  read_only: true
  parameters:
    reg: {type: string, required: true, description: Capitals with no spaces}
  returns: {properties: {plate: integer, keeper_badge: string}}
- name: badge-for-name
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {badge: string, points: integer}}
- name: operator-fleet
  description: Cars that work for a private hire firm.
  read_only: true
  parameters:
    firm: {type: string, required: true}
    fuel: {enum: [petrol, diesel, hybrid, electric]}
  returns: {type: array, items: {properties: {plate: integer, insured: boolean, age_years: integer}}}
- name: plate-issue
  description: License a car for the first time.
  parameters:
    reg: {type: string, required: true, description: Capitals with no spaces}
    class: {enum: [hackney, private_hire], description: A hackney may be flagged down; private hire is pre-booked only}
    seats: {type: integer, description: Passengers}
    wheelchair: {type: boolean}
    cctv: {type: boolean}
    months: {type: integer}
  returns: {type: integer, description: Plate number}
- name: plate-suspend
  description: Take a car off the road until a fault is put right.
  parameters:
    plate: {type: integer, required: true}
- name: plate-restore
  parameters:
    plate: {type: integer, required: true}
- name: plate-test
  description: Call a car in to the council garage.
  parameters:
    plate: {type: integer, required: true}
    on_date: {type: string, format: date, required: true}
- name: badge-points
  description: Add penalty points to a driver's badge.
  parameters:
    badge: {type: string, required: true, description: e.g. DB771}
    points: {type: integer, required: true}
    offence: {enum: [overcharging, refusing_fare, smoking, no_badge, touting]}
- name: badge-revoke
  description: End a driver's licence permanently.
  parameters:
    badge: {type: string, required: true}
- name: badge-hearing
  description: Summon a driver before the licensing committee.
  parameters:
    badge: {type: string, required: true}
requests:
- query: "412 has two bald tyres, off the road"
  code: var_1 = plate-suspend(plate=412)
- query: "Driver of yk19 fhd was seen with a cigarette on the go in the cab. 3 points."
  code: |-
    var_1 = plate-for-reg(reg="YK19FHD")
    var_2 = badge-points(badge=var_1.keeper_badge, points=3, offence="smoking")
- query: "The applicant has bought a new van, reg LC74 ZTP, for 38,000 and wants to work the station rank and pick up off the street. It takes six passengers, and has a ramp for wheelchairs but no cameras. He has paid for a full year."
  code: var_1 = plate-issue(reg="LC74ZTP", class="hackney", seats=6, wheelchair=True, cctv=False, months=12)
- query: "I need a cab from the town hall to the airport"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ground whatever Starline Cars are running without insurance"
  code: |-
    var_1 = operator-fleet(firm="Starline Cars")
    for loop_var in var_1:
        if not loop_var.insured:
            temp_1 = plate-suspend(plate=loop_var.plate)
- query: "DB20 charged double the meter, 4 points. DB35 wouldn't take a short trip, 6."
  code: |-
    var_1 = badge-points(badge="DB20", points=4, offence="overcharging")
    var_2 = badge-points(badge="DB35", points=6, offence="refusing_fare")
- query: "get 1187 into the garage"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = plate-test(plate=1187, on_date=var_1)
- messages:
  - {role: user, content: "License AB12CDE and test it on 25 Dec 2025"}
  - {role: assistant, content: "var_1 = plate-issue(reg=\"AB12CDE\")\nvar_2 = plate-test(plate=var_1, on_date=\"2025-12-25\")"}
  query: "Result of plate-issue: 2054\nError in plate-test: garage closed, reopens 2025-12-29"
  code: var_1 = plate-test(plate=2054, on_date="2025-12-29")
- query: "MJ68 OPA has had its brakes done and can work again"
  code: |-
    var_1 = plate-for-reg(reg="MJ68OPA")
    var_2 = plate-restore(plate=var_1.plate)
- query: "battery-only cars at Amber Cabs?"
  code: var_1 = operator-fleet(firm="Amber Cabs", fuel="electric")
- query: "Another complaint about Terrence Boakye, the second since May. If he's already on 9 points or more he has to go in front of the councillors; if not, give him 2 for not wearing his ID."
  code: |-
    var_1 = badge-for-name(name="Terrence Boakye")
    if var_1.points >= 9:
        temp_1 = badge-hearing(badge=var_1.badge)
    else:
        temp_2 = badge-points(badge=var_1.badge, points=2, offence="no_badge")
- query: "DB20 won his appeal, wipe those points"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "DB604 convicted, he never drives for us again"
  code: var_1 = badge-revoke(badge="DB604")
- query: "90 is fixed, 91 isn't safe"
  code: |-
    var_1 = plate-restore(plate=90)
    var_2 = plate-suspend(plate=91)
- query: "Committee want to see Farhad Nouri"
  code: |-
    var_1 = badge-for-name(name="Farhad Nouri")
    var_2 = badge-hearing(badge=var_1.badge)
- messages:
  - {role: user, content: "Test 305 on 8 April 2026"}
  - {role: assistant, content: 'var_1 = plate-test(plate=305, on_date="2026-04-08")'}
  query: "and WN17 KLE the same day"
  code: |-
    var_1 = plate-for-reg(reg="WN17KLE")
    var_2 = plate-test(plate=var_1.plate, on_date="2026-04-08")
- query: "Under the clean air policy that comes in next spring we have to check the emissions of the older diesels. Starting with Crown Travel, call in each of theirs that is more than 8 years old, for 12 January 2027."
  code: |-
    var_1 = operator-fleet(firm="Crown Travel", fuel="diesel")
    for loop_var in var_1:
        if loop_var.age_years > 8:
            temp_1 = plate-test(plate=loop_var.plate, on_date="2027-01-12")
- query: "points for DB118, he was shouting for custom outside the nightclub"
  code: |-
    var_1 = ask_user(question="What is the number of points?")
    var_2 = badge-points(badge="DB118", points=var_1, offence="touting")
- query: "is sg21 xvb one of ours"
  code: var_1 = plate-for-reg(reg="SG21XVB")
- query: "Raise the night tariff by 30p a mile"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Plate up FE23 RRU for bookings only, and have it in the garage on Friday"
  context: "Today is Tuesday 2025-09-02."
  code: |-
    var_1 = plate-issue(reg="FE23RRU", class="private_hire")
    var_2 = plate-test(plate=var_1, on_date="2025-09-05")
- messages:
  - {role: user, content: "Points on Ivana Horvat?"}
  - {role: assistant, content: 'var_1 = badge-for-name(name="Ivana Horvat")'}
  context: 'Result of badge-for-name: {"badge": "DB952", "points": 13}'
  query: "that's over the limit, summon her"
  code: var_1 = badge-hearing(badge="DB952")
- query: "vehicle lists for both A2B Minicabs and Riverside Executive"
  code: |-
    var_1 = operator-fleet(firm="A2B Minicabs")
    var_2 = operator-fleet(firm="Riverside Executive")
- query: "668 in for a check the day after tomorrow"
  context: "Today is Wednesday 2024-02-28."
  code: var_1 = plate-test(plate=668, on_date="2024-03-01")
