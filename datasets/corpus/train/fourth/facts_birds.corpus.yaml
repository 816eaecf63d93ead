tools:
- name: identify_bird
  description: "Suggest bird species that match an observation."
  parameters:
    color: {type: string, required: true, description: "The main color of the plumage."}
    location: {type: string, required: true, description: "Where it was seen."}
    size: {type: string, enum: ["small", "medium", "large"], description: "The bird's size."}
    habitat: {type: string, description: "The surroundings, e.g. forest."}
requests:
- query: "I saw a small yellow bird in Ohio. What was it?"
  code: |-
    var_1 = identify_bird(color="yellow", location="Ohio", size="small")
- query: "What's the big white one that stands around in the marsh here in Louisiana?"
  code: |-
    var_1 = identify_bird(color="white", location="Louisiana", size="large", habitat="marsh")
- query: "Something bright red just flew past my window in Georgia. Any idea?"
  code: |-
    var_1 = identify_bird(color="red", location="Georgia")
- query: "Which blue birds might I have spotted in the desert in Arizona?"
  code: |-
    var_1 = identify_bird(color="blue", location="Arizona", habitat="desert")
- query: "What kind of mushroom has a red cap with white spots?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Identify a medium-sized green bird seen in San Diego."
  code: |-
    var_1 = identify_bird(color="green", location="San Diego", size="medium")
- query: "Who is the tiny brown visitor at my feeder in Toronto?"
  code: |-
    var_1 = identify_bird(color="brown", location="Toronto", size="small")
- query: "We hiked in Oregon today. In the forest we saw a small orange bird. Later, on the beach, there was a large black one. What could they have been?"
  code: |-
    var_1 = identify_bird(color="orange", location="Oregon", size="small", habitat="forest")
    var_2 = identify_bird(color="black", location="Oregon", size="large", habitat="beach")
- query: "Give me the candidates for gray birds and for white birds in both Maine and Florida."
  code: |-
    var_1 = identify_bird(color="gray", location="Maine")
    var_2 = identify_bird(color="gray", location="Florida")
    var_3 = identify_bird(color="white", location="Maine")
    var_4 = identify_bird(color="white", location="Florida")
- query: "I photographed a large pink bird in Kenya and a small purple one in Tanzania. Can you name them?"
  code: |-
    var_1 = identify_bird(color="pink", location="Kenya", size="large")
    var_2 = identify_bird(color="purple", location="Tanzania", size="small")
- query: "Three birds turned up in my garden in Dublin: one black, one green and one brown. What are they?"
  code: |-
    var_1 = identify_bird(color="black", location="Dublin", habitat="garden")
    var_2 = identify_bird(color="green", location="Dublin", habitat="garden")
    var_3 = identify_bird(color="brown", location="Dublin", habitat="garden")
- query: "Reset my email password."
  code: "#Unanswerable_Invalid_Query_Error"
