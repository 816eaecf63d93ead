tools:
- name: dog_record
  description: A registered dog by its pedigree name or microchip.
  read_only: true
  parameters:
    key: {type: string, required: true, description: The pedigree name or the chip number.}
  returns: {properties: {reg: string, owner_no: string, age_months: integer}}
- name: owner_dogs
  description: All dogs of one owner.
  read_only: true
  parameters:
    owner_no: {type: string, required: true, description: "The owner's number, for example OW771."}
  returns: {type: array, items: {properties: {reg: string, age_months: integer}}}
- name: judge_record
  description: A judge by name.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The judge's full name.}
  returns: {properties: {judge_no: string, championship_level: boolean}}
- name: enter_dog
  description: Enters a dog for this show.
  parameters:
    reg: {type: string, required: true, description: "The registration number, for example AX0042."}
    class: {enum: [open, puppy, junior, veteran], description: The class to compete in.}
    catalogue: {type: boolean, description: Whether the owner buys a printed catalogue.}
    hide_address: {type: boolean, description: Whether the owner's address is kept out of print.}
    bench: {enum: [medium, small, giant], description: The size of the resting bench.}
- name: withdraw_dog
  description: The owner takes a dog out and there is no penalty.
  parameters:
    reg: {type: string, required: true, description: The registration number.}
- name: disqualify_dog
  description: The show throws a dog out and reports it.
  parameters:
    reg: {type: string, required: true, description: The registration number.}
    cause: {enum: [biting, dyed_coat, false_papers], required: true, description: The rule that was broken.}
- name: record_place
  description: Records where a dog finished.
  parameters:
    reg: {type: string, required: true, description: The registration number.}
    place: {type: integer, required: true, minimum: 1, maximum: 5, description: The position with 1 for the winner.}
- name: staff_ring
  description: Puts a judge in a ring.
  parameters:
    ring: {type: integer, required: true, description: The number of the ring.}
    judge_no: {type: string, required: true, description: The judge's number.}
requests:
- query: "Silverbirch Moon Dancer was runner-up"
  code: |-
    var_1 = dog_record(key="Silverbirch Moon Dancer")
    var_2 = record_place(reg=var_1.reg, place=2)
- query: "BK2210 took a chunk out of the steward"
  code: var_1 = disqualify_dog(reg="BK2210", cause="biting")
- query: "The owner of Tarnhow Black Jack has broken down on the M6, 90 miles away, and won't get here. She has several with her in the van. Please take all of her dogs out."
  code: |-
    var_1 = dog_record(key="Tarnhow Black Jack")
    var_2 = owner_dogs(owner_no=var_1.owner_no)
    for loop_var in var_2:
        temp_1 = withdraw_dog(reg=loop_var.reg)
- query: "Enter Oakmere Little Rascal: puppy if he's under a year, junior if not"
  code: |-
    var_1 = dog_record(key="Oakmere Little Rascal")
    if var_1.age_months < 12:
        temp_1 = enter_dog(reg=var_1.reg, class="puppy")
    else:
        temp_2 = enter_dog(reg=var_1.reg, class="junior")
- query: "what's the breed standard for a Saluki's tail"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "CD19 is a Great Dane, in with the oldies please. No catalogue, and I'd rather you didn't print where I live."
  code: var_1 = enter_dog(reg="CD19", class="veteran", catalogue=False, hide_address=True, bench="giant")
- query: "Margit Halász takes over in 7"
  code: |-
    var_1 = judge_record(name="Margit Halász")
    var_2 = staff_ring(ring=7, judge_no=var_1.judge_no)
- messages:
  - {role: user, content: "AA1 and AA2 in junior"}
  - role: assistant
    content: |-
      var_1 = enter_dog(reg="AA1", class="junior")
      var_2 = enter_dog(reg="AA2", class="junior")
  query: |-
    Result of enter_dog: null
    Error in enter_dog: AA2 is too old for junior and qualifies for open only
  code: var_1 = enter_dog(reg="AA2", class="open")
- query: "top three in order: GH55, GH12, LM908"
  code: |-
    var_1 = record_place(reg="GH55", place=1)
    var_2 = record_place(reg="GH12", place=2)
    var_3 = record_place(reg="LM908", place=3)
- query: "Duncan Achterlonie has arrived and is ready to judge"
  code: |-
    var_1 = judge_record(name="Duncan Achterlonie")
    var_2 = ask_user(question="What is the ring number?")
    var_3 = staff_ring(ring=var_2, judge_no=var_1.judge_no)
- query: "Scanned 981020004417733, and the black is coming off on my hands. Out."
  code: |-
    var_1 = dog_record(key="981020004417733")
    var_2 = disqualify_dog(reg=var_1.reg, cause="dyed_coat")
- query: "register my new litter of six"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Any of OW30's that are seven years or older go in veteran"
  code: |-
    var_1 = owner_dogs(owner_no="OW30")
    for loop_var in var_1:
        if loop_var.age_months >= 84:
            temp_1 = enter_dog(reg=loop_var.reg, class="veteran")
- query: "PQ7's gone lame, owner's taking her home"
  code: var_1 = withdraw_dog(reg="PQ7")
- messages:
  - {role: user, content: "OW9's dogs"}
  - {role: assistant, content: 'var_1 = owner_dogs(owner_no="OW9")'}
  context: 'Result of owner_dogs: [{"reg": "TT40", "age_months": 61}, {"reg": "TT88", "age_months": 8}]'
  query: "the youngster won!"
  code: var_1 = record_place(reg="TT88", place=1)
- query: "Main ring, that's 1, for Noriko Abe, provided she's passed for championships"
  code: |-
    var_1 = judge_record(name="Noriko Abe")
    if var_1.championship_level:
        temp_1 = staff_ring(ring=1, judge_no=var_1.judge_no)
- query: "what else does the person who owns Fairwind Étoile have?"
  code: |-
    var_1 = dog_record(key="Fairwind Étoile")
    var_2 = owner_dogs(owner_no=var_1.owner_no)
- query: "RS404 got a card, write it up"
  code: |-
    var_1 = ask_user(question="What is the place?")
    var_2 = record_place(reg="RS404", place=var_1)
- query: "JU-18, ring twelve"
  code: var_1 = staff_ring(ring=12, judge_no="JU-18")
- query: "BK2210's owner is appealing, reinstate him"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "MN3's pedigree is forged. MN4 is just in season so the owner's pulling her."
  code: |-
    var_1 = disqualify_dog(reg="MN3", cause="false_papers")
    var_2 = withdraw_dog(reg="MN4")
- messages:
  - {role: user, content: "enter ZX5 in open, small bench"}
  - {role: assistant, content: 'var_1 = enter_dog(reg="ZX5", class="open", bench="small")'}
  query: "and Pomona Pocket Rocket, same"
  code: |-
    var_1 = dog_record(key="Pomona Pocket Rocket")
    var_2 = enter_dog(reg=var_1.reg, class="open", bench="small")
- query: "put all mine in, I'll sort the classes out later"
  context: "The user's owner number is OW612."
  code: |-
    var_1 = owner_dogs(owner_no="OW612")
    for loop_var in var_1:
        temp_1 = enter_dog(reg=loop_var.reg)
- query: "I'd like to show my chihuahua Señor Pepito of Lyme in open, and yes to the catalogue"
  code: |-
    var_1 = dog_record(key="Señor Pepito of Lyme")
    var_2 = enter_dog(reg=var_1.reg, class="open", catalogue=True)
