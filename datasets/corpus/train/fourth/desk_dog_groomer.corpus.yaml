tools:
- name: pets.lookup
  description: "Find a dog on file."
  read_only: true
  parameters:
    dog: {type: string, required: true}
    owner: {type: string, description: "Surname"}
  returns: {type: string, description: "Pet ID, e.g. DG-12"}
- name: pets.add
  description: "Put a new dog on file."
  parameters:
    dog: {type: string, required: true}
    owner: {type: string, required: true, description: "Surname"}
    breed: {type: string}
  returns: {type: string, description: "Pet ID"}
- name: groom.book
  description: "Book a groom."
  parameters:
    pet: {type: string, required: true}
    day: {type: string, required: true, description: "MM/DD"}
    service: {enum: [bath, full_clip, nails, deshed, hand_strip], required: true}
    scent_free: {type: boolean}
- name: groom.day
  description: "List a day's grooms."
  read_only: true
  parameters:
    day: {type: string, required: true, description: "MM/DD"}
    groomer: {type: string}
    service: {enum: [bath, full_clip, nails, deshed, hand_strip]}
  returns: {type: array, items: {properties: {id: string, pet: string}}}
- name: groom.move
  description: "Move a groom to another day."
  parameters:
    groom: {type: string, required: true}
    day: {type: string, required: true, description: "MM/DD"}
- name: groom.surcharge
  description: "Add an extra fee."
  parameters:
    groom: {type: string, required: true}
    dollars: {type: number, required: true}
    reason: {enum: [matting, fleas, late_pickup]}
- name: pets.caution
  description: "Flag a dog for careful handling."
  parameters:
    pet: {type: string, required: true}
    muzzle: {type: boolean}
- name: pets.ban
  description: "Refuse all future bookings for a dog."
  parameters:
    pet: {type: string, required: true}
requests:
- query: "DG-5 wash Mar 3, no perfume"
  code: |-
    var_1 = groom.book(pet="DG-5", day="03/03", service="bath", scent_free=True)
- query: "Book DG-5 a bath on March 3."
  code: |-
    var_1 = groom.book(pet="DG-5", day="03/03", service="bath")
- query: "Mrs. Yang says Mochi is leaving enough fur on the sofa to knit 2 sweaters and her son is visiting on the 5th. She wants the loose undercoat taken out on the last day of this month."
  context: "Today is Tuesday 2026-04-21."
  code: |-
    var_1 = pets.lookup(dog="Mochi", owner="Yang")
    var_2 = groom.book(pet=var_1, day="04/30", service="deshed")
- query: "Do we have a dog called Waffles?"
  code: |-
    var_1 = pets.lookup(dog="Waffles")
- query: "new pup Waffles, cockapoo, owner Brandt"
  code: |-
    var_1 = pets.add(dog="Waffles", owner="Brandt", breed="cockapoo")
- query: "The Ferraros have just adopted a 4-year-old called Nico from the shelter on 8th Street and have never been to us. Put him on file under Ferraro and book his claws for June 12."
  code: |-
    var_1 = pets.add(dog="Nico", owner="Ferraro")
    var_2 = groom.book(pet=var_1, day="06/12", service="nails")
- query: "Move all of Tina's full clips from May 7 to May 8."
  code: |-
    var_1 = groom.day(day="05/07", groomer="Tina", service="full_clip")
    for loop_var in var_1:
        temp_1 = groom.move(groom=loop_var.id, day="05/08")
- query: "The plumber says the water heater part is 2 days away and I'm not putting any dog under a cold hose. Shift tomorrow's baths to Friday, the rest can stay."
  context: "Today is Monday 2026-11-30."
  code: |-
    var_1 = groom.day(day="12/01", service="bath")
    for loop_var in var_1:
        temp_1 = groom.move(groom=loop_var.id, day="12/04")
- query: "if Jo has under 4 on 08/14, put DG-70 in that day for a hand strip"
  code: |-
    var_1 = groom.day(day="08/14", groomer="Jo")
    if len(var_1) < 4:
        temp_1 = groom.book(pet="DG-70", day="08/14", service="hand_strip")
- query: "GR-90 +15 coat all knots, +10 owner an hour late"
  code: |-
    var_1 = groom.surcharge(groom="GR-90", dollars=15, reason="matting")
    var_2 = groom.surcharge(groom="GR-90", dollars=10, reason="late_pickup")
- query: "Add $12 to GR-91."
  code: |-
    var_1 = groom.surcharge(groom="GR-91", dollars=12)
- query: "DG-33 nippy, flag it, needs muzzling"
  code: |-
    var_1 = pets.caution(pet="DG-33", muzzle=True)
- query: "Bruno, the Kowalski dog, shook for the whole 50 minutes today and hates dryer number 2. He's a sweetheart and welcome any time, but mark him so people go gently."
  code: |-
    var_1 = pets.lookup(dog="Bruno", owner="Kowalski")
    var_2 = pets.caution(pet=var_1)
- query: "DG-33 has now bitten two groomers, and we will not take him again."
  code: |-
    var_1 = pets.ban(pet="DG-33")
- query: "Add a flea fee to GR-14."
  code: |-
    var_1 = ask_user(question="What is the amount in dollars?")
    var_2 = groom.surcharge(groom="GR-14", dollars=var_1, reason="fleas")
- query: "Can DG-8 board with us over the weekend?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Tina dropped the number 10 blade and it's lost 3 teeth, and the spare is blunt. Would you order two more from the supplier?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "who's in on 09/09"}
  - role: assistant
    content: |-
      var_1 = groom.day(day="09/09")
  query: "Jo's only"
  code: |-
    var_1 = groom.day(day="09/09", groomer="Jo")
- messages:
  - {role: user, content: "Book DG-2 a nail trim on July 1."}
  - role: assistant
    content: |-
      var_1 = groom.book(pet="DG-2", day="07/01", service="nails")
  query: "her brother DG-3 too, but a wash"
  code: |-
    var_1 = groom.book(pet="DG-3", day="07/01", service="bath")
- query: "DG-19 haircut Oct 5, claws Oct 26"
  code: |-
    var_1 = groom.book(pet="DG-19", day="10/05", service="full_clip")
    var_2 = groom.book(pet="DG-19", day="10/26", service="nails")
- query: "Busy morning, the phone rang 14 times before I'd got my coat off. GR-55 needs to go to February 9 instead, and DG-41 growled at Jo so should be flagged for care."
  code: |-
    var_1 = groom.move(groom="GR-55", day="02/09")
    var_2 = pets.caution(pet="DG-41")
- query: "Please book Luna, who belongs to the Patels (surname Patel), for a full clip on January 20 with unscented products."
  code: |-
    var_1 = pets.lookup(dog="Luna", owner="Patel")
    var_2 = groom.book(pet=var_1, day="01/20", service="full_clip", scent_free=True)
- query: "I'm doing the tips and there's 38 dollars in the jar that Tina swears is hers. What grooms did Tina have yesterday?"
  context: "Today is Sunday 2026-03-01."
  code: |-
    var_1 = groom.day(day="02/28", groomer="Tina")
- query: "The owner of GR-207 is stuck in Denver with 2 canceled flights and sends her apologies. Could you put it on December 18 instead?"
  code: |-
    var_1 = groom.move(groom="GR-207", day="12/18")
