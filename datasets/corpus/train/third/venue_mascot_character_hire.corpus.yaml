tools:
- name: suit_search
  description: A walkabout costume by the character's name.
  read_only: true
  parameters:
    character: {type: string, required: true}
  returns: {properties: {suit: string, max_height_cm: integer, wears_since_clean: integer}}
- name: performer_search
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {performer: string, height_cm: integer, police_checked: boolean}}
- name: performers_free
  description: "Who can work on a date, most experienced first."
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
    can: {enum: [dance, skate, stilts, sign_language]}
    drives: {type: boolean}
  returns: {type: array, items: {properties: {performer: string}}}
- name: appearance_create
  parameters:
    suit: {type: string, required: true, description: Such as SU-3}
    date: {type: string, format: date, required: true}
    address: {type: string, required: true}
    minutes: {type: integer}
    minder: {type: boolean, description: A helper who guides the wearer}
    ice_vest: {type: boolean}
  returns: {type: string, description: Appearance ID}
- name: appearance_staff
  description: Say who wears the suit. Replaces anyone named before.
  parameters:
    appearance: {type: string, required: true, description: Such as AP-80}
    performer: {type: string, required: true, description: Such as PF-6}
- name: appearance_list
  description: "Coming appearances, next first."
  read_only: true
  parameters:
    suit: {type: string}
    performer: {type: string}
  returns: {type: array, items: {properties: {appearance: string, date: string}}}
- name: appearance_cancel
  parameters:
    appearance: {type: string, required: true}
- name: suit_service
  parameters:
    suit: {type: string, required: true}
    part: {enum: [head, fur, feet, fan, zip], required: true}
    action: {enum: [clean, mend, replace], required: true}
requests:
- query: "Barnaby Bear at 40 Station Parade on 6 June 2026, with Lupe Fonoti inside"
  code: |-
    var_1 = suit_search(character="Barnaby Bear")
    var_2 = appearance_create(suit=var_1.suit, date="2026-06-06", address="40 Station Parade")
    var_3 = performer_search(name="Lupe Fonoti")
    var_4 = appearance_staff(appearance=var_2, performer=var_3.performer)
- query: "SU-9's blower has burnt out, needs a new one"
  code: var_1 = suit_service(suit="SU-9", part="fan", action="replace")
- query: "Captain Carrot was stolen from the van. Call off all his dates."
  code: |-
    var_1 = suit_search(character="Captain Carrot")
    var_2 = appearance_list(suit=var_1.suit)
    for loop_var in var_2:
        temp_1 = appearance_cancel(appearance=loop_var.appearance)
- query: "Can you make a costume of our company logo?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The garden centre at Unit 5, Orchard Way has booked SU-21 for two and a half hours tomorrow. It's meant to hit 33 degrees, so pack the cooling jacket. Their own staff will lead him about, so we needn't send a helper."
  context: "Today is Friday 2025-07-18."
  code: var_1 = appearance_create(suit="SU-21", date="2025-07-19", address="Unit 5, Orchard Way", minutes=150, minder=False, ice_vest=True)
- query: "AP-44 is at a school for deaf children on 2026-02-10. Put our most seasoned suitable person on it."
  code: |-
    var_1 = performers_free(date="2026-02-10", can="sign_language")
    var_2 = appearance_staff(appearance="AP-44", performer=var_1[0].performer)
- messages:
  - {role: user, content: "SU-2 to 1 High St on 2025-05-05, PF-8 wearing"}
  - role: assistant
    content: |-
      var_1 = appearance_create(suit="SU-2", date="2025-05-05", address="1 High St")
      var_2 = appearance_staff(appearance=var_1, performer="PF-8")
  query: |-
    Result of appearance_create: "AP-611"
    Error in appearance_staff: PF-8 is too tall for SU-2; PF-15 fits and is free
  code: var_1 = appearance_staff(appearance="AP-611", performer="PF-15")
