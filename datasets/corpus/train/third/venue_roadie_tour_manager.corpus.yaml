tools:
- name: show_in
  description: The band's show in a city on this tour.
  read_only: true
  parameters:
    city: {type: string, required: true, description: "Written as 'City, ST', e.g. 'Tulsa, OK'"}
  returns: {properties: {show: string, date: string, promoter: string, comps_left: integer}}
- name: crew_one
  description: One person on the touring party.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {crew: string, per_diem: number}}
- name: crew_all
  read_only: true
  parameters:
    dept: {enum: [band, sound, lights, drivers, merch]}
  returns: {type: array, items: {properties: {crew: string, per_diem: number}}}
- name: door_list
  description: Give someone free entry.
  parameters:
    show: {type: string, required: true, description: Show ID like sh14}
    guest: {type: string, required: true}
    plus: {type: integer, description: Companions}
    access: {enum: [floor, photo_pit, aftershow, all_areas]}
- name: day_sheet
  description: Set the time of one item in a show's running order.
  parameters:
    show: {type: string, required: true}
    item: {enum: [load_in, soundcheck, doors, onstage, bus_call], required: true}
    time: {type: string, required: true, description: "HHMM on the 24-hour clock with no colon, e.g. 0930"}
- name: cash_out
  description: Hand a crew member money from the float.
  parameters:
    crew: {type: string, required: true, description: Crew ID like cr3}
    usd: {type: number, required: true}
- name: hotel_room
  parameters:
    crew: {type: string, required: true}
    night: {type: string, format: date, required: true}
    late_checkout: {type: boolean}
    smoking: {type: boolean}
- name: ping_promoter
  parameters:
    promoter: {type: string, required: true, description: Promoter ID}
    msg: {type: string, required: true}
requests:
- query: "Denver: trucks start unloading at 1pm"
  code: |-
    var_1 = show_in(city="Denver, CO")
    var_2 = day_sheet(show=var_1.show, item="load_in", time="1300")
- query: "Dee Okonkwo needs a bed the night we play Nashville. Doesn't smoke, wants to sleep in till 2."
  code: |-
    var_1 = crew_one(name="Dee Okonkwo")
    var_2 = show_in(city="Nashville, TN")
    var_3 = hotel_room(crew=var_1.crew, night=var_2.date, late_checkout=True, smoking=False)
- query: "sh22 wheels roll quarter to midnight"
  code: var_1 = day_sheet(show="sh22", item="bus_call", time="2345")
- query: "pay the entire touring party a week of their daily allowance"
  code: |-
    var_1 = crew_all()
    for loop_var in var_1:
        temp_1 = cash_out(crew=loop_var.crew, usd=loop_var.per_diem * 7)
- query: "add a second night in Chicago"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Tell the Seattle promoter \"We need 2 more stagehands\""
  code: |-
    var_1 = show_in(city="Seattle, WA")
    var_2 = ping_promoter(promoter=var_1.promoter, msg="We need 2 more stagehands")
- messages:
  - {role: user, content: "sh5 doors 7pm, and list Bo Reyes plus 6"}
  - role: assistant
    content: |-
      var_1 = day_sheet(show="sh5", item="doors", time="1900")
      var_2 = door_list(show="sh5", guest="Bo Reyes", plus=6)
  query: |-
    Result of day_sheet: null
    Error in door_list: at most 3 companions per name
  code: var_1 = door_list(show="sh5", guest="Bo Reyes", plus=3)
- query: "sh9: Ngozi Ike is shooting for the local paper, and Sam Tull can go wherever he likes"
  code: |-
    var_1 = door_list(show="sh9", guest="Ngozi Ike", access="photo_pit")
    var_2 = door_list(show="sh9", guest="Sam Tull", access="all_areas")
- query: "The singer's old piano teacher, Mirela Dragan, wrote a lovely letter, she's 84 and has never seen him play. Put her and her husband down for Boston, with the party afterwards, so long as we still have at least two freebies there."
  code: |-
    var_1 = show_in(city="Boston, MA")
    if var_1.comps_left >= 2:
        temp_1 = door_list(show=var_1.show, guest="Mirela Dragan", plus=1, access="aftershow")
- query: "Big Lars wants a sub from the float"
  code: |-
    var_1 = crew_one(name="Big Lars")
    var_2 = ask_user(question="What is the amount in dollars?")
    var_3 = cash_out(crew=var_1.crew, usd=var_2)
- query: "sixty bucks to cr12 for strings"
  code: var_1 = cash_out(crew="cr12", usd=60.0)
- query: "what's tonight's setlist"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "everyone who's behind a wheel gets a real bed tonight"
  context: "Today is Saturday 2026-08-15."
  code: |-
    var_1 = crew_all(dept="drivers")
    for loop_var in var_1:
        temp_1 = hotel_room(crew=loop_var.crew, night="2026-08-15")
- messages:
  - {role: user, content: "when's Austin"}
  - {role: assistant, content: 'var_1 = show_in(city="Austin, TX")'}
  context: 'Result of show_in: {"show": "sh31", "date": "2025-10-18", "promoter": "pm4", "comps_left": 9}'
  query: "get cr6 a room the night before"
  code: var_1 = hotel_room(crew="cr6", night="2025-10-17")
- query: "who sells our t-shirts"
  code: var_1 = crew_all(dept="merch")
- query: "Atlanta's soundcheck has moved"
  code: |-
    var_1 = show_in(city="Atlanta, GA")
    var_2 = ask_user(question="What is the time?")
    var_3 = day_sheet(show=var_1.show, item="soundcheck", time=var_2)
- query: "For sh40 the public come in at half six and the band go on at 9:15pm"
  code: |-
    var_1 = day_sheet(show="sh40", item="doors", time="1830")
    var_2 = day_sheet(show="sh40", item="onstage", time="2115")
- query: "Paz Ortega missed three days of per diems"
  code: |-
    var_1 = crew_one(name="Paz Ortega")
    var_2 = cash_out(crew=var_1.crew, usd=var_1.per_diem * 3)
- query: "Fly cr3 home from Miami"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "any free tickets left for New Orleans?"
  code: var_1 = show_in(city="New Orleans, LA")
- messages:
  - {role: user, content: "Kit Nguyen on the list for sh2"}
  - {role: assistant, content: 'var_1 = door_list(show="sh2", guest="Kit Nguyen")'}
  query: "Detroit too"
  code: |-
    var_1 = show_in(city="Detroit, MI")
    var_2 = door_list(show=var_1.show, guest="Kit Nguyen")
- query: "Top up any lampie who's on less than 40 a day with a 25 dollar bonus"
  code: |-
    var_1 = crew_all(dept="lights")
    for loop_var in var_1:
        if loop_var.per_diem < 40:
            temp_1 = cash_out(crew=loop_var.crew, usd=25.0)
- query: "Hotel for all the musicians on the Las Vegas date"
  code: |-
    var_1 = crew_all(dept="band")
    var_2 = show_in(city="Las Vegas, NV")
    for loop_var in var_1:
        temp_1 = hotel_room(crew=loop_var.crew, night=var_2.date)
- query: "Jo Baptiste is coming to both Phoenix and San Diego, on the house"
  code: |-
    var_1 = show_in(city="Phoenix, AZ")
    var_2 = door_list(show=var_1.show, guest="Jo Baptiste")
    var_3 = show_in(city="San Diego, CA")
    var_4 = door_list(show=var_3.show, guest="Jo Baptiste")
