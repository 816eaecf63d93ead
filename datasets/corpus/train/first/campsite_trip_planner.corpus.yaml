tools:
- name: SearchCampgrounds
  description: Finds campgrounds, the closest first.
  read_only: true
  parameters:
    near: {type: string, required: true, description: This is a town or a park.}
    radiusMiles: {type: integer, default: 50, description: Campgrounds farther away than this are left out.}
    needs: {type: array, items: {enum: [showers, electric, lakefront, dogs, dump_station]}, description: The campground offers all of these.}
  returns: {type: array, items: {type: string}, description: Campground codes}
- name: OpenSites
  description: Lists the pitches that are free for a whole stay.
  read_only: true
  parameters:
    campground: {type: string, required: true, description: "The code has four capital letters, e.g. PINE."}
    arrive: {type: string, format: date, required: true, description: This is the day of arrival.}
    leave: {type: string, format: date, required: true, description: This is the morning of departure.}
    rigFeet: {type: integer, description: The pitch must fit a vehicle this long.}
  returns: {type: array, items: {properties: {site: string, nightly: number}}}
- name: ReserveSite
  description: Books one pitch.
  parameters:
    site: {type: string, required: true, description: "The site ID looks like PINE-12."}
    arrive: {type: string, format: date, required: true, description: This is the day of arrival.}
    leave: {type: string, format: date, required: true, description: This is the morning of departure.}
    people: {type: integer, description: This many people will stay.}
  returns: {properties: {confirmation: string}}
- name: AddFirewood
  description: Has wood waiting at the pitch.
  parameters:
    confirmation: {type: string, required: true, description: This is the confirmation of the booking.}
    bundles: {type: integer, required: true, description: This many bundles are delivered.}
- name: WatchForCancellation
  description: Alerts the user when a full campground gets an opening.
  parameters:
    campground: {type: string, required: true, description: This is the code of the campground.}
    arrive: {type: string, format: date, required: true, description: This is the wanted day of arrival.}
- name: Conditions
  description: Gives the rangers' current notices.
  read_only: true
  parameters:
    campground: {type: string, required: true, description: This is the code of the campground.}
  returns: {properties: {fireBan: boolean, roadOpen: boolean, bears: boolean}}
- name: NearbyTrails
  description: Lists hikes that start at a campground.
  read_only: true
  parameters:
    campground: {type: string, required: true, description: This is the code of the campground.}
    difficulty: {enum: [easy, moderate, strenuous], description: Only hikes of this grade are listed.}
    maxMiles: {type: number, description: The round trip may not be longer than this.}
requests:
- query: "somewhere on the water near Bend where the pup can come"
  code: var_1 = SearchCampgrounds(near="Bend", needs=["lakefront", "dogs"])
- query: "can we have a campfire at ELKM? what about at RUSH"
  code: |-
    var_1 = Conditions(campground="ELKM")
    var_2 = Conditions(campground="RUSH")
- query: "We've just bought a 28 foot trailer and want to give it a first outing before the weather turns. Would anything at cove take it if we turned up this Friday and stayed two nights?"
  context: "Today is Monday 2026-09-21."
  code: var_1 = OpenSites(campground="COVE", arrive="2026-09-25", leave="2026-09-27", rigFeet=28)
- query: "book PINE-4 july 3 to 6 2025 and have 3 bundles of wood there"
  code: |-
    var_1 = ReserveSite(site="PINE-4", arrive="2025-07-03", leave="2025-07-06")
    var_2 = AddFirewood(confirmation=var_1.confirmation, bundles=3)
- query: "get me a fishing license"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "bear reports for all the campgrounds within 20 miles of Estes Park"
  code: |-
    var_1 = SearchCampgrounds(near="Estes Park", radiusMiles=20)
    for loop_var in var_1:
        temp_1 = Conditions(campground=loop_var)
- query: "gentle walks from FERN, 2 and a half miles tops, grandmas coming"
  code: var_1 = NearbyTrails(campground="FERN", difficulty="easy", maxMiles=2.5)
- query: "hikes at the closest campground to Moab"
  code: |-
    var_1 = SearchCampgrounds(near="Moab")
    var_2 = NearbyTrails(campground=var_1[0])
