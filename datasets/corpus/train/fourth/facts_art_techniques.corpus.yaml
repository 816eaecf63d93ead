tools:
- name: explainArtTechnique
  description: "Provide an explanation of a technique in the visual arts."
  read_only: true
  parameters:
    technique: {type: string, required: true, description: "The technique."}
    level: {type: string, enum: ["beginner", "advanced"], description: "The reader's level."}
    withArtists: {type: boolean, description: "Whether to name artists who used it. Default is false."}
requests:
- query: "How does lithography work?"
  code: |-
    var_1 = explainArtTechnique(technique="lithography")
- query: "What is sfumato, and which painters used it?"
  code: |-
    var_1 = explainArtTechnique(technique="sfumato", withArtists=True)
- query: "I'm a complete beginner. What does impasto mean?"
  code: |-
    var_1 = explainArtTechnique(technique="impasto", level="beginner")
- query: "Why does fresco have to be done so quickly?"
  code: |-
    var_1 = explainArtTechnique(technique="fresco")
- query: "How much could I sell my oil painting for?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I need an advanced treatment of lost-wax casting for a graduate seminar."
  code: |-
    var_1 = explainArtTechnique(technique="lost-wax casting", level="advanced")
- query: "Who were the masters of chiaroscuro?"
  code: |-
    var_1 = explainArtTechnique(technique="chiaroscuro", withArtists=True)
- query: "What's the difference between etching and engraving?"
  code: |-
    var_1 = explainArtTechnique(technique="etching")
    var_2 = explainArtTechnique(technique="engraving")
- query: "Explain glazing and scumbling at both the beginner and the advanced level."
  code: |-
    var_1 = explainArtTechnique(technique="glazing", level="beginner")
    var_2 = explainArtTechnique(technique="glazing", level="advanced")
    var_3 = explainArtTechnique(technique="scumbling", level="beginner")
    var_4 = explainArtTechnique(technique="scumbling", level="advanced")
- query: "I run an art club for beginners, so keep it at their level. Next month we try pointillism, collage and linocut. Please explain each one. Mention some artists for all three."
  code: |-
    var_1 = explainArtTechnique(technique="pointillism", level="beginner", withArtists=True)
    var_2 = explainArtTechnique(technique="collage", level="beginner", withArtists=True)
    var_3 = explainArtTechnique(technique="linocut", level="beginner", withArtists=True)
- query: "Tell me about encaustic with example artists, and about gouache without them."
  code: |-
    var_1 = explainArtTechnique(technique="encaustic", withArtists=True)
    var_2 = explainArtTechnique(technique="gouache", withArtists=False)
- query: "Track my package 1Z84F0A29903417756."
  code: "#Unanswerable_Invalid_Query_Error"
