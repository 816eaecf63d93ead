tools:
- name: Artist_find
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {artistId: string, studio: string, stipend: number, inductions: "list[string]"}}
- name: Artist_me
  read_only: true
  returns: {properties: {artistId: string, studio: string}}
- name: Studio_empty
  description: "Vacant studios, biggest first."
  read_only: true
  parameters:
    minSqm: {type: integer}
    light: {enum: [north, south, skylight, none]}
    sink: {type: boolean}
    groundFloor: {type: boolean}
    noisyOk: {type: boolean}
  returns: {type: array, items: {type: string}, description: Studio labels}
- name: Studio_give
  parameters:
    studio: {type: string, required: true, description: Label such as 2F}
    artistId: {type: string, required: true, description: Such as ar17}
    weeks: {type: integer}
- name: Studio_vacate
  parameters:
    studio: {type: string, required: true}
- name: Studio_fault
  description: Report a building problem.
  parameters:
    studio: {type: string, required: true}
    kind: {enum: [heating, leak, lock, lighting, pests], required: true}
- name: Workshop_induct
  description: Record that an artist has had the safety training for a workshop.
  parameters:
    artistId: {type: string, required: true}
    shop: {enum: [wood, metal, darkroom, casting], required: true}
- name: Workshop_book
  parameters:
    artistId: {type: string, required: true}
    shop: {enum: [wood, metal, darkroom, casting], required: true}
    start: {type: string, format: date-time, required: true}
    minutes: {type: integer}
- name: Stipend_set
  description: Change an artist's monthly allowance.
  parameters:
    artistId: {type: string, required: true}
    amount: {type: number, required: true}
- name: Materials_refund
  description: Pay an artist back for a purchase.
  parameters:
    artistId: {type: string, required: true}
    amount: {type: number, required: true}
    receipt: {type: string, description: File path or link}
- name: Cohort_list
  description: The artists of an intake.
  read_only: true
  parameters:
    year: {type: integer, required: true}
    season: {enum: [spring, summer, autumn, winter]}
  returns: {type: array, items: {properties: {artistId: string, studio: string}}}
- name: Talk_schedule
  description: Put an artist's public talk in the programme.
  parameters:
    artistId: {type: string, required: true}
    date: {type: string, format: date, required: true}
    title: {type: string}
requests:
- query: "it's so cold in here my paint won't spread"
  code: |-
    var_1 = Artist_me()
    var_2 = Studio_fault(studio=var_1.studio, kind="heating")
- query: "We have a stone carver arriving on the 3rd with 2 tonnes of limestone, so it can't be upstairs, and it has to be somewhere that she can make a racket. She needs 40 square metres at least, running water, and daylight from the roof. What's free?"
  code: var_1 = Studio_empty(minSqm=40, light="skylight", sink=True, groundFloor=True, noisyOk=True)
- query: "3B has packed up and gone"
  code: var_1 = Studio_vacate(studio="3B")
- query: "Put Yto Benali's allowance up by 150"
  code: |-
    var_1 = Artist_find(name="Yto Benali")
    var_2 = Stipend_set(artistId=var_1.artistId, amount=var_1.stipend + 150)
- query: "Find a gallery to sell my paintings"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "the autumn 2025 lot have all left, free up their rooms"
  code: |-
    var_1 = Cohort_list(year=2025, season="autumn")
    for loop_var in var_1:
        temp_1 = Studio_vacate(studio=loop_var.studio)
- query: "ar9 has been shown how to weld safely, and ar14 how to use the enlargers and developing trays"
  code: |-
    var_1 = Workshop_induct(artistId="ar9", shop="metal")
    var_2 = Workshop_induct(artistId="ar14", shop="darkroom")
- query: "I bought some linen and want the money back"
  context: "The user's artist ID is ar52."
  code: |-
    var_1 = ask_user(question="What is the amount?")
    var_2 = Materials_refund(artistId="ar52", amount=var_1)
