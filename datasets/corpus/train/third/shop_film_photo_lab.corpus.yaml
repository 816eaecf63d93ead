tools:
- name: drop_film
  description: Take rolls in for developing.
  parameters:
    name: {type: string, required: true}
    rolls: {type: integer, required: true}
    process: {enum: [c41, bw, e6], description: "Colour negative, black and white, or slide"}
    gauge: {enum: ["35mm", "120", disposable]}
    push: {type: integer, description: "Stops, negative to pull"}
    keep_negs: {type: boolean}
  returns: {type: integer, description: The twin-check number}
- name: find_envelopes
  description: A customer's envelopes, newest first.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: array, items: {properties: {check: integer, developed: boolean, frames: integer}}}
- name: scan
  description: Digitise the film of an envelope.
  parameters:
    check: {type: integer, required: true}
    format: {enum: [jpeg, tiff]}
    dpi: {type: integer}
  returns: {properties: {link: string}}
- name: share_link
  parameters:
    link: {type: string, required: true}
    email: {type: string, required: true}
    expires_hours: {type: integer}
- name: shred_negs
  description: Destroy an envelope's negatives.
  parameters:
    check: {type: integer, required: true}
- name: post_negs
  description: Mail an envelope's negatives home.
  parameters:
    check: {type: integer, required: true}
    address: {type: string, required: true}
- name: bath_read
  description: The present temperature of a chemical bath and the rolls run since it was mixed.
  read_only: true
  parameters:
    bath: {enum: [developer, bleach, fixer], required: true}
  returns: {properties: {celsius: number, rolls_run: integer}}
- name: bath_heat
  parameters:
    bath: {enum: [developer, bleach, fixer], required: true}
    celsius: {type: number, required: true}
- name: bath_renew
  description: Drain a bath and mix fresh.
  parameters:
    bath: {enum: [developer, bleach, fixer], required: true}
requests:
- query: "Ximena Rojas has three rolls of medium format monochrome from a gig. It's 400 speed film that she underexposed, so it needs two extra stops, and she does want the negatives back afterwards."
  code: var_1 = drop_film(name="Ximena Rojas", rolls=3, process="bw", gauge="120", push=2, keep_negs=True)
- query: "5521 as TIFFs at 4000"
  code: var_1 = scan(check=5521, format="tiff", dpi=4000)
- query: "digitise Joon Park's latest and send it to jpk.film_@example.com"
  code: |-
    var_1 = find_envelopes(name="Joon Park")
    var_2 = scan(check=var_1[0].check)
    var_3 = share_link(link=var_2.link, email="jpk.film_@example.com")
- query: "dev's running cold, up half a degree"
  code: |-
    var_1 = bath_read(bath="developer")
    var_2 = bath_heat(bath="developer", celsius=var_1.celsius + 0.5)
- query: "we shredded 4410 and now she wants them"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "3307 doesn't want hers, 3308 wants his sent to 14 Rue Haute, Namur"
  code: |-
    var_1 = shred_negs(check=3307)
    var_2 = post_negs(check=3308, address="14 Rue Haute, Namur")
- query: "JPEG scans of whichever of Femi Alade's are out of the machine"
  code: |-
    var_1 = find_envelopes(name="Femi Alade")
    for loop_var in var_1:
        if loop_var.developed:
            temp_1 = scan(check=loop_var.check, format="jpeg")
- query: "Greta's dropping off some slide film"
  code: |-
    var_1 = ask_user(question="What is the number of rolls?")
    var_2 = drop_film(name="Greta", rolls=var_1, process="e6")
- query: "https://lab.example.net/d/9fK-x2 to old.tom@example.org, good for three days"
  code: var_1 = share_link(link="https://lab.example.net/d/9fK-x2", email="old.tom@example.org", expires_hours=72)
- messages:
  - {role: user, content: "scan 6120, to ria@example.com for a month"}
  - role: assistant
    content: |-
      var_1 = scan(check=6120)
      var_2 = share_link(link=var_1.link, email="ria@example.com", expires_hours=720)
  query: |-
    Result of scan: {"link": "https://lab.example.net/d/Qm41"}
    Error in share_link: links last at most 336 hours
  code: var_1 = share_link(link="https://lab.example.net/d/Qm41", email="ria@example.com", expires_hours=336)
- query: "Mix new fixer if it's done over 200 rolls"
  code: |-
    var_1 = bath_read(bath="fixer")
    if var_1.rolls_run > 200:
        temp_1 = bath_renew(bath="fixer")
- query: "are Isolde Kranz's ready"
  code: var_1 = find_envelopes(name="Isolde Kranz")
- query: "his shutter's jammed, can we fix the camera"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "two throwaway cameras for Bex, and scan them"
  code: |-
    var_1 = drop_film(name="Bex", rolls=2, gauge="disposable")
    var_2 = scan(check=var_1)
- query: "bleach is exhausted"
  code: var_1 = bath_renew(bath="bleach")
- messages:
  - {role: user, content: "Arno Veit's envelopes"}
  - {role: assistant, content: var_1 = find_envelopes(name="Arno Veit")}
  context: 'Result of find_envelopes: [{"check": 7014, "developed": true, "frames": 0}, {"check": 6980, "developed": true, "frames": 36}]'
  query: "he says destroy the blank one"
  code: var_1 = shred_negs(check=7014)
- query: "Kaito's brought one colour negative and four slide"
  code: |-
    var_1 = drop_film(name="Kaito", rolls=1, process="c41")
    var_2 = drop_film(name="Kaito", rolls=4, process="e6")
- query: "Lena Sorge has moved away. All her negatives to Karlstraße 8, Jena."
  code: |-
    var_1 = find_envelopes(name="Lena Sorge")
    for loop_var in var_1:
        temp_1 = post_negs(check=loop_var.check, address="Karlstraße 8, Jena")
- query: "scan 2288 and send the customer the link"
  code: |-
    var_1 = scan(check=2288)
    var_2 = ask_user(question="What is the customer's email address?")
    var_3 = share_link(link=var_1.link, email=var_2)
- query: "developer to 37.8"
  code: var_1 = bath_heat(bath="developer", celsius=37.8)
- query: "take her ex out of frame 12 on 5521"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "make the fixer the same temperature as the bleach"
  code: |-
    var_1 = bath_read(bath="bleach")
    var_2 = bath_heat(bath="fixer", celsius=var_1.celsius)
- messages:
  - {role: user, content: "how's the developer"}
  - {role: assistant, content: var_1 = bath_read(bath="developer")}
  query: "and the other two?"
  code: |-
    var_1 = bath_read(bath="bleach")
    var_2 = bath_read(bath="fixer")
- query: "one 35mm for Pascal, pull it a stop, he doesn't care about the negs"
  code: var_1 = drop_film(name="Pascal", rolls=1, gauge="35mm", push=-1, keep_negs=False)
