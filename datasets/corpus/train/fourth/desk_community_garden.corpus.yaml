tools:
- name: gardener.find
  description: "Look up a gardener."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Gardener ID, e.g. GD-6"}
- name: gardener.join
  description: "Sign up a new gardener."
  parameters:
    name: {type: string, required: true}
    phone: {type: string, description: "As (555) 010-0123"}
  returns: {type: string, description: "Gardener ID"}
- name: plots.list
  description: "List plots."
  read_only: true
  parameters:
    state: {enum: [vacant, tended, overgrown]}
    section: {enum: [north, south, orchard]}
    raised: {type: boolean}
  returns: {type: array, items: {properties: {id: string, sq_ft: integer}}}
- name: plots.assign
  description: "Give a plot to a gardener."
  parameters:
    plot: {type: string, required: true}
    gardener: {type: string, required: true}
    reduced_fee: {type: boolean}
- name: plots.warn
  description: "Send the holder a notice."
  parameters:
    plot: {type: string, required: true}
    issue: {enum: [weeds, hose_left_on, unpaid]}
- name: plots.repossess
  description: "Take a plot away from its holder."
  parameters:
    plot: {type: string, required: true}
- name: water.run
  description: "Run a section's sprinklers."
  parameters:
    section: {enum: [north, south, orchard], required: true}
    minutes: {type: integer, required: true}
- name: supply.drop
  description: "Have material left at a plot."
  parameters:
    plot: {type: string, required: true}
    material: {enum: [compost, mulch, straw], required: true}
    barrows: {type: integer}
requests:
- query: "empty raised beds, south side"
  code: |-
    var_1 = plots.list(state="vacant", section="south", raised=True)
- query: "A woman who was raised on a farm in Iowa stopped at the gate and talked for 20 minutes about her father's tomatoes. She may apply. Which plots are free?"
  code: |-
    var_1 = plots.list(state="vacant")
- query: "N4 to GD-22, concession rate"
  code: |-
    var_1 = plots.assign(plot="N4", gardener="GD-22", reduced_fee=True)
- query: "Give plot N4 to Hassan Idris."
  code: |-
    var_1 = gardener.find(name="Hassan Idris")
    var_2 = plots.assign(plot="N4", gardener=var_1)
- query: "We have a brand new member, Lucy Tran, who waited 14 months on the list and brought us muffins. Her phone is 555.018.2204. Sign her up and give her S9."
  code: |-
    var_1 = gardener.join(name="Lucy Tran", phone="(555) 018-2204")
    var_2 = plots.assign(plot="S9", gardener=var_1)
- query: "Is Lucy Tran already signed up?"
  code: |-
    var_1 = gardener.find(name="Lucy Tran")
- query: "Send a weeds notice to every overgrown plot in the north section."
  code: |-
    var_1 = plots.list(state="overgrown", section="north")
    for loop_var in var_1:
        temp_1 = plots.warn(plot=loop_var.id, issue="weeds")
- query: "The tree crew dumped about 8 yards of wood chip mulch by the gate and Vern can't get his truck past. Have 2 barrows taken to each vacant plot in the orchard."
  code: |-
    var_1 = plots.list(state="vacant", section="orchard")
    for loop_var in var_1:
        temp_1 = supply.drop(plot=loop_var.id, material="mulch", barrows=2)
- query: "compost to tended plots over 200 sq ft"
  code: |-
    var_1 = plots.list(state="tended")
    for loop_var in var_1:
        if loop_var.sq_ft > 200:
            temp_1 = supply.drop(plot=loop_var.id, material="compost")
- query: "S2 tap running all night again, have a word"
  code: |-
    var_1 = plots.warn(plot="S2", issue="hose_left_on")
- query: "We've written to the holder of S2 4 times since April and the bindweed has reached Mrs. Oyama's beans. The committee says that's it, take it back."
  code: |-
    var_1 = plots.repossess(plot="S2")
- query: "Water the fruit trees for an hour and the south section for twenty minutes."
  code: |-
    var_1 = water.run(section="orchard", minutes=60)
    var_2 = water.run(section="south", minutes=20)
- query: "Turn on the north sprinklers."
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = water.run(section="north", minutes=var_1)
- query: "shed padlock code?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Vern has counted 6 rabbits and a groundhog this week, and he's lost all his lettuce. Can you order 100 feet of chicken wire?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "straw to N7"}
  - role: assistant
    content: |-
      var_1 = supply.drop(plot="N7", material="straw")
  query: "N8 as well, 3 loads"
  code: |-
    var_1 = supply.drop(plot="N8", material="straw", barrows=3)
- messages:
  - {role: user, content: "What's vacant in the orchard?"}
  - role: assistant
    content: |-
      var_1 = plots.list(state="vacant", section="orchard")
  query: "big one to Pat Quill"
  context: "Result of plots.list: [{\"id\": \"O3\", \"sq_ft\": 100}, {\"id\": \"O5\", \"sq_ft\": 240}]"
  code: |-
    var_1 = gardener.find(name="Pat Quill")
    var_2 = plots.assign(plot="O5", gardener=var_1)
- query: "Mr. Bassi on N12 is 84 and is putting in 30 garlic cloves on Saturday, so he asked if someone could bring the compost over for him."
  code: |-
    var_1 = supply.drop(plot="N12", material="compost")
- query: "S5 behind on dues, S6 is a jungle, notices to both"
  code: |-
    var_1 = plots.warn(plot="S5", issue="unpaid")
    var_2 = plots.warn(plot="S6", issue="weeds")
- query: "The holder of N1 has moved to Oregon, so take the plot back and give it to GD-40."
  code: |-
    var_1 = plots.repossess(plot="N1")
    var_2 = plots.assign(plot="N1", gardener="GD-40")
- query: "It's going to hit 97 this afternoon and the 2nd graders' sunflowers are already drooping. Run the south sprinklers for half an hour, and get some straw over to S11."
  code: |-
    var_1 = water.run(section="south", minutes=30)
    var_2 = supply.drop(plot="S11", material="straw")
- query: "signup Omar Bey 5550127781"
  code: |-
    var_1 = gardener.join(name="Omar Bey", phone="(555) 012-7781")
- query: "If there is a vacant raised bed, give the first one to GD-13."
  code: |-
    var_1 = plots.list(state="vacant", raised=True)
    if len(var_1) > 0:
        temp_1 = plots.assign(plot=var_1[0].id, gardener="GD-13")
- query: "Councilwoman Reyes is visiting on the 8th with a photographer, and I'd like to steer them away from the worst bits. Which plots have been let go wild?"
  code: |-
    var_1 = plots.list(state="overgrown")
