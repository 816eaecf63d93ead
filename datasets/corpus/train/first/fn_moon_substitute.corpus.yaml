tools:
- name: sky.moonPhase
  description: Reports the phase of the Moon on a given date.
  read_only: true
  parameters:
    date: {type: string, required: true, description: "The date in the format DD/MM/YYYY."}
    withIllumination: {type: boolean, description: "Whether to add the lit percentage of the disc. Off by default."}
- name: kitchen.findSubstitute
  description: Suggests what can replace an ingredient in a recipe.
  read_only: true
  parameters:
    ingredient: {type: string, required: true, description: "The ingredient that is missing or unwanted."}
    diet: {enum: [vegan, gluten_free, nut_free, low_sodium], description: "A diet that the replacement must respect."}
    dish: {type: string, description: "The dish being made."}
requests:
- query: "out of buttermilk, making scones, help"
  code: var_1 = kitchen.findSubstitute(ingredient="buttermilk", dish="scones")
- query: "What will the moon look like on 9 and on 23 October 2026?"
  code: |-
    var_1 = sky.moonPhase(date="09/10/2026")
    var_2 = sky.moonPhase(date="23/10/2026")
- query: "How far away is the Moon on 3 March 2025, in km?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're having a night picnic tomorrow for 8 people, so tell me the moon's phase. I'm bringing brownies, but one guest eats no animal products and the recipe has eggs and butter. What do I swap each for?"
  context: "Today is Friday 2023-07-14."
  code: |-
    var_1 = sky.moonPhase(date="15/07/2023")
    var_2 = kitchen.findSubstitute(ingredient="eggs", diet="vegan", dish="brownies")
    var_3 = kitchen.findSubstitute(ingredient="butter", diet="vegan", dish="brownies")
- query: "I was born on February 17, 1991. What phase was the moon in and what percent was lit?"
  code: var_1 = sky.moonPhase(date="17/02/1991", withIllumination=True)
- query: "How long does tahini keep once opened?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Alternatives to soy sauce: one for my coeliac sister and one for Dad, who has to cut salt."
  code: |-
    var_1 = kitchen.findSubstitute(ingredient="soy sauce", diet="gluten_free")
    var_2 = kitchen.findSubstitute(ingredient="soy sauce", diet="low_sodium")
- query: "Is it a full moon tonight?"
  context: "Today is Tuesday 2025-11-04."
  code: var_1 = sky.moonPhase(date="04/11/2025")
- query: "My shop has no mirin, galangal or tamarind. What else can I use?"
  code: |-
    var_1 = kitchen.findSubstitute(ingredient="mirin")
    var_2 = kitchen.findSubstitute(ingredient="galangal")
    var_3 = kitchen.findSubstitute(ingredient="tamarind")
- query: "Give me a recipe for mooncakes."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The school bans all nuts. What goes in pesto instead of pine nuts?"
  code: var_1 = kitchen.findSubstitute(ingredient="pine nuts", diet="nut_free", dish="pesto")
- query: "Phase and illumination for our two astrophoto nights, 2027-08-02 and 2027-08-12."
  code: |-
    var_1 = sky.moonPhase(date="02/08/2027", withIllumination=True)
    var_2 = sky.moonPhase(date="12/08/2027", withIllumination=True)
