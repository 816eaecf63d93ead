tools:
- name: taxon_code
  description: Returns the six-letter code of a bird, given its common name.
  read_only: true
  parameters:
    common_name: {type: string, required: true}
- name: hotspot_id
  description: Returns the ID (like L4410) of a birding site, given its name.
  read_only: true
  parameters:
    site_name: {type: string, required: true}
- name: obs_add
  description: Add a sighting to the user's own log.
  parameters:
    sp: {type: string, required: true, description: "Six-letter species code, e.g. eurrob"}
    loc: {type: string, required: true, description: Site ID}
    n: {type: integer, description: Number of birds}
    how: {enum: [seen, heard, photographed]}
    age: {enum: [adult, juvenile]}
    hide: {type: boolean, description: Keep the record off the public map}
- name: obs_recent
  description: What other birders have reported at a site lately.
  read_only: true
  parameters:
    loc: {type: string, required: true, description: Site ID}
    back: {type: integer, default: 7, description: Days to look back}
    rare_only: {type: boolean}
- name: snd_play
  description: Play a recording of a species.
  parameters:
    sp: {type: string, required: true, description: Species code}
    type: {enum: [song, alarm, flight, drumming]}
- name: alrt_on
  description: Get notified when any of these species is reported nearby. Returns nothing.
  parameters:
    sp: {type: "list[string]", required: true, description: Species codes}
    km: {type: integer}
- name: alrt_ls
  description: Returns the list of IDs of the user's alerts, newest first.
  read_only: true
- name: alrt_off
  parameters:
    id: {type: string, required: true}
requests:
- query: "two dozen Sanderling at Titchwell Marsh"
  code: |-
    var_1 = taxon_code(common_name="Sanderling")
    var_2 = hotspot_id(site_name="Titchwell Marsh")
    var_3 = obs_add(sp=var_1, loc=var_2, n=24)
- query: "anything unusual at L2290 in the past fortnight?"
  code: var_1 = obs_recent(loc="L2290", back=14, rare_only=True)
- query: "My phone won't stop buzzing. No more bird notifications, none."
  code: |-
    var_1 = alrt_ls()
    for loop_var in var_1:
        temp_1 = alrt_off(id=loop_var)
- query: "listen through my mic and tell me what's singing"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I sat for 2 hours in the drizzle at L881 and it paid off: three young brnowl peering out of the box, and I got them on camera with the 400 mm lens. Please keep this one from the public, I don't want crowds at the nest."
  code: var_1 = obs_add(sp="brnowl", loc="L881", n=3, how="photographed", age="juvenile", hide=True)
- query: "what does a Blackcap sound like when there's a cat about"
  code: |-
    var_1 = taxon_code(common_name="Blackcap")
    var_2 = snd_play(sp=var_1, type="alarm")
- query: "log a comkin"
  code: |-
    var_1 = ask_user(question="What is the site of the sighting?")
    var_2 = obs_add(sp="comkin", loc=var_1)
- query: "L55: comcuc by ear only, and got eyes on 6 barswa"
  code: |-
    var_1 = obs_add(sp="comcuc", loc="L55", how="heard")
    var_2 = obs_add(sp="barswa", loc="L55", n=6, how="seen")
- messages:
  - {role: user, content: "recent birds at L70"}
  - {role: assistant, content: 'var_1 = obs_recent(loc="L70")'}
  query: "and at Étang de Vaccarès?"
  code: |-
    var_1 = hotspot_id(site_name="Étang de Vaccarès")
    var_2 = obs_recent(loc=var_1)
- query: "ping me if bohwax, snobun or hawfin turn up inside 25 km"
  code: var_1 = alrt_on(sp=["bohwax", "snobun", "hawfin"], km=25)
- query: "What time does the hide at L300 open?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "grswoo hammering on a trunk, let me hear it"
  code: var_1 = snd_play(sp="grswoo", type="drumming")
- query: "I have been after a Hoopoe and a Wryneck for eleven years and always learn about them a day late. I'd like a single alert that covers the two of them. I'll drive any distance, so don't bother with a radius."
  code: |-
    var_1 = taxon_code(common_name="Hoopoe")
    var_2 = taxon_code(common_name="Wryneck")
    var_3 = alrt_on(sp=[var_1, var_2])
- query: "scrap the alert I made last"
  code: |-
    var_1 = alrt_ls()
    var_2 = alrt_off(id=var_1[0])
- messages:
  - {role: user, content: "Add 2 mutswa at L19 and show what's been there these 6 weeks"}
  - role: assistant
    content: |-
      var_1 = obs_add(sp="mutswa", loc="L19", n=2)
      var_2 = obs_recent(loc="L19", back=42)
  query: |-
    Result of obs_add: "ok"
    Error in obs_recent: back cannot exceed 30
  code: var_1 = obs_recent(loc="L19", back=30)
- query: "play eurwre's song three times over so it sticks"
  code: |-
    for loop_var in range(3):
        temp_1 = snd_play(sp="eurwre", type="song")
- query: "a pair of comkin, L602"
  code: var_1 = obs_add(sp="comkin", loc="L602", n=2)
- query: "Can't choose between L14 and L93 for Sunday. Last 3 days at each please"
  code: |-
    var_1 = obs_recent(loc="L14", back=3)
    var_2 = obs_recent(loc="L93", back=3)
- query: "Correct yesterday's heron record, it was 4 birds not 14"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "set up an alert for osprey (that's the code) as long as I have fewer than 5 running"
  code: |-
    var_1 = alrt_ls()
    if len(var_1) < 5:
        temp_1 = alrt_on(sp=["osprey"])
- query: "I want to hear a flight call"
  code: |-
    var_1 = ask_user(question="What is the species?")
    var_2 = snd_play(sp=var_1, type="flight")
- query: "got my bird, al_7Qx2 can go"
  code: var_1 = alrt_off(id="al_7Qx2")
- messages:
  - {role: user, content: "code for Grey Wagtail?"}
  - {role: assistant, content: 'var_1 = taxon_code(common_name="Grey Wagtail")'}
  context: 'Result of taxon_code: "grywag"'
  query: "one grown-up at L128, stick it in my log"
  code: var_1 = obs_add(sp="grywag", loc="L128", n=1, age="adult")
- query: "what's about at Mai Po, common stuff included"
  code: |-
    var_1 = hotspot_id(site_name="Mai Po")
    var_2 = obs_recent(loc=var_1, rare_only=False)
