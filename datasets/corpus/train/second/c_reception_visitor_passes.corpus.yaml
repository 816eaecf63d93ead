tools:
- name: directory.findEmployee
  description: Employee ID for a name or a work email.
  read_only: true
  parameters:
    search: {type: string, required: true}
  returns: {properties: {employeeId: string, inBuilding: boolean}}
- name: visits.invite
  description: Register an expected visitor.
  parameters:
    visitorName: {type: string, required: true}
    hostId: {type: string, required: true, description: "Employee ID of the host, e.g. E10001"}
    date: {type: string, format: date, required: true}
    purpose: {enum: [meeting, interview, maintenance, delivery]}
    parking: {type: boolean}
  returns: {properties: {visitId: string}}
- name: visits.list
  description: Visits on a day.
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
  returns: {type: array, items: {properties: {visitId: string, onSite: boolean}}}
- name: visits.signIn
  description: Record that a visitor has arrived.
  parameters:
    visitId: {type: string, required: true, description: "e.g. VS-123"}
  returns: {properties: {passNumber: string}}
- name: visits.signOut
  description: Record that a visitor has left.
  parameters:
    visitId: {type: string, required: true, description: "e.g. VS-123"}
  returns: {type: boolean}
- name: visits.withdraw
  description: Cancel a visit that has not happened.
  parameters:
    visitId: {type: string, required: true, description: "e.g. VS-123"}
  returns: {type: boolean}
- name: wifi.guestCode
  description: Make a Wi-Fi code for a visitor.
  parameters:
    visitId: {type: string, required: true, description: "e.g. VS-123"}
    validHours: {type: integer, default: 8}
  returns: {type: string, description: The code}
- name: directory.ping
  description: Send an employee a short message from reception.
  parameters:
    employeeId: {type: string, required: true, description: "e.g. E10001"}
    text: {type: string, required: true}
  returns: {type: boolean}
requests:
- query: "VS-804 has gone home."
  code: var_1 = visits.signOut(visitId="VS-804")
- query: "VS-804 isn't coming."
  code: var_1 = visits.withdraw(visitId="VS-804")
- query: "Expect Pia Lund on 2025-06-17, visiting E48210."
  code: var_1 = visits.invite(visitorName="Pia Lund", hostId="E48210", date="2025-06-17")
- query: "Expect Pia Lund on 2025-06-17, visiting Samir Haddad."
  code: |-
    var_1 = directory.findEmployee(search="Samir Haddad")
    var_2 = visits.invite(visitorName="Pia Lund", hostId=var_1.employeeId, date="2025-06-17")
- query: "VS-367 is here and would like to get online."
  code: |-
    var_1 = visits.signIn(visitId="VS-367")
    var_2 = wifi.guestCode(visitId="VS-367")
- query: "VS-367 is here and would like a glass of water, which I'll fetch."
  code: var_1 = visits.signIn(visitId="VS-367")
- query: "Facilities just called down. A man named Bruno Tavares is coming on 2026-01-13 to fix the air conditioning on the fourth floor, and E2957 will be looking after him."
  code: var_1 = visits.invite(visitorName="Bruno Tavares", hostId="E2957", date="2026-01-13", purpose="maintenance")
- query: "Recruiting just called down. A man named Bruno Tavares is coming on 2026-01-13 as a candidate for the analyst job on the fourth floor, and E2957 will be looking after him."
  code: var_1 = visits.invite(visitorName="Bruno Tavares", hostId="E2957", date="2026-01-13", purpose="interview")
- query: "wifi for VS-590, good for two days"
  code: var_1 = wifi.guestCode(visitId="VS-590", validHours=48)
- query: "wifi for VS-590, good for two hours"
  code: var_1 = wifi.guestCode(visitId="VS-590", validHours=2)
- query: "I'm locking up and I've walked every floor, so I know the place is empty, but people never remember to hand their passes in. Sign out any of today's visitors still shown as on site."
  context: "Today is Thursday 2023-10-12."
  code: |-
    var_1 = visits.list(date="2023-10-12")
    for loop_var in var_1:
        if loop_var.onSite:
            temp_1 = visits.signOut(visitId=loop_var.visitId)
- query: "I'm locking up and I haven't walked every floor, so I don't know that the place is empty, and I'd hate to shut somebody in. Show me today's visitors so I can see who's on site."
  context: "Today is Thursday 2023-10-12."
  code: var_1 = visits.list(date="2023-10-12")
- query: "Who's due in on Tuesday?"
  context: "Today is Friday 2027-04-16."
  code: var_1 = visits.list(date="2027-04-20")
- query: "Who's due in today?"
  context: "Today is Friday 2027-04-16."
  code: var_1 = visits.list(date="2027-04-16")
- query: "E7743 has a guest coming on 2024-11-26."
  code: |-
    var_1 = ask_user(question="What is the visitor name?")
    var_2 = visits.invite(visitorName=var_1, hostId="E7743", date="2024-11-26")
- query: "E7743 has Aiko Sato coming on 2024-11-26."
  code: var_1 = visits.invite(visitorName="Aiko Sato", hostId="E7743", date="2024-11-26")
- query: "Tell greta@example.com \"Your guest is in the lobby\", if she's in the building."
  code: |-
    var_1 = directory.findEmployee(search="greta@example.com")
    if var_1.inBuilding:
        temp_1 = directory.ping(employeeId=var_1.employeeId, text="Your guest is in the lobby")
- query: "Tell greta@example.com \"Your guest is in the lobby\", she's in the building."
  code: |-
    var_1 = directory.findEmployee(search="greta@example.com")
    var_2 = directory.ping(employeeId=var_1.employeeId, text="Your guest is in the lobby")
- query: "Register Omar Farouk for 2028-03-08, host E615. He's driving and needs a space."
  code: var_1 = visits.invite(visitorName="Omar Farouk", hostId="E615", date="2028-03-08", parking=True)
- query: "Register Omar Farouk for 2028-03-08, host E615. He's been before and knows the way."
  code: var_1 = visits.invite(visitorName="Omar Farouk", hostId="E615", date="2028-03-08")
- query: "VS-241 needs a taxi to the airport."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "VS-241 needs a password for the internet."
  code: var_1 = wifi.guestCode(visitId="VS-241")
- query: "Is Colm Byrne in today?"
  code: var_1 = directory.findEmployee(search="Colm Byrne")
- query: "Reissue Colm Byrne's staff badge today."
  code: "#Unanswerable_Invalid_Query_Error"
