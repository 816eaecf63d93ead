tools:
- name: pet.named
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {chip: string, bowl: string, inside: boolean}}
- name: pet.roll
  description: All pets of the household.
  read_only: true
  returns: {type: array, items: {properties: {chip: string, bowl: string, inside: boolean}}}
- name: pet.comings
  description: A pet's passages through the flap.
  read_only: true
  parameters:
    chip: {type: string, required: true, description: Microchip ID such as ch-900}
    hours: {type: integer, default: 24}
- name: pet.ground
  description: Set whether one pet may go out. Other pets are unaffected.
  parameters:
    chip: {type: string, required: true}
    indoors_only: {type: boolean, required: true}
- name: flap.mode
  description: Lock the flap for all animals.
  parameters:
    mode: {enum: [free, in_only, out_only, sealed], required: true}
- name: flap.curfew
  description: Nightly locking.
  parameters:
    lock: {type: string, required: true, description: "24-hour HH:MM"}
    unlock: {type: string, required: true, description: "24-hour HH:MM"}
- name: bowl.status
  read_only: true
  parameters:
    bowl: {type: string, required: true, description: Such as b1}
  returns: {properties: {eaten_g: integer, ration_g: integer, hopper_pct: integer}}
- name: bowl.serve
  description: Dispense food now.
  parameters:
    bowl: {type: string, required: true}
    grams: {type: integer, required: true}
- name: bowl.plan
  description: Set the daily feeding plan.
  parameters:
    bowl: {type: string, required: true}
    ration_g: {type: integer, required: true, description: Grams per day}
    meals: {type: integer}
    slow: {type: boolean, description: Trickle the food out}
    call: {type: boolean, description: Play the owner's voice at meals}
requests:
- query: "fireworks tonight: anyone can come home but nobody leaves"
  code: var_1 = flap.mode(mode="in_only")
- query: "has Biscotti had anything to eat today"
  code: |-
    var_1 = pet.named(name="Biscotti")
    var_2 = bowl.status(bowl=var_1.bowl)
- query: "He's 7 kilos and wolfs it down so fast that it comes straight back up. For b2 make it 55 grams a day across five sittings, dribbled out gradually, and drop that recording of me, it only frightens him."
  code: var_1 = bowl.plan(bowl="b2", ration_g=55, meals=5, slow=True, call=False)
- query: "which garden is Mochi in, show me on a map"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "5 g treat for each one that's indoors"
  code: |-
    var_1 = pet.roll()
    for loop_var in var_1:
        if loop_var.inside:
            temp_1 = bowl.serve(bowl=loop_var.bowl, grams=5)
- query: "ch-412 has stitches and stays home, ch-77 is free to roam again"
  code: |-
    var_1 = pet.ground(chip="ch-412", indoors_only=True)
    var_2 = pet.ground(chip="ch-77", indoors_only=False)
- query: "Sir Pounce is getting tubby, 10 g a day less"
  code: |-
    var_1 = pet.named(name="Sir Pounce")
    var_2 = bowl.status(bowl=var_1.bowl)
    var_3 = bowl.plan(bowl=var_1.bowl, ration_g=var_2.ration_g - 10)
- query: "lock up every night at 9pm"
  code: |-
    var_1 = ask_user(question="What is the unlock time?")
    var_2 = flap.curfew(lock="21:00", unlock=var_1)
- messages:
  - {role: user, content: "give b1 20 g and b3 80 g"}
  - role: assistant
    content: |-
      var_1 = bowl.serve(bowl="b1", grams=20)
      var_2 = bowl.serve(bowl="b3", grams=80)
  query: |-
    Result of bowl.serve: null
    Error in bowl.serve: b3 holds 60 g at most
  code: var_1 = bowl.serve(bowl="b3", grams=60)
- query: "what's Nefertiti been up to, in and out, these last three days"
  code: |-
    var_1 = pet.named(name="Nefertiti")
    var_2 = pet.comings(chip=var_1.chip, hours=72)
- query: "b4, 15"
  code: var_1 = bowl.serve(bowl="b4", grams=15)
- query: "empty the litter tray"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The removal men come at 8 and will have every door wedged open, so I need to know where I stand. Shut the flap completely in both directions, but only if Tigrão is already in the house."
  code: |-
    var_1 = pet.named(name="Tigrão")
    if var_1.inside:
        temp_1 = flap.mode(mode="sealed")
- query: "open at quarter past six each morning, shut at half ten each night"
  code: var_1 = flap.curfew(lock="22:30", unlock="06:15")
- query: "head count"
  code: var_1 = pet.roll()
- messages:
  - {role: user, content: "b1 status"}
  - {role: assistant, content: 'var_1 = bowl.status(bowl="b1")'}
  context: 'Result of bowl.status: {"eaten_g": 35, "ration_g": 60, "hopper_pct": 71}'
  query: "let her have the rest of today's now"
  code: var_1 = bowl.serve(bowl="b1", grams=25)
- query: "are the tanks running low on b1 or b2"
  code: |-
    var_1 = bowl.status(bowl="b1")
    var_2 = bowl.status(bowl="b2")
- query: "Loki's screaming at me, give him something"
  code: |-
    var_1 = pet.named(name="Loki")
    var_2 = ask_user(question="What is the amount in grams?")
    var_3 = bowl.serve(bowl=var_1.bowl, grams=var_2)
- query: "ch-58's movements over the past 6 hours"
  code: var_1 = pet.comings(chip="ch-58", hours=6)
- query: "bring up the flap log of every pet"
  code: |-
    var_1 = pet.roll()
    for loop_var in var_1:
        temp_1 = pet.comings(chip=loop_var.chip)
- query: "stop him bringing mice through the flap"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Püppi is too little for the outdoors, the others can do as they like"
  code: |-
    var_1 = pet.named(name="Püppi")
    var_2 = pet.ground(chip=var_1.chip, indoors_only=True)
- query: "b1 and b2 on 50 and 65 a day respectively, three meals each"
  code: |-
    var_1 = bowl.plan(bowl="b1", ration_g=50, meals=3)
    var_2 = bowl.plan(bowl="b2", ration_g=65, meals=3)
- messages:
  - {role: user, content: "seal the flap"}
  - {role: assistant, content: 'var_1 = flap.mode(mode="sealed")'}
  query: "storm's passed, they can come and go"
  code: var_1 = flap.mode(mode="free")
