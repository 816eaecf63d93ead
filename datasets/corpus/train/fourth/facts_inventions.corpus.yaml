tools:
- name: invention.lookup
  description: "Retrieve the origin of an invention or discovery."
  parameters:
    name: {type: string, required: true, description: "The invention or discovery."}
    detail: {type: string, enum: ["summary", "full"], description: "How much to return. Default is summary."}
requests:
- query: "Who came up with the stethoscope?"
  code: |-
    var_1 = invention.lookup(name="stethoscope")
- query: "When did people first start using the magnetic compass?"
  code: |-
    var_1 = invention.lookup(name="magnetic compass")
- query: "I want the full story of how insulin was discovered."
  code: |-
    var_1 = invention.lookup(name="insulin", detail="full")
- query: "Is it true that the microwave oven was an accident?"
  code: |-
    var_1 = invention.lookup(name="microwave oven")
- query: "How does one apply for a patent in Canada?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Which country gave us the ballpoint pen? A summary is enough."
  code: |-
    var_1 = invention.lookup(name="ballpoint pen", detail="summary")
- query: "To whom do we owe Braille, and how old was he at the time?"
  code: |-
    var_1 = invention.lookup(name="Braille")
- query: "Which came first, the typewriter or the telegraph?"
  code: |-
    var_1 = invention.lookup(name="typewriter")
    var_2 = invention.lookup(name="telegraph")
- query: "My students are building a timeline of household objects. One group has the zipper and another has the vacuum cleaner. The third group has the dishwasher, and the fourth has the safety pin. Could you look up where each came from?"
  code: |-
    var_1 = invention.lookup(name="zipper")
    var_2 = invention.lookup(name="vacuum cleaner")
    var_3 = invention.lookup(name="dishwasher")
    var_4 = invention.lookup(name="safety pin")
- query: "Give me the full account of radar and just a summary for sonar."
  code: |-
    var_1 = invention.lookup(name="radar", detail="full")
    var_2 = invention.lookup(name="sonar", detail="summary")
- query: "Who discovered oxygen, and who discovered helium?"
  code: |-
    var_1 = invention.lookup(name="oxygen")
    var_2 = invention.lookup(name="helium")
- query: "Remind me to call the dentist at four."
  code: "#Unanswerable_Invalid_Query_Error"
