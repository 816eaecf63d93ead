tools:
- name: grammar.conjugate
  description: Conjugate a verb in a foreign language.
  read_only: true
  parameters:
    infinitive: {type: string, required: true, description: "The dictionary form of the verb."}
    language: {enum: [es, fr, de, it, pt], required: true, description: "The code of the verb's language."}
    tense: {enum: [present, past, imperfect, future, conditional], description: "The tense wanted. The present is the default."}
    person: {enum: [1sg, 2sg, 3sg, 1pl, 2pl, 3pl], description: "A single person and number. The whole table is given without it."}
requests:
- query: "French aller, future, the 'we' form"
  code: var_1 = grammar.conjugate(infinitive="aller", language="fr", tense="future", person="1pl")
- query: "I've a Spanish test in 2 days and I keep mixing up ser and estar. Señora Vidal said it will cover only the imperfect and the conditional. Can I have the full tables for both verbs?"
  code: |-
    var_1 = grammar.conjugate(infinitive="ser", language="es", tense="imperfect")
    var_2 = grammar.conjugate(infinitive="ser", language="es", tense="conditional")
    var_3 = grammar.conjugate(infinitive="estar", language="es", tense="imperfect")
    var_4 = grammar.conjugate(infinitive="estar", language="es", tense="conditional")
- query: "Is it der, die or das Löffel?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Run through the forms of the Italian verb bere"
  code: var_1 = grammar.conjugate(infinitive="bere", language="it")
- query: "German past tense for 'I' of schwimmen, denken and laufen"
  code: |-
    var_1 = grammar.conjugate(infinitive="schwimmen", language="de", tense="past", person="1sg")
    var_2 = grammar.conjugate(infinitive="denken", language="de", tense="past", person="1sg")
    var_3 = grammar.conjugate(infinitive="laufen", language="de", tense="past", person="1sg")
- query: "Conjugate the Finnish verb puhua in the present."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Dormir exists in both Portuguese and French. Show the present of each."
  code: |-
    var_1 = grammar.conjugate(infinitive="dormir", language="pt", tense="present")
    var_2 = grammar.conjugate(infinitive="dormir", language="fr", tense="present")
- query: "How do I say 'they would' with the Portuguese fazer?"
  code: var_1 = grammar.conjugate(infinitive="fazer", language="pt", tense="conditional", person="3pl")
- query: "venire (Italian) in the future, just for tu and for voi"
  code: |-
    var_1 = grammar.conjugate(infinitive="venire", language="it", tense="future", person="2sg")
    var_2 = grammar.conjugate(infinitive="venire", language="it", tense="future", person="2pl")
- query: "What does 'aprovechar' mean in English?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm writing to my host family in Seville about what my sister did yesterday and need tener in the past, she-form."
  code: var_1 = grammar.conjugate(infinitive="tener", language="es", tense="past", person="3sg")
- query: "Imparfait of savoir, and the same for pouvoir."
  code: |-
    var_1 = grammar.conjugate(infinitive="savoir", language="fr", tense="imperfect")
    var_2 = grammar.conjugate(infinitive="pouvoir", language="fr", tense="imperfect")
