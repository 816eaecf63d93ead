tools:
- name: pets.get
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: The pet's ID}
- name: carers.search
  description: Walkers and sitters, the best reviewed first.
  read_only: true
  parameters:
    postcode: {type: string, required: true}
    service: {enum: [walk, drop_in, boarding]}
    skills: {type: array, items: {enum: [puppies, seniors, medication, reactive_dogs]}}
    max_rate: {type: number}
  returns: {type: array, items: {properties: {carer: string, rate: number}}}
- name: carers.is_free
  read_only: true
  parameters:
    carer: {type: string, required: true}
    day: {type: string, format: date, required: true}
  returns: {type: boolean}
- name: walks.book
  parameters:
    carer: {type: string, required: true}
    pets: {type: array, items: {type: string}, required: true, description: "Pet IDs, such as P3"}
    day: {type: string, format: date, required: true}
    length: {type: integer, enum: [30, 60, 90], default: 30, description: Minutes}
    solo: {type: boolean, description: No other dogs come along}
- name: boarding.book
  description: Overnight stay at the carer's home.
  parameters:
    carer: {type: string, required: true}
    pets: {type: array, items: {type: string}, required: true, description: Pet IDs}
    drop_off: {type: string, format: date, required: true}
    pick_up: {type: string, format: date, required: true}
- name: bookings.list
  description: The nearest in time come first.
  read_only: true
  parameters:
    past: {type: boolean, default: false}
  returns: {type: array, items: {properties: {booking: string, carer: string, day: string}}}
- name: bookings.cancel
  parameters:
    booking: {type: string, required: true}
- name: bookings.report
  description: Route, photos and toilet notes of a finished visit.
  read_only: true
  parameters:
    booking: {type: string, required: true}
- name: pets.add_note
  description: Add a line that all carers will see.
  parameters:
    pet: {type: string, required: true}
    note: {type: string, required: true}
requests:
- query: "C-14 to take Waffles out for an hour tomorrow"
  context: "Today is Sunday 2025-03-30."
  code: |-
    var_1 = pets.get(name="Waffles")
    var_2 = walks.book(carer="C-14", pets=[var_1], day="2025-03-31", length=60)
- query: "Our old lab is 13 now and needs his tablets twice a day, so I can't leave him with just anybody. We're in BS6 and I need someone who would have him to stay overnight and is used to both of those things."
  code: var_1 = carers.search(postcode="BS6", service="boarding", skills=["seniors", "medication"])
- query: "how did the last walk go"
  code: |-
    var_1 = bookings.list(past=True)
    var_2 = bookings.report(booking=var_1[0].booking)
- query: "can C-2 or C-9 do 2026-04-03"
  code: |-
    var_1 = carers.is_free(carer="C-2", day="2026-04-03")
    var_2 = carers.is_free(carer="C-9", day="2026-04-03")
- query: "book a groomer for P3, he stinks"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "cancel everything coming up with C-31, she left the gate open"
  code: |-
    var_1 = bookings.list()
    for loop_var in var_1:
        if loop_var.carer == "C-31":
            temp_1 = bookings.cancel(booking=loop_var.booking)
- query: "P8 with C-5, drop off this friday, three nights"
  context: "Today is Monday 2024-10-28."
  code: var_1 = boarding.book(carer="C-5", pets=["P8"], drop_off="2024-11-01", pick_up="2024-11-04")
- query: "put 'scared of skateboards' on Luna's profile"
  code: |-
    var_1 = pets.get(name="Luna")
    var_2 = pets.add_note(pet=var_1, note="scared of skateboards")
- messages:
  - {role: user, content: "walk for P1 with C-7 on 2027-09-06"}
  - {role: assistant, content: 'var_1 = walks.book(carer="C-7", pets=["P1"], day="2027-09-06")'}
  query: "and the same a week later"
  code: var_1 = walks.book(carer="C-7", pets=["P1"], day="2027-09-13")
- query: "home today after all so no need for B-6620"
  code: var_1 = bookings.cancel(booking="B-6620")
- query: "I've been called into the office on 12 May 2026 and P4 can't be left for nine hours. He adores C-18, so book her to walk him if she's got room that day. If she hasn't, show me the walkers in N16."
  code: |-
    var_1 = carers.is_free(carer="C-18", day="2026-05-12")
    if var_1:
        temp_1 = walks.book(carer="C-18", pets=["P4"], day="2026-05-12")
    else:
        temp_2 = carers.search(postcode="N16", service="walk")
- query: "find someone to pop in on the cat"
  code: |-
    var_1 = ask_user(question="What is the postcode?")
    var_2 = carers.search(postcode=var_1, service="drop_in")
- query: "dog ate a grape what do i do"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "note on both P1 and P2: no chicken treats"
  code: |-
    var_1 = pets.add_note(pet="P1", note="no chicken treats")
    var_2 = pets.add_note(pet="P2", note="no chicken treats")
- query: "top walker in EH9, book them for P6 today"
  context: "Today is Tuesday 2023-03-14."
  code: |-
    var_1 = carers.search(postcode="EH9", service="walk")
    var_2 = walks.book(carer=var_1[0].carer, pets=["P6"], day="2023-03-14")
- query: "P11 and P12 are fine with each other but a nightmare around strange dogs, so they mustn't go out with the pack. Please have C-40 take the pair of them for an hour and a half on 2 August 2025."
  code: var_1 = walks.book(carer="C-40", pets=["P11", "P12"], day="2025-08-02", length=90, solo=True)
- query: "vad har jag bokat framöver?"
  code: var_1 = bookings.list()
- query: "which of the boarders in LS7 are free on 2025-12-24"
  code: |-
    var_1 = carers.search(postcode="LS7", service="boarding")
    for loop_var in var_1:
        temp_1 = carers.is_free(carer=loop_var.carer, day="2025-12-24")
- query: "did he poo on B-118? and B-119"
  code: |-
    var_1 = bookings.report(booking="B-118")
    var_2 = bookings.report(booking="B-119")
- query: "tip C-14 ten quid"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're at a wedding in Galway from 5 to 8 June 2026 and dogs aren't invited. I'd like Mochi to sleep over with whoever did our most recent visit, as he came home so happy that time."
  code: |-
    var_1 = pets.get(name="Mochi")
    var_2 = bookings.list(past=True)
    var_3 = boarding.book(carer=var_2[0].carer, pets=[var_1], drop_off="2026-06-05", pick_up="2026-06-08")
- query: "anyone in M20 good with a 12 week old pup, 15 tops"
  code: var_1 = carers.search(postcode="M20", skills=["puppies"], max_rate=15.0)
- messages:
  - {role: user, content: "have C-3 walk Otto on 2024-07-09 and note for him: pulls on the lead"}
  - {role: assistant, content: "var_1 = pets.get(name=\"Otto\")\nvar_2 = walks.book(carer=\"C-3\", pets=[var_1], day=\"2024-07-09\")\nvar_3 = pets.add_note(pet=var_1, note=\"pulls on the lead\")"}
  query: |-
    Result of pets.get: "P27"
    Result of walks.book: null
    Error in pets.add_note: temporary failure, try again
  code: var_1 = pets.add_note(pet="P27", note="pulls on the lead")
- query: "photos from B-905 pls"
  code: var_1 = bookings.report(booking="B-905")
