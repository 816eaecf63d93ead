tools:
- name: students.search
  read_only: true
  description: Find a renter by the child's name.
  parameters:
    name: {type: string, required: true}
  returns: {properties: {student_id: string, contract_id: string, school: string}}
- name: students.add
  description: Enter a child who has never rented.
  parameters:
    name: {type: string, required: true}
    school: {type: string}
    grade: {type: integer}
    parent_email: {type: string}
  returns: {properties: {student_id: string}}
- name: contracts.start
  parameters:
    student_id: {type: string, required: true}
    instrument: {enum: [violin, cello, flute, clarinet, trumpet, trombone], required: true}
    size: {type: string, description: "For strings, e.g. 1/4, 1/2, 3/4, 4/4"}
    used: {type: boolean}
    damage_cover: {type: boolean}
    months: {type: integer}
- name: contracts.get
  read_only: true
  parameters:
    contract_id: {type: string, required: true}
  returns: {properties: {asset_no: integer, payoff: number, damage_cover: boolean}}
- name: contracts.resize
  description: Exchange a string instrument for another size.
  parameters:
    contract_id: {type: string, required: true}
    size: {type: string, required: true, description: "e.g. 1/2"}
- name: contracts.return
  description: The instrument comes back to us and billing stops.
  parameters:
    contract_id: {type: string, required: true}
- name: contracts.buyout
  description: The family pays the rest and keeps the instrument.
  parameters:
    contract_id: {type: string, required: true}
- name: contracts.atSchool
  description: IDs of the running contracts at a school.
  read_only: true
  parameters:
    school: {type: string, required: true}
    instrument: {enum: [violin, cello, flute, clarinet, trumpet, trombone]}
  returns: {type: array, items: {type: string}}
- name: bench.ticket
  description: Send an instrument to the repair bench.
  parameters:
    asset_no: {type: integer, required: true}
    complaint: {type: string}
    loaner: {type: boolean, description: Lend another in the meantime}
requests:
- query: "RC-512 has had a growth spurt, three-quarter now"
  code: var_1 = contracts.resize(contract_id="RC-512", size="3/4")
- query: "Maya Goldstein quit band"
  code: |-
    var_1 = students.search(name="Maya Goldstein")
    var_2 = contracts.return(contract_id=var_1.contract_id)
- query: "ST-81 is 8 and starting on the half-size cello. Dad says secondhand is fine, and with 3 brothers at home he definitely wants the accident protection. They'll sign for a year and a half."
  code: var_1 = contracts.start(student_id="ST-81", instrument="cello", size="1/2", used=True, damage_cover=True, months=18)
- query: "Tyrese Boone's horn needs the bench, \"second valve sticks\", and he needs something to play at Friday's concert"
  code: |-
    var_1 = students.search(name="Tyrese Boone")
    var_2 = contracts.get(contract_id=var_1.contract_id)
    var_3 = bench.ticket(asset_no=var_2.asset_no, complaint="second valve sticks", loaner=True)
- query: "can you recommend a clarinet teacher"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Lincoln Middle has cut its music program, so everything there is coming back"
  code: |-
    var_1 = contracts.atSchool(school="Lincoln Middle")
    for loop_var in var_1:
        temp_1 = contracts.return(contract_id=loop_var)
- query: "RC-20 want to own it outright, RC-21 dropped theirs off for good"
  code: |-
    var_1 = contracts.buyout(contract_id="RC-20")
    var_2 = contracts.return(contract_id="RC-21")
- query: "start a rental for ST-140"
  code: |-
    var_1 = ask_user(question="What is the instrument?")
    var_2 = contracts.start(student_id="ST-140", instrument=var_1)
- query: "New family: Anouk Perrin, fifth grade at Oak Hill, mom is cperrin.home@example.org. She's picked the brass one with the slide."
  code: |-
    var_1 = students.add(name="Anouk Perrin", school="Oak Hill", grade=5, parent_email="cperrin.home@example.org")
    var_2 = contracts.start(student_id=var_1.student_id, instrument="trombone")
- messages:
  - {role: user, content: "Add Leo Tan and rent him a new flute"}
  - role: assistant
    content: |-
      var_1 = students.add(name="Leo Tan")
      var_2 = contracts.start(student_id=var_1.student_id, instrument="flute", used=False)
  query: |-
    Result of students.add: {"student_id": "ST-377"}
    Error in contracts.start: damage_cover must be true for a new instrument
  code: var_1 = contracts.start(student_id="ST-377", instrument="flute", used=False, damage_cover=True)
- query: "how much is left to pay on RC-903"
  code: var_1 = contracts.get(contract_id="RC-903")
- query: "RC-66's parents will buy it, but only if it's under 300"
  code: |-
    var_1 = contracts.get(contract_id="RC-66")
    if var_1.payoff < 300:
        temp_1 = contracts.buyout(contract_id="RC-66")
- query: "skip December's payment for RC-118"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "asset 20417 got sat on. No spare needed, it's summer break."
  code: var_1 = bench.ticket(asset_no=20417, loaner=False)
- query: "what would it cost Sana Qureshi's folks to keep hers"
  code: |-
    var_1 = students.search(name="Sana Qureshi")
    var_2 = contracts.get(contract_id=var_1.contract_id)
- messages:
  - {role: user, content: "look up Diego Marín"}
  - {role: assistant, content: var_1 = students.search(name="Diego Marín")}
  context: 'Result of students.search: {"student_id": "ST-29", "contract_id": "RC-745", "school": "Oak Hill"}'
  query: "teacher says he's ready for full size"
  code: var_1 = contracts.resize(contract_id="RC-745", size="4/4")
- query: "fiddles out at Westside Academy and at Pine Ridge"
  code: |-
    var_1 = contracts.atSchool(school="Westside Academy", instrument="violin")
    var_2 = contracts.atSchool(school="Pine Ridge", instrument="violin")
- query: "Hana Kim's violin doesn't fit her any more"
  code: |-
    var_1 = students.search(name="Hana Kim")
    var_2 = ask_user(question="What is the new size?")
    var_3 = contracts.resize(contract_id=var_1.contract_id, size=var_2)
- query: "The band room at Mercer High flooded. Every clarinet we have there goes to the bench with \"water damage\"."
  code: |-
    var_1 = contracts.atSchool(school="Mercer High", instrument="clarinet")
    for loop_var in var_1:
        temp_1 = contracts.get(contract_id=loop_var)
        temp_2 = bench.ticket(asset_no=temp_1.asset_no, complaint="water damage")
- query: "is 20417 fixed yet"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Owen Pryce, who already rents from us, is adding trumpet, declines the insurance"
  code: |-
    var_1 = students.search(name="Owen Pryce")
    var_2 = contracts.start(student_id=var_1.student_id, instrument="trumpet", damage_cover=False)
- query: "everything we have at St. Brendan's, any instrument"
  code: var_1 = contracts.atSchool(school="St. Brendan's")
- messages:
  - {role: user, content: "quarter-size violin for ST-200, 9 months"}
  - {role: assistant, content: 'var_1 = contracts.start(student_id="ST-200", instrument="violin", size="1/4", months=9)'}
  query: "her twin is ST-201, identical please"
  code: var_1 = contracts.start(student_id="ST-201", instrument="violin", size="1/4", months=9)
- query: "just put Bilal Chaudhry in the system for now, 7th grade"
  code: var_1 = students.add(name="Bilal Chaudhry", grade=7)
