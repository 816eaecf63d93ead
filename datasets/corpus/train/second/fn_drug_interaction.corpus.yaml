tools:
- name: pharm.check_interactions
  description: Check whether medicines taken together interact with one another.
  read_only: true
  parameters:
    drugs: {type: "list[string]", required: true, description: "The names of all the medicines that one person takes."}
    min_severity: {enum: [minor, moderate, major], description: "The lowest severity worth reporting. Everything is reported by default."}
    include_food: {type: boolean, default: false, description: "Whether interactions with food and drink are listed too."}
requests:
- query: "Can I take ibuprofen with lisinopril?"
  code: var_1 = pharm.check_interactions(drugs=["ibuprofen", "lisinopril"])
- query: "I look after both my parents, who are in their 80s. Mum has warfarin, omeprazole and sertraline. Dad has digoxin and furosemide, and since Tuesday clarithromycin as well. Check each of them, but only tell me about the major problems."
  code: |-
    var_1 = pharm.check_interactions(drugs=["warfarin", "omeprazole", "sertraline"], min_severity="major")
    var_2 = pharm.check_interactions(drugs=["digoxin", "furosemide", "clarithromycin"], min_severity="major")
- query: "What's the maximum daily dose of naproxen?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "On simvastatin and amlodipine. Any clashes, including things I shouldn't eat?"
  code: var_1 = pharm.check_interactions(drugs=["simvastatin", "amlodipine"], include_food=True)
- query: "Patient is on lithium and needs one painkiller. Screen it separately against diclofenac, tramadol and paracetamol."
  code: |-
    var_1 = pharm.check_interactions(drugs=["lithium", "diclofenac"])
    var_2 = pharm.check_interactions(drugs=["lithium", "tramadol"])
    var_3 = pharm.check_interactions(drugs=["lithium", "paracetamol"])
- query: "Is there a cheaper generic for apixaban?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Discharge list: metformin, ramipril, aspirin, atorvastatin, bisoprolol. Flag moderate and above."
  code: var_1 = pharm.check_interactions(drugs=["metformin", "ramipril", "aspirin", "atorvastatin", "bisoprolol"], min_severity="moderate")
- query: "I take clopidogrel and omeprazole now, and the doctor wants to swap the second for pantoprazole. Check the old combination and the new."
  code: |-
    var_1 = pharm.check_interactions(drugs=["clopidogrel", "omeprazole"])
    var_2 = pharm.check_interactions(drugs=["clopidogrel", "pantoprazole"])
- query: "Bed 1: levothyroxine + ferrous sulfate. Bed 2: doxycycline + isotretinoin. Dietary warnings too for both."
  code: |-
    var_1 = pharm.check_interactions(drugs=["levothyroxine", "ferrous sulfate"], include_food=True)
    var_2 = pharm.check_interactions(drugs=["doxycycline", "isotretinoin"], include_food=True)
- query: "Identify a round white pill stamped 54 27."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "is melatonin ok w/ fluvoxamine, tell me even the minor stuff"
  code: var_1 = pharm.check_interactions(drugs=["melatonin", "fluvoxamine"], min_severity="minor")
- query: "Does rifampicin interfere with my tacrolimus? Same question for my brother, who'd be taking it with prednisolone."
  code: |-
    var_1 = pharm.check_interactions(drugs=["rifampicin", "tacrolimus"])
    var_2 = pharm.check_interactions(drugs=["rifampicin", "prednisolone"])
