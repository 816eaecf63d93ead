tools:
- name: site_lookup
  description: "Find a site by address."
  parameters:
    address: {type: string, required: true}
  returns: {type: string, description: "Site ID, e.g. S-14"}
- name: visit_schedule
  description: "Schedule a treatment."
  parameters:
    site: {type: string, required: true}
    date: {type: string, format: date, required: true}
    pest: {enum: [rodents, termites, bedbugs, wasps, roaches], required: true}
    pet_safe: {type: boolean}
    unmarked_van: {type: boolean}
- name: stations
  description: "List a site's bait stations."
  parameters:
    site: {type: string, required: true}
    zone: {enum: [indoor, outdoor]}
    activity: {type: boolean, description: "Shows signs of feeding"}
  returns: {type: array, items: {properties: {id: string, bait_pct: integer}}}
- name: station_refill
  description: "Rebait a station."
  parameters:
    station: {type: string, required: true}
    grams: {type: integer}
- name: station_remove
  description: "Take a station away."
  parameters:
    station: {type: string, required: true}
- name: reentry_notice
  description: "Tell occupants how long to stay out."
  parameters:
    site: {type: string, required: true}
    minutes: {type: integer, required: true}
- name: contract_suspend
  description: "Pause routine service."
  parameters:
    site: {type: string, required: true}
    until: {type: string, format: date}
- name: contract_end
  description: "End service permanently."
  parameters:
    site: {type: string, required: true}
requests:
- query: "S-3 mice 2026-03-12, be discreet, no logos"
  code: |-
    var_1 = visit_schedule(site="S-3", date="2026-03-12", pest="rodents", unmarked_van=True)
- query: "Schedule a rat treatment at S-3 for March 12, 2026."
  code: |-
    var_1 = visit_schedule(site="S-3", date="2026-03-12", pest="rodents")
- query: "The lady at 48 Poplar Drive has been stung 3 times and her husband Al made it worse with a broom. It's yellowjackets, under the deck. Get someone there tomorrow."
  context: "Today is Tuesday 2026-07-14."
  code: |-
    var_1 = site_lookup(address="48 Poplar Drive")
    var_2 = visit_schedule(site=var_1, date="2026-07-15", pest="wasps")
- query: "Book a cockroach treatment at 9 Mill Row on May 6, 2026 with something that won't hurt their cats."
  code: |-
    var_1 = site_lookup(address="9 Mill Row")
    var_2 = visit_schedule(site=var_1, date="2026-05-06", pest="roaches", pet_safe=True)
- query: "S-20 rebait outside ones w/ takes"
  code: |-
    var_1 = stations(site="S-20", zone="outdoor", activity=True)
    for loop_var in var_1:
        temp_1 = station_refill(station=loop_var.id)
- query: "The bakery at S-41 has an audit on the 23rd, and the new rules, all 60 pages, say no bait inside a food building. Take out all their indoor stations."
  code: |-
    var_1 = stations(site="S-41", zone="indoor")
    for loop_var in var_1:
        temp_1 = station_remove(station=loop_var.id)
- query: "At S-7, add 50 grams to every station that is less than half full."
  code: |-
    var_1 = stations(site="S-7")
    for loop_var in var_1:
        if loop_var.bait_pct < 50:
            temp_1 = station_refill(station=loop_var.id, grams=50)
- query: "S-88 keep out 4h"
  code: |-
    var_1 = reentry_notice(site="S-88", minutes=240)
- query: "Tell the people at 210 Canal Street to stay out for an hour and a half."
  code: |-
    var_1 = site_lookup(address="210 Canal Street")
    var_2 = reentry_notice(site=var_1, minutes=90)
- query: "The cafe at S-52 is closing for a refit, 18 new tables and a pizza oven, Dmitri says. They want us back afterward, so stop the visits until the end of the month."
  context: "Today is Thursday 2026-02-05."
  code: |-
    var_1 = contract_suspend(site="S-52", until="2026-02-28")
- query: "S-52 shut down for good"
  code: |-
    var_1 = contract_end(site="S-52")
- query: "Put service at S-60 on hold."
  code: |-
    var_1 = contract_suspend(site="S-60")
- query: "Schedule a termite treatment for S-11."
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = visit_schedule(site="S-11", date=var_1, pest="termites")
- query: "ID this beetle from a photo"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Wes's applicator license runs out in 19 days and he's lost the letter from the state. Can you renew it for him?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "stations at S-5"}
  - role: assistant
    content: |-
      var_1 = stations(site="S-5")
  query: "top up the empty one"
  context: "Result of stations: [{\"id\": \"BX-1\", \"bait_pct\": 90}, {\"id\": \"BX-2\", \"bait_pct\": 0}]"
  code: |-
    var_1 = station_refill(station="BX-2")
- messages:
  - {role: user, content: "Book bedbugs at S-33 on 2026-09-01."}
  - role: assistant
    content: |-
      var_1 = visit_schedule(site="S-33", date="2026-09-01", pest="bedbugs")
  query: "repeat in 2 weeks"
  code: |-
    var_1 = visit_schedule(site="S-33", date="2026-09-15", pest="bedbugs")
- query: "The landlord of S-74 has finally agreed to pay, after 6 tenants signed a letter. Do the roaches on October 7, 2026 and the mice on the day after."
  code: |-
    var_1 = visit_schedule(site="S-74", date="2026-10-07", pest="roaches")
    var_2 = visit_schedule(site="S-74", date="2026-10-08", pest="rodents")
- query: "BX-40 crushed, pull it. BX-41 rebait 80g"
  code: |-
    var_1 = station_remove(station="BX-40")
    var_2 = station_refill(station="BX-41", grams=80)
- query: "BX-17 is the one behind dumpster 2, about 30 feet from the loading dock, and Wes says it's been licked clean. Rebait it please."
  code: |-
    var_1 = station_refill(station="BX-17")
- query: "Is 77 Quarry Lane one of our sites?"
  code: |-
    var_1 = site_lookup(address="77 Quarry Lane")
- query: "I'm meeting the manager of 5 Dock Road at 11 and she'll want to know why she's paying 95 a month. Which of the stations there are getting hits?"
  code: |-
    var_1 = site_lookup(address="5 Dock Road")
    var_2 = stations(site=var_1, activity=True)
- query: "End the contract for S-2 and pause S-9 until June 1, 2026."
  code: |-
    var_1 = contract_end(site="S-2")
    var_2 = contract_suspend(site="S-9", until="2026-06-01")
- query: "Wes has just finished spraying all 12 rooms at S-96 and is off for lunch with his brother. Let them know they can't go in for three quarters of an hour."
  code: |-
    var_1 = reentry_notice(site="S-96", minutes=45)
