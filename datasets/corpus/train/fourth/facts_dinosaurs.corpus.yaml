tools:
- name: PrehistoricAnimalInfo
  description: "Returns what is known about an extinct animal."
  parameters:
    name: {type: string, required: true, description: "The animal's name."}
- name: FossilFinds
  description: "Lists fossil discoveries in a region."
  parameters:
    region: {type: string, required: true, description: "A state or country."}
    period: {type: string, description: "The geologic period, e.g. Triassic."}
    max_results: {type: integer, description: "Default is 10."}
- name: GeologicPeriodInfo
  description: "Describes the dates, climate and life of a geologic period."
  parameters:
    period: {type: string, required: true, description: "The period's name."}
requests:
- query: "Did Velociraptor have feathers?"
  code: |-
    var_1 = PrehistoricAnimalInfo(name="Velociraptor")
- query: "What have paleontologists dug up in Montana?"
  code: |-
    var_1 = FossilFinds(region="Montana")
- query: "What was Earth like during the Carboniferous?"
  code: |-
    var_1 = GeologicPeriodInfo(period="Carboniferous")
- query: "When did the woolly mammoth die out?"
  code: |-
    var_1 = PrehistoricAnimalInfo(name="woolly mammoth")
- query: "Show me three Jurassic discoveries from Portugal."
  code: |-
    var_1 = FossilFinds(region="Portugal", period="Jurassic", max_results=3)
- query: "How did the Permian come to an end?"
  code: |-
    var_1 = GeologicPeriodInfo(period="Permian")
- query: "My son wants to know how heavy his favorite dinosaur was."
  code: |-
    var_1 = ask_user(question="What is the name of the dinosaur?")
    var_2 = PrehistoricAnimalInfo(name=var_1)
- query: "Which was larger, Spinosaurus or Giganotosaurus?"
  code: |-
    var_1 = PrehistoricAnimalInfo(name="Spinosaurus")
    var_2 = PrehistoricAnimalInfo(name="Giganotosaurus")
- query: "List Triassic and Cretaceous fossils from Argentina and China."
  code: |-
    var_1 = FossilFinds(region="Argentina", period="Triassic")
    var_2 = FossilFinds(region="Argentina", period="Cretaceous")
    var_3 = FossilFinds(region="China", period="Triassic")
    var_4 = FossilFinds(region="China", period="Cretaceous")
- query: "I'm helping with a science fair project on ancient seas. We need an overview of the Devonian. We need the facts on Dunkleosteus. It would also be great to have five fossil finds from Ohio for that period."
  code: |-
    var_1 = GeologicPeriodInfo(period="Devonian")
    var_2 = PrehistoricAnimalInfo(name="Dunkleosteus")
    var_3 = FossilFinds(region="Ohio", period="Devonian", max_results=5)
- query: "Describe the Cambrian, the Ordovician and the Silurian."
  code: |-
    var_1 = GeologicPeriodInfo(period="Cambrian")
    var_2 = GeologicPeriodInfo(period="Ordovician")
    var_3 = GeologicPeriodInfo(period="Silurian")
- query: "Which streaming service has Jurassic Park?"
  code: "#Unanswerable_Invalid_Query_Error"
