tools:
- name: RulerInYear
  description: Name the person who ruled a realm in a given year. Returns the ruler's name.
  parameters:
    Realm: {type: string, required: true, description: The name of the kingdom or empire.}
    Year: {type: integer, required: true, description: "The year in question, negative for years BC."}
    IncludeRegents: {type: boolean, description: Whether to name a regent who governed in the ruler's place.}
- name: ReignDates
  description: Give the first and last day of a ruler's reign.
  parameters:
    Ruler: {type: string, required: true, description: The name of the ruler.}
    Calendar: {enum: [gregorian, julian, hijri], description: The calendar in which the dates are given.}
requests:
- query: Who sat on the throne of Macedon in 350 BC?
  code: var_1 = RulerInYear(Realm="Macedon", Year=-350)
- query: "My novel follows a merchant who travels in 1580 through Portugal, Morocco and Persia, and over its 400 pages he is received at every court. Who would he have bowed to in each?"
  code: |-
    var_1 = RulerInYear(Realm="Portugal", Year=1580)
    var_2 = RulerInYear(Realm="Morocco", Year=1580)
    var_3 = RulerInYear(Realm="Persia", Year=1580)
- query: How many people lived in Bohemia in 1400?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "When did Harun al-Rashid and Charlemagne each hold power? Give the caliph's dates in the Islamic calendar."
  code: |-
    var_1 = ReignDates(Ruler="Harun al-Rashid", Calendar="hijri")
    var_2 = ReignDates(Ruler="Charlemagne")
- query: "Find out who ruled Sweden in 1700, and then from when to when that person reigned."
  code: |-
    var_1 = RulerInYear(Realm="Sweden", Year=1700)
    var_2 = ReignDates(Ruler=var_1)
- query: "Catherine the Great, accession and end of rule, Old Style dates"
  code: var_1 = ReignDates(Ruler="Catherine the Great", Calendar="julian")
- query: "I'm studying child kings. For Scotland and for France, tell me who reigned in 1515 and in 1570, and name any regent who was really in charge."
  code: |-
    var_1 = RulerInYear(Realm="Scotland", Year=1515, IncludeRegents=True)
    var_2 = RulerInYear(Realm="Scotland", Year=1570, IncludeRegents=True)
    var_3 = RulerInYear(Realm="France", Year=1515, IncludeRegents=True)
    var_4 = RulerInYear(Realm="France", Year=1570, IncludeRegents=True)
- query: Where is Mansa Musa buried?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Two facts are still missing from chapter 3, namely the monarch of Ethiopia in 1896 and the span of Queen Liliʻuokalani's rule."
  code: |-
    var_1 = RulerInYear(Realm="Ethiopia", Year=1896)
    var_2 = ReignDates(Ruler="Queen Liliʻuokalani")
- query: My laptop won't connect to the wifi.
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Spain, 1890. I want the actual monarch, never mind who stood in for him."
  code: var_1 = RulerInYear(Realm="Spain", Year=1890, IncludeRegents=False)
- query: "Name the sovereigns of Egypt, Rome and Siam in 1250 BC, AD 120 and 1870 respectively."
  code: |-
    var_1 = RulerInYear(Realm="Egypt", Year=-1250)
    var_2 = RulerInYear(Realm="Rome", Year=120)
    var_3 = RulerInYear(Realm="Siam", Year=1870)
