tools:
- name: classes.search
  description: "Find fitness classes."
  parameters:
    activity: {type: string, required: true, description: "The type of class, e.g. pilates."}
    day: {type: string, description: "Day of the week."}
    level: {type: string, enum: ["beginner", "intermediate", "advanced"], description: "Skill level."}
    instructor: {type: string, description: "The instructor's name."}
- name: workouts.generate
  description: "Build a workout routine."
  parameters:
    focus: {type: string, enum: ["arms", "legs", "core", "back", "full_body"], required: true, description: "The area to train."}
    minutes: {type: integer, description: "Default is 30."}
    equipment: {type: "list[string]", description: "Equipment available."}
requests:
- query: "Are there any Zumba classes?"
  code: |-
    var_1 = classes.search(activity="Zumba")
- query: "Find a beginner kickboxing class on Tuesday."
  code: |-
    var_1 = classes.search(activity="kickboxing", day="Tuesday", level="beginner")
- query: "When does Marisol teach barre?"
  code: |-
    var_1 = classes.search(activity="barre", instructor="Marisol")
- query: "Make me a leg workout."
  code: |-
    var_1 = workouts.generate(focus="legs")
- query: "I'm in a hotel with only dumbbells and a bench. I have 25 minutes. Put together a full body session."
  code: |-
    var_1 = workouts.generate(focus="full_body", minutes=25, equipment=["dumbbells", "bench"])
- query: "I'd like a ten-minute routine for my abs."
  code: |-
    var_1 = workouts.generate(focus="core", minutes=10)
- query: "What advanced spin sessions do you offer?"
  code: |-
    var_1 = classes.search(activity="spin", level="advanced")
- query: "Look for yoga on Monday, Wednesday and Friday."
  code: |-
    var_1 = classes.search(activity="yoga", day="Monday")
    var_2 = classes.search(activity="yoga", day="Wednesday")
    var_3 = classes.search(activity="yoga", day="Friday")
- query: "Build a 20-minute arm workout and a 40-minute back workout."
  code: |-
    var_1 = workouts.generate(focus="arms", minutes=20)
    var_2 = workouts.generate(focus="back", minutes=40)
- query: "Find tai chi with Wen, and design a core routine using a kettlebell."
  code: |-
    var_1 = classes.search(activity="tai chi", instructor="Wen")
    var_2 = workouts.generate(focus="core", equipment=["kettlebell"])
- query: "Show intermediate pilates classes and any Sunday boxing classes."
  code: |-
    var_1 = classes.search(activity="pilates", level="intermediate")
    var_2 = classes.search(activity="boxing", day="Sunday")
- query: "Cancel my gym membership."
  code: "#Unanswerable_Invalid_Query_Error"