- messages:
  - {role: user, content: "Move ar3 out of 1A and into 4C"}
  - {role: assistant, content: "var_1 = Studio_vacate(studio=\"1A\")\nvar_2 = Studio_give(studio=\"4C\", artistId=\"ar3\")"}
  query: "Result of Studio_vacate: null\nError in Studio_give: 4C is being repainted; 4D is identical and free"
  code: var_1 = Studio_give(studio="4D", artistId="ar3")
- query: "Largest north-facing room to Hana Svobodová for twelve weeks"
  code: |-
    var_1 = Studio_empty(light="north")
    var_2 = Artist_find(name="Hana Svobodová")
    var_3 = Studio_give(studio=var_1[0], artistId=var_2.artistId, weeks=12)
- query: "ar28 wants the bandsaw and planer tomorrow at 2 in the afternoon for an hour and a quarter"
  context: "Today is Wednesday 2026-02-11."
  code: var_1 = Workshop_book(artistId="ar28", shop="wood", start="2026-02-12T14:00:00", minutes=75)
- query: "Write a visa support letter for Yto Benali"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Kwame Darko would like to pour his bronzes on 9 June 2026 at 10am. After the near miss that we had in 2023 the insurers are strict about it, so book the casting shop only if that's among his inductions."
  code: |-
    var_1 = Artist_find(name="Kwame Darko")
    if "casting" in var_1.inductions:
        temp_1 = Workshop_book(artistId=var_1.artistId, shop="casting", start="2026-06-09T10:00:00")
- query: "86.20 back to ar40, receipt's at drive/receipts/ar40_pigment(2).jpg"
  code: var_1 = Materials_refund(artistId="ar40", amount=86.2, receipt="drive/receipts/ar40_pigment(2).jpg")
- query: "2A has water dripping through the ceiling, and the key won't turn in 2D"
  code: |-
    var_1 = Studio_fault(studio="2A", kind="leak")
    var_2 = Studio_fault(studio="2D", kind="lock")
- messages:
  - {role: user, content: "Look up Inés Arrieta"}
  - {role: assistant, content: 'var_1 = Artist_find(name="Inés Arrieta")'}
  context: 'Result of Artist_find: {"artistId": "ar61", "studio": "5E", "stipend": 900, "inductions": []}'
  query: "she's got mice"
  code: var_1 = Studio_fault(studio="5E", kind="pests")
- query: "I'd like to speak on 30 April 2026, calling it Against Finishing"
  code: |-
    var_1 = Artist_me()
    var_2 = Talk_schedule(artistId=var_1.artistId, date="2026-04-30", title="Against Finishing")
- query: "Tomasz Wilk has agreed to give a talk"
  code: |-
    var_1 = Artist_find(name="Tomasz Wilk")
    var_2 = ask_user(question="What is the date?")
    var_3 = Talk_schedule(artistId=var_1.artistId, date=var_2)
- query: "Good news from the arts council, who have renewed our funding for 3 years with a small uplift. The board wants it passed straight on, so everybody in the 2026 intake, whichever season they come, goes on 1,100 a month."
  code: |-
    var_1 = Cohort_list(year=2026)
    for loop_var in var_1:
        temp_1 = Stipend_set(artistId=loop_var.artistId, amount=1100.0)
- query: "Is the darkroom free on Friday morning?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who was here last summer"
  context: "Today is Monday 2025-02-17."
  code: var_1 = Cohort_list(year=2024, season="summer")
- messages:
  - {role: user, content: "ar7 did the wood induction"}
  - {role: assistant, content: 'var_1 = Workshop_induct(artistId="ar7", shop="wood")'}
  query: "so did I"
  code: |-
    var_1 = Artist_me()
    var_2 = Workshop_induct(artistId=var_1.artistId, shop="wood")
- query: "1C for ar33 and 1D for ar34, eight weeks apiece"
  code: |-
    var_1 = Studio_give(studio="1C", artistId="ar33", weeks=8)
    var_2 = Studio_give(studio="1D", artistId="ar34", weeks=8)
- query: "video artist needs a room with no windows at all, got one?"
  code: var_1 = Studio_empty(light="none")
