tools:
- name: interpret_dream_symbol
  description: "Give the psychological interpretation of something seen in a dream."
  parameters:
    symbol: {type: string, required: true, description: "The object or event in the dream."}
    approach: {type: string, enum: ["freudian", "jungian", "cognitive"], description: "The school of interpretation."}
- name: describe_therapy
  description: "Describe a form of psychotherapy and the evidence for it."
  parameters:
    therapy: {type: string, required: true, description: "The therapy's name."}
    condition: {type: string, description: "The problem being treated."}
requests:
- query: "Why do I keep dreaming about falling?"
  code: |-
    var_1 = interpret_dream_symbol(symbol="falling")
- query: "What would Jung make of a snake in a dream?"
  code: |-
    var_1 = interpret_dream_symbol(symbol="snake", approach="jungian")
- query: "How does EMDR work?"
  code: |-
    var_1 = describe_therapy(therapy="EMDR")
- query: "Does CBT actually help with insomnia?"
  code: |-
    var_1 = describe_therapy(therapy="CBT", condition="insomnia")
- query: "Last night I dreamed of a flood. Give me the Freudian reading."
  code: |-
    var_1 = interpret_dream_symbol(symbol="flood", approach="freudian")
- query: "Who developed Gestalt therapy, and what happens in a session?"
  code: |-
    var_1 = describe_therapy(therapy="Gestalt therapy")
- query: "Is hypnosis any use for nightmares?"
  code: |-
    var_1 = describe_therapy(therapy="hypnosis", condition="nightmares")
- query: "Interpret a mirror and a staircase in both the Freudian and the Jungian way."
  code: |-
    var_1 = interpret_dream_symbol(symbol="mirror", approach="freudian")
    var_2 = interpret_dream_symbol(symbol="mirror", approach="jungian")
    var_3 = interpret_dream_symbol(symbol="staircase", approach="freudian")
    var_4 = interpret_dream_symbol(symbol="staircase", approach="jungian")
- query: "Which works better for phobias, exposure therapy or psychoanalysis?"
  code: |-
    var_1 = describe_therapy(therapy="exposure therapy", condition="phobias")
    var_2 = describe_therapy(therapy="psychoanalysis", condition="phobias")
- query: "I have been sleeping badly. In my dreams there is always a locked door, and I'd like a cognitive take on it. My doctor suggested imagery rehearsal therapy. Please tell me what that is. I'd also like to know whether mindfulness helps with anxiety."
  code: |-
    var_1 = interpret_dream_symbol(symbol="locked door", approach="cognitive")
    var_2 = describe_therapy(therapy="imagery rehearsal therapy")
    var_3 = describe_therapy(therapy="mindfulness", condition="anxiety")
- query: "What does it mean to dream of flying, of fire, or of being chased?"
  code: |-
    var_1 = interpret_dream_symbol(symbol="flying")
    var_2 = interpret_dream_symbol(symbol="fire")
    var_3 = interpret_dream_symbol(symbol="being chased")
- query: "Wake me up at 6:15 tomorrow."
  code: "#Unanswerable_Invalid_Query_Error"
