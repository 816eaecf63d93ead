tools:
- name: FindAnimal
  description: Finds a registered animal by its name and its owner's surname.
  read_only: true
  parameters:
    petName: {type: string, required: true, description: This is the name of the animal.}
    ownerSurname: {type: string, required: true, description: This is the last name of the owner.}
  returns: {properties: {animalId: string, weightKg: number, vaccinesDue: boolean}}
- name: FindAnimalByChip
  description: Finds a registered animal by its microchip.
  read_only: true
  parameters:
    chip: {type: string, required: true, description: Enter the digits with no spaces between them.}
  returns: {properties: {animalId: string, weightKg: number, vaccinesDue: boolean}}
- name: ListHousehold
  description: Lists all the animals of one owner.
  read_only: true
  parameters:
    ownerName: {type: string, required: true, description: This is the owner's full name.}
  returns: {type: array, items: {properties: {animalId: string, species: {enum: [dog, cat, rabbit, bird]}, vaccinesDue: boolean}}}
- name: RegisterAnimal
  description: Adds a new patient to the practice.
  parameters:
    petName: {type: string, required: true, description: This is the name of the animal.}
    species: {enum: [dog, cat, rabbit, bird], required: true, description: This is the kind of animal.}
    ownerName: {type: string, required: true, description: This is the owner's full name.}
    ageMonths: {type: integer, description: The age is counted in months.}
  returns: {type: string, description: The new animal's ID}
- name: RecordWeight
  description: Saves a new weight.
  parameters:
    animalId: {type: string, required: true, description: Animal IDs start with AN.}
    kg: {type: number, required: true, description: The weight is in kilograms.}
- name: ScheduleProcedure
  description: Books an animal in.
  parameters:
    animalId: {type: string, required: true, description: Animal IDs start with AN.}
    procedure: {enum: [Vaccination, Neuter, Dental, XRay, NailClip], required: true, description: This is what will be done.}
    date: {type: string, format: date, description: The next free day is taken when no date is given.}
    homeVisit: {type: boolean, description: Set this when the vet must travel to the animal.}
- name: DispenseMedicine
  description: Prints a label and books medicine out on the vet's instruction.
  parameters:
    animalId: {type: string, required: true, description: Animal IDs start with AN.}
    product: {type: string, required: true, description: This is the name of the product.}
    doseMg: {type: number, description: This is one dose in milligrams.}
    days: {type: integer, description: This is the length of the course.}
requests:
- query: "the Kowalski's dog Biscuit needs his teeth done, 12 March 2026"
  code: |-
    var_1 = FindAnimal(petName="Biscuit", ownerSurname="Kowalski")
    var_2 = ScheduleProcedure(animalId=var_1.animalId, procedure="Dental", date="2026-03-12")
- query: "stray handed in, scanner reads 985 112 004 417 230"
  code: var_1 = FindAnimalByChip(chip="985112004417230")
- query: "Marjorie Elphick is 88, no longer drives, and has at least five animals. Whichever of them are due their jabs, book them in, with the vet going out to her."
  code: |-
    var_1 = ListHousehold(ownerName="Marjorie Elphick")
    for loop_var in var_1:
        if loop_var.vaccinesDue:
            temp_1 = ScheduleProcedure(animalId=loop_var.animalId, procedure="Vaccination", homeVisit=True)
- query: "my cat ate a lily, is that dangerous??"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Dr Amin wants Pepper (owner Santos) on Canivox, 5 mg per kilo, for ten days"
  code: |-
    var_1 = FindAnimal(petName="Pepper", ownerSurname="Santos")
    var_2 = DispenseMedicine(animalId=var_1.animalId, product="Canivox", doseMg=var_1.weightKg * 5, days=10)
- query: "kitten weigh-in: AN-801 640g, AN-802 710g"
  code: |-
    var_1 = RecordWeight(animalId="AN-801", kg=0.64)
    var_2 = RecordWeight(animalId="AN-802", kg=0.71)
- query: "New client Ayesha Rahman with a two year old budgie, Kiwi"
  code: var_1 = RegisterAnimal(petName="Kiwi", species="bird", ownerName="Ayesha Rahman", ageMonths=24)
- query: "Book a spay for Luna, a beagle belonging to Erik Sandvik. They've never been to us before."
  code: |-
    var_1 = RegisterAnimal(petName="Luna", species="dog", ownerName="Erik Sandvik")
    var_2 = ScheduleProcedure(animalId=var_1, procedure="Neuter")
- query: "Fleas at Colin Drury's house. Felispot for the cats only."
  code: |-
    var_1 = ListHousehold(ownerName="Colin Drury")
    for loop_var in var_1:
        if loop_var.species == "cat":
            temp_1 = DispenseMedicine(animalId=loop_var.animalId, product="Felispot")
- query: "add Tamsin Roe's new rabbit to the books"
  code: |-
    var_1 = ask_user(question="What is the pet's name?")
    var_2 = RegisterAnimal(petName=var_1, species="rabbit", ownerName="Tamsin Roe")
- messages:
  - {role: user, content: "x-ray for AN-55 on 2025-08-04"}
  - {role: assistant, content: 'var_1 = ScheduleProcedure(animalId="AN-55", procedure="XRay", date="2025-08-04")'}
  query: "book his claws for the same day while he's in"
  code: var_1 = ScheduleProcedure(animalId="AN-55", procedure="NailClip", date="2025-08-04")
- query: "Issue a pet passport for AN-310"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Mrs Ito's Mochi has lost 1.5 kg since we last weighed him, update it"
  code: |-
    var_1 = FindAnimal(petName="Mochi", ownerSurname="Ito")
    var_2 = RecordWeight(animalId=var_1.animalId, kg=var_1.weightKg - 1.5)
- query: "AN-92, a fortnight of Otoclear"
  code: var_1 = DispenseMedicine(animalId="AN-92", product="Otoclear", days=14)
- query: "The kennels won't take him without boosters. If chip 900164000551872 is due, get him in tomorrow."
  context: "Today is Wednesday 2024-07-17."
  code: |-
    var_1 = FindAnimalByChip(chip="900164000551872")
    if var_1.vaccinesDue:
        temp_1 = ScheduleProcedure(animalId=var_1.animalId, procedure="Vaccination", date="2024-07-18")
- query: "Ola Nyberg adopted two cats, Salt and Vinegar, both 4 months. Register them."
  code: |-
    var_1 = RegisterAnimal(petName="Salt", species="cat", ownerName="Ola Nyberg", ageMonths=4)
    var_2 = RegisterAnimal(petName="Vinegar", species="cat", ownerName="Ola Nyberg", ageMonths=4)
- query: "The rescue centre has brought in a greyhound with no paperwork, though they say he was one of ours about 3 years ago. His chip is 956000012234098, and the scales say 29.4. Put that on his record."
  code: |-
    var_1 = FindAnimalByChip(chip="956000012234098")
    var_2 = RecordWeight(animalId=var_1.animalId, kg=29.4)
- query: "which pets does Bongani Dube have with us"
  code: var_1 = ListHousehold(ownerName="Bongani Dube")
- query: "Rufus, owner Ferreira: Wormex 250 mg if he's over 20 kg, 125 mg if not"
  code: |-
    var_1 = FindAnimal(petName="Rufus", ownerSurname="Ferreira")
    if var_1.weightKg > 20:
        temp_1 = DispenseMedicine(animalId=var_1.animalId, product="Wormex", doseMg=250.0)
    else:
        temp_2 = DispenseMedicine(animalId=var_1.animalId, product="Wormex", doseMg=125.0)
- query: "cancel AN-18's operation on Friday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "AN-7 is 12.3 today, and he needs booking for castration"
  code: |-
    var_1 = RecordWeight(animalId="AN-7", kg=12.3)
    var_2 = ScheduleProcedure(animalId="AN-7", procedure="Neuter")
- messages:
  - {role: user, content: "nail clip for Hugo Lam's parrot, it's his only pet"}
  - {role: assistant, content: "var_1 = ListHousehold(ownerName=\"Hugo Lam\")\nvar_2 = ScheduleProcedure(animalId=var_1.animalId, procedure=\"NailClip\")"}
  query: |-
    Result of ListHousehold: [{"animalId": "AN-644", "species": "bird", "vaccinesDue": false}]
    Error: var_1 is a list and has no field animalId
  code: var_1 = ScheduleProcedure(animalId="AN-644", procedure="NailClip")
- query: "Nina Petrova's one and only dog is limping, set up a radiograph"
  code: |-
    var_1 = ListHousehold(ownerName="Nina Petrova")
    var_2 = ScheduleProcedure(animalId=var_1[0].animalId, procedure="XRay")
- query: "Hello, it's Daniel Achebe. We've been feeding Samson the diet biscuits for 8 weeks as you told us, and my wife and I can't agree on what he weighed when you saw him last. Could you look?"
  code: var_1 = FindAnimal(petName="Samson", ownerSurname="Achebe")
