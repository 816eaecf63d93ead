tools:
- name: plantByNickname
  description: Finds one of the user's plants from the name they gave it.
  read_only: true
  parameters:
    nickname: {type: string, required: true, description: This is the pet name of the plant.}
  returns: {properties: {plantId: string, speciesCode: string, potCm: integer, thirsty: boolean}}
- name: listPlants
  description: Lists the user's plants, driest soil first.
  read_only: true
  parameters:
    room: {type: string, description: Only plants in this room are listed when it is given.}
  returns: {type: array, items: {properties: {plantId: string, nickname: string, moisture: integer}}}
- name: addPlant
  description: Registers a new plant and returns its ID.
  parameters:
    nickname: {type: string, required: true, description: This is what the plant will be called.}
    room: {type: string, description: This is the room where it stands.}
    light: {enum: [shade, indirect, full_sun], description: This is how much light the spot gets.}
    potCm: {type: integer, description: This is the pot diameter in centimetres.}
    drainage: {type: boolean, description: This says whether the pot has holes in its base.}
  returns: {type: string, description: The plant's ID}
- name: logCare
  description: Records a job that was done on a plant.
  parameters:
    plantId: {type: string, required: true, description: "This is the plant's ID, e.g. PL-20."}
    job: {enum: [water, feed, mist, prune, rotate], required: true, description: This is the kind of job.}
    ml: {type: integer, description: This is the amount of liquid in millilitres.}
- name: repot
  description: Records a move to another pot.
  parameters:
    plantId: {type: string, required: true, description: This is the plant's ID.}
    potCm: {type: integer, required: true, description: This is the new diameter in centimetres.}
- name: speciesGuide
  description: Gives care advice and toxicity for a species.
  read_only: true
  parameters:
    speciesCode: {type: string, required: true, description: "This is a catalogue code such as SP-114."}
- name: moveToGraveyard
  description: Marks a plant as dead, keeping its history and photos.
  parameters:
    plantId: {type: string, required: true, description: This is the plant's ID.}
- name: erasePlant
  description: Removes a plant and every record of it for good.
  parameters:
    plantId: {type: string, required: true, description: This is the plant's ID.}
requests:
- query: "PL-7 had half a litre to drink"
  code: var_1 = logCare(plantId="PL-7", job="water", ml=500)
- query: "We are adopting a kitten in 3 weeks and I have started to worry about what she might chew. The big one by the sofa is called Señor Hojas in the app, I have no clue what species he is. Can you pull up whether his kind is poisonous?"
  code: |-
    var_1 = plantByNickname(nickname="Señor Hojas")
    var_2 = speciesGuide(speciesCode=var_1.speciesCode)
- query: "Gave the whole collection a spritz"
  code: |-
    var_1 = listPlants()
    for loop_var in var_1:
        temp_1 = logCare(plantId=loop_var.plantId, job="mist")
- query: "what's this plant in my photo?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "PL-3 didn't survive the winter, keep its pics. PL-19 was a duplicate, I want no trace of it."
  code: |-
    var_1 = moveToGraveyard(plantId="PL-3")
    var_2 = erasePlant(plantId="PL-19")
- query: "Gertrude's in a pot 4 cm wider than before"
  code: |-
    var_1 = plantByNickname(nickname="Gertrude")
    var_2 = repot(plantId=var_1.plantId, potCm=var_1.potCm + 4)
- query: "Picked up a cactus for 6 euros at the market and I'm calling it Spike Lee. It's in a 9 cm pot with no holes in the bottom, on the kitchen sill where the sun beats down all day."
  code: var_1 = addPlant(nickname="Spike Lee", room="kitchen", light="full_sun", potCm=9, drainage=False)
- query: "PL-12 has a new pot"
  code: |-
    var_1 = ask_user(question="What is the new pot diameter?")
    var_2 = repot(plantId="PL-12", potCm=var_1)
- messages:
  - {role: user, content: "New plant Bao, and I've just fertilised it"}
  - role: assistant
    content: |-
      var_1 = addPlant(nickname="Bao")
      var_2 = logCare(plantId=var_1, job="feed")
  query: |-
    Result of addPlant: "PL-44"
    Error in logCare: sync timed out, try again
  code: var_1 = logCare(plantId="PL-44", job="feed")
- query: "Fernando had a quarter litre of water"
  code: |-
    var_1 = plantByNickname(nickname="Fernando")
    var_2 = logCare(plantId=var_1.plantId, job="water", ml=250)
- query: "who lives in the bathroom"
  code: var_1 = listPlants(room="bathroom")
- query: "snipped the dead leaves off PL-2, gave PL-5 a quarter turn, fertiliser for PL-8"
  code: |-
    var_1 = logCare(plantId="PL-2", job="prune")
    var_2 = logCare(plantId="PL-5", job="rotate")
    var_3 = logCare(plantId="PL-8", job="feed")
- query: "I erased PL-30 by mistake yesterday, bring it back with its history"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm going round the study with the can. Put down 150 ml of water for each plant there whose moisture is under 30."
  code: |-
    var_1 = listPlants(room="study")
    for loop_var in var_1:
        if loop_var.moisture < 30:
            temp_1 = logCare(plantId=loop_var.plantId, job="water", ml=150)
- query: "how do you look after SP-902"
  code: var_1 = speciesGuide(speciesCode="SP-902")
- query: "Note 80 ml of water for my new cutting, Little Zsófi. She isn't in the app yet, she lives in the hall."
  code: |-
    var_1 = addPlant(nickname="Little Zsófi", room="hall")
    var_2 = logCare(plantId=var_1, job="water", ml=80)
- messages:
  - {role: user, content: "bedroom plants"}
  - {role: assistant, content: 'var_1 = listPlants(room="bedroom")'}
  context: 'Result of listPlants: [{"plantId": "PL-61", "nickname": "Crispy", "moisture": 0}, {"plantId": "PL-9", "nickname": "Ivy", "moisture": 55}]'
  query: "yeah Crispy is dead, RIP"
  code: var_1 = moveToGraveyard(plantId="PL-61")
- query: "Order me a bag of orchid bark and two 14 cm pots"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "PL-12 -> 22 cm terracotta"
  code: var_1 = repot(plantId="PL-12", potCm=22)
- query: "Log water for Monty, provided the app thinks he's thirsty"
  code: |-
    var_1 = plantByNickname(nickname="Monty")
    if var_1.thirsty:
        temp_1 = logCare(plantId=var_1.plantId, job="water")
- query: "got another plant, it'll go in a dark corner of the landing"
  code: |-
    var_1 = ask_user(question="What is the nickname of the plant?")
    var_2 = addPlant(nickname=var_1, room="landing", light="shade")
- query: "Show me the advice for SP-17 and SP-230, I'm choosing between them"
  code: |-
    var_1 = speciesGuide(speciesCode="SP-17")
    var_2 = speciesGuide(speciesCode="SP-230")
- messages:
  - {role: user, content: "misted PL-4"}
  - {role: assistant, content: 'var_1 = logCare(plantId="PL-4", job="mist")'}
  query: "Calliope too"
  code: |-
    var_1 = plantByNickname(nickname="Calliope")
    var_2 = logCare(plantId=var_1.plantId, job="mist")
- query: "the driest one in the house gets a full litre of water, write it down"
  code: |-
    var_1 = listPlants()
    var_2 = logCare(plantId=var_1[0].plantId, job="water", ml=1000)