- query: "wood for CF-2291 please"
  code: |-
    var_1 = ask_user(question="What is the number of bundles?")
    var_2 = AddFirewood(confirmation="CF-2291", bundles=var_1)
- messages:
  - {role: user, content: "whats free at DUNE 2027-08-13 to 2027-08-15"}
  - {role: assistant, content: 'var_1 = OpenSites(campground="DUNE", arrive="2027-08-13", leave="2027-08-15")'}
  context: "Result of OpenSites: []"
  query: "dang. lmk if someone drops out"
  code: var_1 = WatchForCancellation(campground="DUNE", arrive="2027-08-13")
- query: "The meteor shower peaks on 12 August 2026 and I've wanted to see it from MESA for years. I only need that one night. Grab the first free pitch if there is one, and if it's full set up an alert for me."
  code: |-
    var_1 = OpenSites(campground="MESA", arrive="2026-08-12", leave="2026-08-13")
    if len(var_1) > 0:
        temp_1 = ReserveSite(site=var_1[0].site, arrive="2026-08-12", leave="2026-08-13")
    else:
        temp_2 = WatchForCancellation(campground="MESA", arrive="2026-08-12")
- query: "LOON-17 tonight only, me and my two boys"
  context: "Today is Saturday 2024-06-29."
  code: var_1 = ReserveSite(site="LOON-17", arrive="2024-06-29", leave="2024-06-30", people=3)
- query: "cancel CF-1180, kid has chickenpox"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "It's the annual cousins' get-together and we like to be side by side, so we need both ASPN-8 and ASPN-9. We arrive on 23 May 2025 and stay three nights, with four people on the first and five on the second."
  code: |-
    var_1 = ReserveSite(site="ASPN-8", arrive="2025-05-23", leave="2025-05-26", people=4)
    var_2 = ReserveSite(site="ASPN-9", arrive="2025-05-23", leave="2025-05-26", people=5)
- query: "is the road up to HIGH open yet"
  code: var_1 = Conditions(campground="HIGH")
- query: "nearest place to Ely with showers, anything free there 2025-09-05 to 09-07?"
  code: |-
    var_1 = SearchCampgrounds(near="Ely", needs=["showers"])
    var_2 = OpenSites(campground=var_1[0], arrive="2025-09-05", leave="2025-09-07")
- query: "unless theres a burn ban at SAGE add 2 bundles to CF-775"
  code: |-
    var_1 = Conditions(campground="SAGE")
    if not var_1.fireBan:
        temp_1 = AddFirewood(confirmation="CF-775", bundles=2)
- query: "campings avec électricité près de Tadoussac"
  code: var_1 = SearchCampgrounds(near="Tadoussac", needs=["electric"])
- query: "watch both REDW and SURF for 2028-06-16"
  code: |-
    var_1 = WatchForCancellation(campground="REDW", arrive="2028-06-16")
    var_2 = WatchForCancellation(campground="SURF", arrive="2028-06-16")
- query: "which sleeping bag should i buy for 20 degree nights"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I really don't care which pitch we get as long as it's at BIRC, since we'll be out on the river all day anyway. Take the first one that's open from 10 to 14 October 2027, for the two of us."
  code: |-
    var_1 = OpenSites(campground="BIRC", arrive="2027-10-10", leave="2027-10-14")
    var_2 = ReserveSite(site=var_1[0].site, arrive="2027-10-10", leave="2027-10-14", people=2)
- query: "i want a hike from CRAG that'll properly destroy my legs"
  code: var_1 = NearbyTrails(campground="CRAG", difficulty="strenuous")
- messages:
  - {role: user, content: "camping within 10 miles of Sedona"}
  - {role: assistant, content: 'var_1 = SearchCampgrounds(near="Sedona", radiusMiles=10)'}
  query: "triple the distance"
  code: var_1 = SearchCampgrounds(near="Sedona", radiusMiles=30)
- query: "is the road open to the nearest campground to Ouray"
  code: |-
    var_1 = SearchCampgrounds(near="Ouray")
    var_2 = Conditions(campground=var_1[0])
