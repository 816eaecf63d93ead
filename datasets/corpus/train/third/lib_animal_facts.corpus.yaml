tools:
- name: zoology.gestation
  description: Give the length of pregnancy in a species of mammal.
  parameters:
    species: {type: string, required: true, description: The common name of the animal in the singular.}
    unit: {enum: [days, weeks, months], description: The unit of time for the answer.}
- name: zoology.lifespan
  description: Give the number of years that a species usually lives.
  parameters:
    species: {type: string, required: true, description: The common name of the animal in the singular.}
    setting: {enum: [wild, captivity], description: The conditions in which the animal lives.}
    sex: {enum: [female, male], description: The sex to which the figure applies.}
- name: zoology.red_list_status
  description: Tell how threatened a species is.
  parameters:
    species: {type: string, required: true, description: The common name of the animal in the singular.}
    region: {type: string, description: A region whose own assessment is wanted instead of the global one.}
    with_history: {type: boolean, description: Whether to list earlier assessments as well.}
requests:
- query: For how many months does a giraffe carry her calf?
  code: var_1 = zoology.gestation(species="giraffe", unit="months")
- query: "Our debating motion is that zoos lengthen lives. For the orca and the red fox, I need the life expectancy in nature and in human care."
  code: |-
    var_1 = zoology.lifespan(species="orca", setting="wild")
    var_2 = zoology.lifespan(species="orca", setting="captivity")
    var_3 = zoology.lifespan(species="red fox", setting="wild")
    var_4 = zoology.lifespan(species="red fox", setting="captivity")
- query: How much does a male walrus weigh in the wild?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My 8-year-old has chosen the okapi for her project. The form asks whether it's in danger of dying out, how long it lives, and how many weeks the mother is pregnant."
  code: |-
    var_1 = zoology.red_list_status(species="okapi")
    var_2 = zoology.lifespan(species="okapi")
    var_3 = zoology.gestation(species="okapi", unit="weeks")
- query: "Is the wolverine endangered in Norway, and how has its listing changed?"
  code: var_1 = zoology.red_list_status(species="wolverine", region="Norway", with_history=True)
- query: How many cubs are there in a snow leopard's litter?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm plotting pregnancy length against body size and lack four points: hedgehogs, capybaras, alpacas and sperm whales. Days, please."
  code: |-
    var_1 = zoology.gestation(species="hedgehog", unit="days")
    var_2 = zoology.gestation(species="capybara", unit="days")
    var_3 = zoology.gestation(species="alpaca", unit="days")
    var_4 = zoology.gestation(species="sperm whale", unit="days")
- messages:
  - {role: user, content: "How long does a wild gorilla live?"}
  - {role: assistant, content: 'var_1 = zoology.lifespan(species="gorilla", setting="wild")'}
  query: Are they threatened?
  code: var_1 = zoology.red_list_status(species="gorilla")
- query: "Conservation category of the dugong, the saiga and the puffin. For the puffin use the assessment for Europe."
  code: |-
    var_1 = zoology.red_list_status(species="dugong")
    var_2 = zoology.red_list_status(species="saiga")
    var_3 = zoology.red_list_status(species="puffin", region="Europe")
- query: What's 18% of 245?
  code: "#Unanswerable_Invalid_Query_Error"
- query: how old does a bull moose get out in the woods
  code: var_1 = zoology.lifespan(species="moose", setting="wild", sex="male")
- query: "I read that with the tarantula the females outlive the males several times over. What are the two figures for one kept as a pet?"
  code: |-
    var_1 = zoology.lifespan(species="tarantula", setting="captivity", sex="female")
    var_2 = zoology.lifespan(species="tarantula", setting="captivity", sex="male")
