tools:
- name: enrollStudent
  description: "Enroll a student in a course."
  parameters:
    studentId: {type: string, required: true, description: "The student's ID."}
    courseCode: {type: string, required: true, description: "The course code."}
    audit: {type: boolean, description: "Attend without earning credit."}
- name: getPrerequisites
  description: "List what must be taken before a course."
  parameters:
    courseCode: {type: string, required: true, description: "The course code."}
- name: freightQuote
  description: "Get a price for shipping a container by sea."
  parameters:
    origin: {type: string, required: true, description: "The port of loading."}
    destination: {type: string, required: true, description: "The port of discharge."}
    sizeFt: {type: integer, description: "The container length, 20 or 40. Default is 40."}
requests:
- query: "Registration opened this morning, and my ID is S0048213. Enroll me in BIO210, CHEM115 and STAT200. I would also like to audit ART101."
  code: |-
    var_1 = enrollStudent(studentId="S0048213", courseCode="BIO210")
    var_2 = enrollStudent(studentId="S0048213", courseCode="CHEM115")
    var_3 = enrollStudent(studentId="S0048213", courseCode="STAT200")
    var_4 = enrollStudent(studentId="S0048213", courseCode="ART101", audit=True)
- query: "We could source from Shanghai or from Haiphong. The goods can land at Oakland or Tacoma. Quote a 20-foot container on each route and tell me the cheapest."
  code: |-
    var_1 = freightQuote(origin="Shanghai", destination="Oakland", sizeFt=20)
    var_2 = freightQuote(origin="Shanghai", destination="Tacoma", sizeFt=20)
    var_3 = freightQuote(origin="Haiphong", destination="Oakland", sizeFt=20)
    var_4 = freightQuote(origin="Haiphong", destination="Tacoma", sizeFt=20)
- query: "I am planning next year's classes. What are the prerequisites for CS340 and CS375? For this term, put me, student 771902, in CS220."
  code: |-
    var_1 = getPrerequisites(courseCode="CS340")
    var_2 = getPrerequisites(courseCode="CS375")
    var_3 = enrollStudent(studentId="771902", courseCode="CS220")
- query: "Three exchange students arrived today: X-301, X-302 and X-306. All of them need both ENG105 and HIST140. Please enroll them."
  code: |-
    var_1 = enrollStudent(studentId="X-301", courseCode="ENG105")
    var_2 = enrollStudent(studentId="X-301", courseCode="HIST140")
    var_3 = enrollStudent(studentId="X-302", courseCode="ENG105")
    var_4 = enrollStudent(studentId="X-302", courseCode="HIST140")
    var_5 = enrollStudent(studentId="X-306", courseCode="ENG105")
    var_6 = enrollStudent(studentId="X-306", courseCode="HIST140")
- query: "My logistics project needs real prices. Quote Santos to Rotterdam for a 20-foot and a 40-foot container. I am enjoying this, so check what I need before taking SCM410."
  code: |-
    var_1 = freightQuote(origin="Santos", destination="Rotterdam", sizeFt=20)
    var_2 = freightQuote(origin="Santos", destination="Rotterdam", sizeFt=40)
    var_3 = getPrerequisites(courseCode="SCM410")
- query: "Our exhibition equipment goes from Hamburg to Singapore in spring. From there it continues to Sydney, and finally returns to where it started. Price each leg."
  code: |-
    var_1 = freightQuote(origin="Hamburg", destination="Singapore")
    var_2 = freightQuote(origin="Singapore", destination="Sydney")
    var_3 = freightQuote(origin="Sydney", destination="Hamburg")
- query: "I have room for just one elective. The options are PHIL230, ECON305, MUS218 and GEOG260. List the prerequisites of each so that I can compare."
  code: |-
    var_1 = getPrerequisites(courseCode="PHIL230")
    var_2 = getPrerequisites(courseCode="ECON305")
    var_3 = getPrerequisites(courseCode="MUS218")
    var_4 = getPrerequisites(courseCode="GEOG260")
- query: "We are sending two employees back to school. Enroll E5521 in ACCT201 and E5587 in MGMT330, both as auditors. Separately, I need a freight price from Busan to Long Beach."
  code: |-
    var_1 = enrollStudent(studentId="E5521", courseCode="ACCT201", audit=True)
    var_2 = enrollStudent(studentId="E5587", courseCode="MGMT330", audit=True)
    var_3 = freightQuote(origin="Busan", destination="Long Beach")
- query: "I am moving from Auckland to Vancouver for graduate school. Quote a 20-foot container for my things. Enroll me in OCE501 under G-90417, and show the prerequisites for OCE620."
  code: |-
    var_1 = freightQuote(origin="Auckland", destination="Vancouver", sizeFt=20)
    var_2 = enrollStudent(studentId="G-90417", courseCode="OCE501")
    var_3 = getPrerequisites(courseCode="OCE620")
- query: "I passed MATH151 and MATH152 last year. My advisor suggested MATH310 next, but I am not sure I qualify. What does it require?"
  code: |-
    var_1 = getPrerequisites(courseCode="MATH310")
- query: "We have found a buyer for our almonds in India. The trucks will take them from Modesto to the port. What would a container from Oakland to Mumbai cost?"
  code: |-
    var_1 = freightQuote(origin="Oakland", destination="Mumbai")
- query: "I am applying for a scholarship that closes on Friday. My student ID is S0051177. Send my official transcript to the committee."
  code: "#Unanswerable_Invalid_Query_Error"
