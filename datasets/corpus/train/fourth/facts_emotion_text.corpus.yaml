tools:
- name: analyze_emotion
  description: "Detect the emotions expressed in a piece of text."
  read_only: true
  parameters:
    text: {type: string, required: true, description: "The text to analyze."}
    top_k: {type: integer, description: "How many emotions to return. Default is 3."}
- name: detect_thinking_traps
  description: "Find cognitive distortions in a statement."
  read_only: true
  parameters:
    statement: {type: string, required: true, description: "The statement."}
    suggest_reframe: {type: boolean, description: "Whether to propose a healthier wording. Default is false."}
- name: coping_strategies
  description: "Suggest ways to handle a feeling."
  read_only: true
  parameters:
    feeling: {type: string, required: true, description: "The feeling."}
    minutes: {type: integer, description: "The time available."}
requests:
- query: "My sister texted \"Fine, do whatever you want.\" Is she upset?"
  code: |-
    var_1 = analyze_emotion(text="Fine, do whatever you want.")
- query: "Am I being irrational when I think \"I always ruin everything\"?"
  code: |-
    var_1 = detect_thinking_traps(statement="I always ruin everything")
- query: "How do people get over jealousy?"
  code: |-
    var_1 = coping_strategies(feeling="jealousy")
- query: "Give me the top two emotions in this: I can't believe they actually picked me!"
  code: |-
    var_1 = analyze_emotion(text="I can't believe they actually picked me!", top_k=2)
- query: "What's wrong with the thought \"If I fail this test, my life is over\", and how could I put it better?"
  code: |-
    var_1 = detect_thinking_traps(statement="If I fail this test, my life is over", suggest_reframe=True)
- query: "I have 10 minutes before I go on. What helps with stage fright?"
  code: |-
    var_1 = coping_strategies(feeling="stage fright", minutes=10)
- query: "How does the writer of \"The house is so quiet since you left\" feel?"
  code: |-
    var_1 = analyze_emotion(text="The house is so quiet since you left")
- query: "Suggest a 5-minute and a 30-minute way to handle anger, and the same for boredom."
  code: |-
    var_1 = coping_strategies(feeling="anger", minutes=5)
    var_2 = coping_strategies(feeling="anger", minutes=30)
    var_3 = coping_strategies(feeling="boredom", minutes=5)
    var_4 = coping_strategies(feeling="boredom", minutes=30)
- query: "Today I wrote \"Nobody at work respects me\" in my journal. Tell me which emotions it shows. Check it for distortions and offer a reframe. Then give me some ways to cope with loneliness."
  code: |-
    var_1 = analyze_emotion(text="Nobody at work respects me")
    var_2 = detect_thinking_traps(statement="Nobody at work respects me", suggest_reframe=True)
    var_3 = coping_strategies(feeling="loneliness")
- query: "What's the mood of \"We finally made it\" and of \"Not this again\"?"
  code: |-
    var_1 = analyze_emotion(text="We finally made it")
    var_2 = analyze_emotion(text="Not this again")
- query: "Check \"I should be perfect\" and \"She must hate me\" for thinking traps."
  code: |-
    var_1 = detect_thinking_traps(statement="I should be perfect")
    var_2 = detect_thinking_traps(statement="She must hate me")
- query: "What is the boiling point of ethanol?"
  code: "#Unanswerable_Invalid_Query_Error"
