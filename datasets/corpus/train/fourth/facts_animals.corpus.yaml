tools:
- name: get_species_facts
  description: "Retrieve natural history information for an animal."
  parameters:
    species: {type: string, required: true, description: "The common name, in the singular."}
    aspect: {type: string, enum: ["diet", "habitat", "lifespan", "reproduction", "behavior"], description: "One aspect to focus on. Omit for a general profile."}
requests:
- query: "What does a pangolin eat?"
  code: |-
    var_1 = get_species_facts(species="pangolin", aspect="diet")
- query: "How old can a Greenland shark get?"
  code: |-
    var_1 = get_species_facts(species="Greenland shark", aspect="lifespan")
- query: "My daughter wants to know all about the axolotl."
  code: |-
    var_1 = get_species_facts(species="axolotl")
- query: "Where in the wild would I find an okapi?"
  code: |-
    var_1 = get_species_facts(species="okapi", aspect="habitat")
- query: "How many eggs does a leatherback turtle lay?"
  code: |-
    var_1 = get_species_facts(species="leatherback turtle", aspect="reproduction")
- query: "Where can I buy a heat lamp for my gecko?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What on earth is a binturong?"
  code: |-
    var_1 = get_species_facts(species="binturong")
- query: "Tell me the diet and habitat of the red panda and of the snow leopard."
  code: |-
    var_1 = get_species_facts(species="red panda", aspect="diet")
    var_2 = get_species_facts(species="red panda", aspect="habitat")
    var_3 = get_species_facts(species="snow leopard", aspect="diet")
    var_4 = get_species_facts(species="snow leopard", aspect="habitat")
- query: "Which lives longer, a macaw or a cockatoo?"
  code: |-
    var_1 = get_species_facts(species="macaw", aspect="lifespan")
    var_2 = get_species_facts(species="cockatoo", aspect="lifespan")
- query: "I'm writing signs for a nature trail. The first is about what the beaver feeds on. The second covers the behavior of the river otter. The last one is a general profile of the great blue heron."
  code: |-
    var_1 = get_species_facts(species="beaver", aspect="diet")
    var_2 = get_species_facts(species="river otter", aspect="behavior")
    var_3 = get_species_facts(species="great blue heron")
- query: "Get species facts for the narwhal, the beluga and the walrus."
  code: |-
    var_1 = get_species_facts(species="narwhal")
    var_2 = get_species_facts(species="beluga")
    var_3 = get_species_facts(species="walrus")
- query: "Set a timer for 25 minutes."
  code: "#Unanswerable_Invalid_Query_Error"
