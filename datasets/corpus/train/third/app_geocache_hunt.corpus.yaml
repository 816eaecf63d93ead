tools:
- name: Place_Locate
  description: Turns a place name into coordinates.
  read_only: true
  parameters:
    place: {type: string, required: true, description: Any town or landmark can be named.}
  returns: {properties: {lat: number, lon: number}}
- name: Gps_Fix
  description: Gives the user's present coordinates.
  read_only: true
  returns: {properties: {lat: number, lon: number}}
- name: Cache_Search
  description: Finds hidden containers around a point, closest first.
  read_only: true
  parameters:
    lat: {type: number, required: true, description: The latitude is in decimal degrees with south negative.}
    lon: {type: number, required: true, description: The longitude is in decimal degrees with west negative.}
    km: {type: number, description: This is the search radius.}
    size: {enum: [micro, small, regular, large], description: Only containers of this size are found.}
    max_terrain: {type: integer, minimum: 1, maximum: 5, description: Rougher ground than this is left out.}
    include_found: {type: boolean, description: Caches that the user has already found are included when this is true.}
  returns: {properties: {caches: {type: array, items: {properties: {code: string, favourites: integer}}}}}
- name: Cache_Hint
  description: Reveals the owner's clue.
  read_only: true
  parameters:
    code: {type: string, required: true, description: "A cache code looks like GX4T2A."}
- name: Cache_Log
  description: Posts the outcome of a visit.
  parameters:
    code: {type: string, required: true, description: This is the cache that was visited.}
    outcome: {enum: [found, not_found, needs_repair], required: true, description: This is what happened.}
    remark: {type: string, description: This text is shown to other players.}
    favourite: {type: boolean, description: A favourite point is awarded when this is true.}
- name: Cache_Download
  description: Stores one cache for use without a signal.
  parameters:
    code: {type: string, required: true, description: This is the cache to store.}
- name: Tag_Carried
  description: Lists the codes of the travelling tags that the user is carrying.
  read_only: true
  returns: {type: "list[string]"}
- name: Tag_Drop
  description: Leaves a travelling tag in a cache.
  parameters:
    tag: {type: string, required: true, description: This is the tag's code.}
    code: {type: string, required: true, description: This is the cache it is left in.}
requests:
- query: "anything hidden round here?"
  code: |-
    var_1 = Gps_Fix()
    var_2 = Cache_Search(lat=var_1.lat, lon=var_1.lon)
- query: "GX7B1Q 40 minutes in the nettles and nothing. giving up"
  code: var_1 = Cache_Log(code="GX7B1Q", outcome="not_found")
- query: "We're staying at 33.9 south, 18.4 east with a pushchair and a 4 year old, so terrain 2 at the worst and within a kilometre and a half. She only cares about the very biggest boxes, the ones with toys. Leave out any we've done."
  code: var_1 = Cache_Search(lat=-33.9, lon=18.4, km=1.5, size="large", max_terrain=2, include_found=False)
- query: "No signal in Glen Affric. Store the closest five for me."
  code: |-
    var_1 = Place_Locate(place="Glen Affric")
    var_2 = Cache_Search(lat=var_1.lat, lon=var_1.lon)
    for loop_var in var_2.caches[0:5]:
        temp_1 = Cache_Download(code=loop_var.code)
- query: "I've hidden a new box in my village, publish it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "stumped on GX90ZD, give me a nudge"
  code: var_1 = Cache_Hint(code="GX90ZD")
- query: "got GX11AA; GX11AB has a cracked lid and the logbook's pulp"
  code: |-
    var_1 = Cache_Log(code="GX11AA", outcome="found")
    var_2 = Cache_Log(code="GX11AB", outcome="needs_repair")
- query: "left TB-55k behind"
  code: |-
    var_1 = ask_user(question="What is the cache code?")
    var_2 = Tag_Drop(tag="TB-55k", code=var_1)
- query: "emptied my pockets of all travellers into GX3M8P"
  code: |-
    var_1 = Tag_Carried()
    for loop_var in var_1:
        temp_1 = Tag_Drop(tag=loop_var, code="GX3M8P")
- messages:
  - {role: user, content: "caches within 2 km of me"}
  - role: assistant
    content: |-
      var_1 = Gps_Fix()
      var_2 = Cache_Search(lat=var_1.latitude, lon=var_1.longitude, km=2.0)
  query: |-
    Result of Gps_Fix: {"lat": 59.33, "lon": 18.07}
    Error: var_1 has no field latitude
  code: var_1 = Cache_Search(lat=59.33, lon=18.07, km=2.0)
- query: "the teeny tiny ones around Český Krumlov"
  code: |-
    var_1 = Place_Locate(place="Český Krumlov")
    var_2 = Cache_Search(lat=var_1.lat, lon=var_1.lon, size="micro")
- query: "GX5C5C in hand! \"Fake snail, pure genius\" and it deserves one of my points"
  code: var_1 = Cache_Log(code="GX5C5C", outcome="found", remark="Fake snail, pure genius", favourite=True)
- query: "where has TB-901 travelled since I dropped it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "clue for whichever is nearest to where I'm standing"
  code: |-
    var_1 = Gps_Fix()
    var_2 = Cache_Search(lat=var_1.lat, lon=var_1.lon)
    var_3 = Cache_Hint(code=var_2.caches[0].code)
- query: "GX2001 and GX2002 offline pls"
  code: |-
    var_1 = Cache_Download(code="GX2001")
    var_2 = Cache_Download(code="GX2002")
- query: "I only have one free afternoon on this work trip and don't want to waste it on film canisters behind road signs. Look within 3 km of 41.15, -8.61 and store just those that have over 50 favourite points."
  code: |-
    var_1 = Cache_Search(lat=41.15, lon=-8.61, km=3.0)
    for loop_var in var_1.caches:
        if loop_var.favourites > 50:
            temp_1 = Cache_Download(code=loop_var.code)
- messages:
  - {role: user, content: "what tags have I got"}
  - {role: assistant, content: 'var_1 = Tag_Carried()'}
  context: 'Result of Tag_Carried: ["TB-7fq", "TB-88x", "TB-c03"]'
  query: "middle one's now in GX6H4R"
  code: var_1 = Tag_Drop(tag="TB-88x", code="GX6H4R")
- query: "am I still lugging any travellers about?"
  code: var_1 = Tag_Carried()
- query: "delete my not-found on GX7B1Q"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "signed the book at GX8E2W and swapped in TB-410"
  code: |-
    var_1 = Cache_Log(code="GX8E2W", outcome="found")
    var_2 = Tag_Drop(tag="TB-410", code="GX8E2W")
- query: "post how it went at GX4N9J"
  code: |-
    var_1 = ask_user(question="What is the outcome of the visit?")
    var_2 = Cache_Log(code="GX4N9J", outcome=var_1)
- query: "what are the coordinates of Uluru"
  code: var_1 = Place_Locate(place="Uluru")
- query: "within 800 m of Trakai Castle, counting ones I've already bagged"
  code: |-
    var_1 = Place_Locate(place="Trakai Castle")
    var_2 = Cache_Search(lat=var_1.lat, lon=var_1.lon, km=0.8, include_found=True)
- messages:
  - {role: user, content: "hint for GX1K7V"}
  - {role: assistant, content: 'var_1 = Cache_Hint(code="GX1K7V")'}
  query: "aha, got it!"
  code: var_1 = Cache_Log(code="GX1K7V", outcome="found")
