tools:
- name: philosopher_views
  description: "Summarize a thinker's position on a subject."
  read_only: true
  parameters:
    thinker: {type: string, required: true, description: "The thinker's name."}
    subject: {type: string, description: "The subject. Omit for an overview."}
- name: school_of_thought
  description: "Describe a philosophical or spiritual tradition."
  read_only: true
  parameters:
    school: {type: string, required: true, description: "The tradition's name."}
    include_reading_list: {type: boolean, description: "Whether to suggest books. Default is false."}
requests:
- query: "Did Spinoza believe in God?"
  code: |-
    var_1 = philosopher_views(thinker="Spinoza", subject="God")
- query: "How does Stoicism tell us to live?"
  code: |-
    var_1 = school_of_thought(school="Stoicism")
- query: "What was Hannah Arendt all about?"
  code: |-
    var_1 = philosopher_views(thinker="Hannah Arendt")
- query: "I'm curious about Sufism. What is it, and what should I read first?"
  code: |-
    var_1 = school_of_thought(school="Sufism", include_reading_list=True)
- query: "Why did Plato distrust democracy?"
  code: |-
    var_1 = philosopher_views(thinker="Plato", subject="democracy")
- query: "Who founded utilitarianism?"
  code: |-
    var_1 = school_of_thought(school="utilitarianism")
- query: "What would Kant say about lying to protect a friend?"
  code: |-
    var_1 = philosopher_views(thinker="Kant", subject="lying")
- query: "Contrast Hobbes and Rousseau on human nature and on property."
  code: |-
    var_1 = philosopher_views(thinker="Hobbes", subject="human nature")
    var_2 = philosopher_views(thinker="Hobbes", subject="property")
    var_3 = philosopher_views(thinker="Rousseau", subject="human nature")
    var_4 = philosopher_views(thinker="Rousseau", subject="property")
- query: "Is existentialism the same thing as nihilism?"
  code: |-
    var_1 = school_of_thought(school="existentialism")
    var_2 = school_of_thought(school="nihilism")
- query: "My essay is on free will. I need Augustine's position on it, and Hume's. I also want a description of determinism. Please attach a reading list to that."
  code: |-
    var_1 = philosopher_views(thinker="Augustine", subject="free will")
    var_2 = philosopher_views(thinker="Hume", subject="free will")
    var_3 = school_of_thought(school="determinism", include_reading_list=True)
- query: "Give me overviews of Mencius, Averroes and Maimonides."
  code: |-
    var_1 = philosopher_views(thinker="Mencius")
    var_2 = philosopher_views(thinker="Averroes")
    var_3 = philosopher_views(thinker="Maimonides")
- query: "Turn off the porch light."
  code: "#Unanswerable_Invalid_Query_Error"