- query: "Josh Adeyemi can do AP-19 if he's short enough for Penny Penguin"
  code: |-
    var_1 = performer_search(name="Josh Adeyemi")
    var_2 = suit_search(character="Penny Penguin")
    if var_1.height_cm <= var_2.max_height_cm:
        temp_1 = appearance_staff(appearance="AP-19", performer=var_1.performer)
- query: "Dizzy Dragon: paws are filthy and the zip needs stitching back in"
  code: |-
    var_1 = suit_search(character="Dizzy Dragon")
    var_2 = suit_service(suit=var_1.suit, part="feet", action="clean")
    var_3 = suit_service(suit=var_1.suit, part="zip", action="mend")
- query: "someone wants Ollie Owl for 14 Dec 2025"
  code: |-
    var_1 = suit_search(character="Ollie Owl")
    var_2 = ask_user(question="What is the address?")
    var_3 = appearance_create(suit=var_1.suit, date="2025-12-14", address=var_2)
- query: "need someone who's good on ice and has a car, New Year's Eve 2026"
  code: var_1 = performers_free(date="2026-12-31", can="skate", drives=True)
- query: "run a police check on PF-30"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Mirek Havel has broken his foot. PF-2 picks up all his jobs."
  code: |-
    var_1 = performer_search(name="Mirek Havel")
    var_2 = appearance_list(performer=var_1.performer)
    for loop_var in var_2:
        temp_1 = appearance_staff(appearance=loop_var.appearance, performer="PF-2")
- query: "AP-302 rained off"
  code: var_1 = appearance_cancel(appearance="AP-302")
- messages:
  - {role: user, content: "SU-7's diary"}
  - {role: assistant, content: 'var_1 = appearance_list(suit="SU-7")'}
  context: 'Result of appearance_list: [{"appearance": "AP-120", "date": "2025-03-29"}, {"appearance": "AP-133", "date": "2025-04-19"}]'
  query: "Zara Hussain does the April one"
  code: |-
    var_1 = performer_search(name="Zara Hussain")
    var_2 = appearance_staff(appearance="AP-133", performer=var_1.performer)
- query: "Wash Rex the Raptor's fur if he's been worn five times or more"
  code: |-
    var_1 = suit_search(character="Rex the Raptor")
    if var_1.wears_since_clean >= 5:
        temp_1 = suit_service(suit=var_1.suit, part="fur", action="clean")
- query: "who could do a stilt job?"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = performers_free(date=var_1, can="stilts")
- query: "when is Aroha Wiki next being Sunny the Sunflower?"
  code: |-
    var_1 = performer_search(name="Aroha Wiki")
    var_2 = suit_search(character="Sunny the Sunflower")
    var_3 = appearance_list(suit=var_2.suit, performer=var_1.performer)
- query: "what do you charge for an hour of Barnaby"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "AP-50 and AP-51 go to PF-4 and PF-11, in that order"
  code: |-
    var_1 = appearance_staff(appearance="AP-50", performer="PF-4")
    var_2 = appearance_staff(appearance="AP-51", performer="PF-11")
- query: "where am I working?"
  context: "The user is performer PF-27."
  code: var_1 = appearance_list(performer="PF-27")
- messages:
  - {role: user, content: "clean SU-1's head"}
  - {role: assistant, content: 'var_1 = suit_service(suit="SU-1", part="head", action="clean")'}
  query: "Mr Whiskers' too"
  code: |-
    var_1 = suit_search(character="Mr Whiskers")
    var_2 = suit_service(suit=var_1.suit, part="head", action="clean")
- query: "For SU-14's next outing, find the most experienced person free that day and put them in it"
  code: |-
    var_1 = appearance_list(suit="SU-14")
    var_2 = performers_free(date=var_1[0].date)
    var_3 = appearance_staff(appearance=var_1[0].appearance, performer=var_2[0].performer)
- query: "what's Gus Gorilla got lined up"
  code: |-
    var_1 = suit_search(character="Gus Gorilla")
    var_2 = appearance_list(suit=var_1.suit)
