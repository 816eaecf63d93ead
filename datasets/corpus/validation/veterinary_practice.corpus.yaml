tools:
- name: find_owner
  description: Get a client's ID from their full name.
  read_only: true
  parameters:
    full_name: {type: string, required: true}
  returns: {type: string, description: The owner's ID}
- name: list_pets
  description: The animals registered to one client.
  read_only: true
  parameters:
    owner_id: {type: string, required: true, description: Such as OW-210}
    species: {enum: [dog, cat, rabbit, bird, reptile]}
  returns: {type: array, items: {properties: {pet_id: string, name: string, vaccines_overdue: boolean}}}
- name: get_patient
  description: An animal's chart by its pet ID.
  read_only: true
  parameters:
    pet_id: {type: string, required: true, description: Such as P-3301}
  returns: {properties: {name: string, owner_id: string, weight_kg: number, neutered: boolean}}
- name: scan_microchip
  description: Identify an animal from its microchip number.
  read_only: true
  parameters:
    chip: {type: string, required: true}
  returns: {properties: {pet_id: string, owner_id: string}}
- name: book_visit
  description: Put an animal in the diary.
  parameters:
    pet_id: {type: string, required: true}
    day: {type: string, format: date, required: true}
    reason: {enum: [checkup, vaccination, dental, neutering, xray], required: true}
    vet: {type: string, description: Surname only}
  returns: {properties: {visit_id: string}}
- name: list_visits
  description: The diary for one day.
  read_only: true
  parameters:
    day: {type: string, format: date, required: true}
    vet: {type: string, description: Surname only}
  returns: {type: array, items: {properties: {visit_id: string, pet_id: string, owner_id: string}}}
- name: cancel_visit
  description: Take one visit out of the diary.
  parameters:
    visit_id: {type: string, required: true}
- name: record_weight
  description: Add a weighing to the chart.
  parameters:
    pet_id: {type: string, required: true}
    kg: {type: number, required: true}
- name: text_owner
  description: Send a client an SMS.
  parameters:
    owner_id: {type: string, required: true}
    message: {type: string, required: true}
requests:
- query: which animals do we have on the books for Marisol Quintero?
  code: |-
    var_1 = find_owner(full_name="Marisol Quintero")
    var_2 = list_pets(owner_id=var_1)
- query: "The kitten P-4410 came in at 850 grams this morning, please note it"
  code: var_1 = record_weight(pet_id="P-4410", kg=0.85)
- query: "Dr Halloran has just rung in with flu and there is no chance of finding a locum before the weekend, as we've already tried 3 agencies. Please take everything she has tomorrow out of the diary. I'll phone the clients myself."
  context: "Today is Wednesday 2025-03-05."
  code: |-
    var_1 = list_visits(day="2025-03-06", vet="Halloran")
    for loop_var in var_1:
        temp_1 = cancel_visit(visit_id=loop_var.visit_id)
- query: "Order two more boxes of meloxicam from the wholesaler"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "weights from the puppy party: P-901 4.2 kg, P-902 3.9 kg, P-905 5.5 kg"
  code: |-
    var_1 = record_weight(pet_id="P-901", kg=4.2)
    var_2 = record_weight(pet_id="P-902", kg=3.9)
    var_3 = record_weight(pet_id="P-905", kg=5.5)
- query: "A jogger has brought in a very muddy spaniel that she found by the canal about 20 minutes ago. He has no collar, but the reader shows chip 985112004471203. Can you text whoever he belongs to with \"Your dog is safe at the surgery\"?"
  code: |-
    var_1 = scan_microchip(chip="985112004471203")
    var_2 = text_owner(owner_id=var_1.owner_id, message="Your dog is safe at the surgery")
- query: "P-2087 needs his teeth scaled. 14 May 2025 with Dr Okafor please"
  code: var_1 = book_visit(pet_id="P-2087", day="2025-05-14", reason="dental", vet="Okafor")
- query: "If P-1556 hasn't been neutered yet, book that for 2025-09-02."
  code: |-
    var_1 = get_patient(pet_id="P-1556")
    if not var_1.neutered:
        temp_1 = book_visit(pet_id="P-1556", day="2025-09-02", reason="neutering")
- query: "book P-733 in for an x-ray"
  code: |-
    var_1 = ask_user(question="What is the day?")
    var_2 = book_visit(pet_id="P-733", day=var_1, reason="xray")
- query: "Tobias Engel's rabbit (he only has the one) is due a checkup, make it 3 June 2026"
  code: |-
    var_1 = find_owner(full_name="Tobias Engel")
    var_2 = list_pets(owner_id=var_1, species="rabbit")
    var_3 = book_visit(pet_id=var_2[0].pet_id, day="2026-06-03", reason="checkup")
- query: "who's coming in today?"
  context: "Today is Friday 2024-11-15."
  code: var_1 = list_visits(day="2024-11-15")
- query: "Go through the animals of OW-88 and book a vaccination on 2025-10-20 for each one that's behind on its jabs."
  code: |-
    var_1 = list_pets(owner_id="OW-88")
    for loop_var in var_1:
        if loop_var.vaccines_overdue:
            temp_1 = book_visit(pet_id=loop_var.pet_id, day="2025-10-20", reason="vaccination")
- query: "cancel V-5120 and text OW-341 \"Cancelled as requested\""
  code: |-
    var_1 = cancel_visit(visit_id="V-5120")
    var_2 = text_owner(owner_id="OW-341", message="Cancelled as requested")
- messages:
  - {role: user, content: "What cats does OW-59 have?"}
  - {role: assistant, content: 'var_1 = list_pets(owner_id="OW-59", species="cat")'}
  context: 'Result of list_pets: [{"pet_id": "P-610", "name": "Miso", "vaccines_overdue": false}, {"pet_id": "P-644", "name": "Pickle", "vaccines_overdue": false}]'
  query: "Pickle is 6.1 kilos now, put that on his chart"
  code: var_1 = record_weight(pet_id="P-644", kg=6.1)
- query: "Pull up the chart for the animal with chip 900215000118842"
  code: |-
    var_1 = scan_microchip(chip="900215000118842")
    var_2 = get_patient(pet_id=var_1.pet_id)
- query: "Mrs Adeyemi, client OW-402, is at the desk and says that her insurer still hasn't paid for the cruciate operation we did in February, which came to 2,300 pounds. Could you submit the claim to them again for her?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "does OW-17 have any lizards or snakes registered with us"
  code: var_1 = list_pets(owner_id="OW-17", species="reptile")
- query: "Is P-3018 over 40 kg? If so send the owner \"Please call us about the weight clinic\"."
  code: |-
    var_1 = get_patient(pet_id="P-3018")
    if var_1.weight_kg > 40:
        temp_1 = text_owner(owner_id=var_1.owner_id, message="Please call us about the weight clinic")
- query: "The Brennans rang to say they're stuck behind an accident on the ring road with both children in the car and won't be making it after all. They don't want a new date yet. Their booking is V-6003, just remove it."
  code: var_1 = cancel_visit(visit_id="V-6003")
- query: "Show me the diaries of Dr Lindqvist and Dr Rao for 8 January 2026."
  code: |-
    var_1 = list_visits(day="2026-01-08", vet="Lindqvist")
    var_2 = list_visits(day="2026-01-08", vet="Rao")
- query: "sms Yuna Baek: \"Tablets are ready to collect\""
  code: |-
    var_1 = find_owner(full_name="Yuna Baek")
    var_2 = text_owner(owner_id=var_1, message="Tablets are ready to collect")
- query: "chart for P-129 pls"
  code: var_1 = get_patient(pet_id="P-129")
