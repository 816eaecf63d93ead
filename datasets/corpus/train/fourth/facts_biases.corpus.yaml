tools:
- name: ExplainBias
  description: "Describes a cognitive bias or psychological effect."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "The name of the bias or effect."}
    examples: {type: integer, description: "The number of examples to give. Default is 1."}
- name: GetExperiment
  description: "Summarizes a classic psychology study."
  read_only: true
  parameters:
    study: {type: string, required: true, description: "The name of the study."}
    include_criticism: {type: boolean, description: "Whether to add later criticism. Default is false."}
requests:
- query: "How does anchoring affect the way people shop?"
  code: |-
    var_1 = ExplainBias(name="anchoring")
- query: "Who ran the Robbers Cave experiment?"
  code: |-
    var_1 = GetExperiment(study="Robbers Cave experiment")
- query: "Give me three examples of survivorship bias."
  code: |-
    var_1 = ExplainBias(name="survivorship bias", examples=3)
- query: "What was the marshmallow test, and what have its critics said?"
  code: |-
    var_1 = GetExperiment(study="marshmallow test", include_criticism=True)
- query: "My boss keeps mentioning the halo effect. What does she mean?"
  code: |-
    var_1 = ExplainBias(name="halo effect")
- query: "What did we learn from the Little Albert study?"
  code: |-
    var_1 = GetExperiment(study="Little Albert study")
- query: "Why do people fall for the sunk cost fallacy?"
  code: |-
    var_1 = ExplainBias(name="sunk cost fallacy")
- query: "Explain hindsight bias, recency bias and loss aversion with two examples each."
  code: |-
    var_1 = ExplainBias(name="hindsight bias", examples=2)
    var_2 = ExplainBias(name="recency bias", examples=2)
    var_3 = ExplainBias(name="loss aversion", examples=2)
- query: "Summarize the Milgram experiment and the Stanford prison experiment along with the objections to them."
  code: |-
    var_1 = GetExperiment(study="Milgram experiment", include_criticism=True)
    var_2 = GetExperiment(study="Stanford prison experiment", include_criticism=True)
- query: "I'm giving a talk on group decisions. Start with the Asch conformity study. Next, describe groupthink with four examples. End with the bystander effect."
  code: |-
    var_1 = GetExperiment(study="Asch conformity study")
    var_2 = ExplainBias(name="groupthink", examples=4)
    var_3 = ExplainBias(name="bystander effect")
- query: "What's the difference between confirmation bias and belief bias?"
  code: |-
    var_1 = ExplainBias(name="confirmation bias")
    var_2 = ExplainBias(name="belief bias")
- query: "Find me a therapist who takes evening appointments."
  code: "#Unanswerable_Invalid_Query_Error"
