tools:
- name: cover_api_findSchool
  description: "Resolves the name of a school, e.g. 'Oakridge Academy', to the ID that the other calls need."
  read_only: true
  parameters:
    name: {type: string, required: true, description: The school's name as people say it.}
  returns: {type: string, description: The school's ID}
- name: cover_api_findTeacher
  description: Resolves a supply teacher's name to their record.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The teacher's full name.}
  returns: {properties: {teacherId: string, dayRate: number, vetted: boolean}}
- name: cover_api_whoIsFree
  description: "Lists the supply teachers who have no work on a day, with the cheapest first."
  read_only: true
  parameters:
    date: {type: string, required: true, description: The day in MM/DD/YYYY format.}
    subject: {enum: [english, maths, science, languages, humanities, pe, arts], description: The teacher's specialism.}
    hasCar: {type: boolean, description: Whether the teacher drives.}
    minYears: {type: integer, description: The least classroom experience in years.}
    senTrained: {type: boolean, description: Whether the teacher is trained in special needs.}
  returns: {type: array, items: {properties: {teacherId: string}}}
- name: cover_api_place
  description: Sends a teacher to a school for one day.
  parameters:
    teacherId: {type: string, required: true, description: "The teacher's ID, e.g. T204."}
    schoolId: {type: string, required: true, description: "The school's ID, e.g. SCH-7."}
    date: {type: string, required: true, description: The day in MM/DD/YYYY format.}
    span: {enum: [full, am, pm], default: full, description: The part of the day.}
- name: cover_api_diary
  description: Lists the future placements of a teacher.
  read_only: true
  parameters:
    teacherId: {type: string, required: true, description: The teacher's ID.}
  returns: {properties: {placementIds: "list[string]"}}
- name: cover_api_withdraw
  description: Calls off one placement.
  parameters:
    placementId: {type: string, required: true, description: "The placement's ID, e.g. PL-990."}
    billSchool: {type: boolean, description: Whether the school still pays.}
- name: cover_api_setRate
  description: Sets what a teacher earns for a day.
  parameters:
    teacherId: {type: string, required: true, description: The teacher's ID.}
    dayRate: {type: number, required: true, description: The new rate in dollars.}
requests:
- query: "T88 to SCH-12 tomorrow, just till lunch"
  context: "Today is Tuesday 2025-02-04."
  code: var_1 = cover_api_place(teacherId="T88", schoolId="SCH-12", date="02/05/2025", span="am")
- query: "Send Noor Haddad to Birchwood Middle on 9 October 2025"
  code: |-
    var_1 = cover_api_findTeacher(name="Noor Haddad")
    var_2 = cover_api_findSchool(name="Birchwood Middle")
    var_3 = cover_api_place(teacherId=var_1.teacherId, schoolId=var_2, date="10/09/2025")
- query: "A head has rung about a tough class of 31, several with special needs, so she wants somebody trained for that with five years or more behind them. It's chemistry, on 3 December 2024, and there is no bus out there so they'll have to drive. Who have we got?"
  code: var_1 = cover_api_whoIsFree(date="12/03/2024", subject="science", hasCar=True, minYears=5, senTrained=True)
- query: "Run a new background check on T19"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Gideon Marsh gets 15 more a day"
  code: |-
    var_1 = cover_api_findTeacher(name="Gideon Marsh")
    var_2 = cover_api_setRate(teacherId=var_1.teacherId, dayRate=var_1.dayRate + 15)
- query: "PL-70 is off and they still pay; PL-71 is off at no charge"
  code: |-
    var_1 = cover_api_withdraw(placementId="PL-70", billSchool=True)
    var_2 = cover_api_withdraw(placementId="PL-71", billSchool=False)
- query: "T302 broke her ankle, pull her out of everything"
  code: |-
    var_1 = cover_api_diary(teacherId="T302")
    for loop_var in var_1.placementIds:
        temp_1 = cover_api_withdraw(placementId=loop_var)
- query: "anyone available for algebra?"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = cover_api_whoIsFree(date=var_1, subject="maths")
- messages:
  - {role: user, content: "Cancel PL-5 and put T61 at SCH-3 on 14 Jan 2026"}
  - {role: assistant, content: "var_1 = cover_api_withdraw(placementId=\"PL-5\")\nvar_2 = cover_api_place(teacherId=\"T61\", schoolId=\"SCH-3\", date=\"2026-01-14\")"}
  query: "Result of cover_api_withdraw: null\nError in cover_api_place: date must be MM/DD/YYYY"
  code: var_1 = cover_api_place(teacherId="T61", schoolId="SCH-3", date="01/14/2026")
- query: "Cheapest history teacher we have for SCH-40, today"
  context: "Today is Friday 2026-05-08."
  code: |-
    var_1 = cover_api_whoIsFree(date="05/08/2026", subject="humanities")
    var_2 = cover_api_place(teacherId=var_1[0].teacherId, schoolId="SCH-40", date="05/08/2026")
- query: "T150 is on 187.50 from now on"
  code: var_1 = cover_api_setRate(teacherId="T150", dayRate=187.5)
- query: "where are we sending Yolanda Cruz in the coming weeks"
  code: |-
    var_1 = cover_api_findTeacher(name="Yolanda Cruz")
    var_2 = cover_api_diary(teacherId=var_1.teacherId)
- query: "Write a cover lesson on fractions for T88 to use"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Who's spare on 20 March 2025 for French, and who for gym class?"
  code: |-
    var_1 = cover_api_whoIsFree(date="03/20/2025", subject="languages")
    var_2 = cover_api_whoIsFree(date="03/20/2025", subject="pe")
- query: "SCH-9 have asked for Emeka Obi by name for the afternoon of 6 June 2025, as the Year 8s loved him last time. I have a feeling his clearance lapsed around Easter, though, so go ahead only if he is vetted."
  code: |-
    var_1 = cover_api_findTeacher(name="Emeka Obi")
    if var_1.vetted:
        temp_1 = cover_api_place(teacherId=var_1.teacherId, schoolId="SCH-9", date="06/06/2025", span="pm")
- messages:
  - {role: user, content: "Music teachers free on 2 Sept 2025?"}
  - {role: assistant, content: 'var_1 = cover_api_whoIsFree(date="09/02/2025", subject="arts")'}
  context: 'Result of cover_api_whoIsFree: [{"teacherId": "T14"}, {"teacherId": "T233"}]'
  query: "second one to Kestrel High"
  code: |-
    var_1 = cover_api_findSchool(name="Kestrel High")
    var_2 = cover_api_place(teacherId="T233", schoolId=var_1, date="09/02/2025")
- query: "T47's week ahead?"
  code: var_1 = cover_api_diary(teacherId="T47")
- query: "Book T9 into Holy Cross Primary"
  code: |-
    var_1 = cover_api_findSchool(name="Holy Cross Primary")
    var_2 = ask_user(question="What is the date?")
    var_3 = cover_api_place(teacherId="T9", schoolId=var_1, date=var_2)
- query: "Half the staff at SCH-21 are down with flu and the principal says she would take anybody at all, whatever they teach. Send her the three least expensive people who are free on 11 February 2027."
  code: |-
    var_1 = cover_api_whoIsFree(date="02/11/2027")
    for loop_var in var_1[0:3]:
        temp_1 = cover_api_place(teacherId=loop_var.teacherId, schoolId="SCH-21", date="02/11/2027")
- query: "Has SCH-21 paid last month's invoice?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "their own teacher's back, PL-418 not needed"
  code: var_1 = cover_api_withdraw(placementId="PL-418")
- messages:
  - {role: user, content: "T5 needs a new rate"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the day rate?\")\nvar_2 = cover_api_setRate(teacherId=\"T5\", dayRate=var_1)"}
  query: "two hundred and ten"
  code: var_1 = cover_api_setRate(teacherId="T5", dayRate=210.0)
- query: "On 7 April 2025 T33 does the morning at SCH-1 and the afternoon at SCH-2"
  code: |-
    var_1 = cover_api_place(teacherId="T33", schoolId="SCH-1", date="04/07/2025", span="am")
    var_2 = cover_api_place(teacherId="T33", schoolId="SCH-2", date="04/07/2025", span="pm")
- query: "what do we pay Siobhán Ní Bhriain"
  code: var_1 = cover_api_findTeacher(name="Siobhán Ní Bhriain")
