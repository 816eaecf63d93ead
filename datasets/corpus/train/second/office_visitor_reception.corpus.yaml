tools:
- name: expectGuest
  description: Pre-register someone who is coming to the office.
  parameters:
    guestName: {type: string, required: true}
    hostId: {type: string, required: true}
    arrives: {type: string, format: date-time}
    purpose: {enum: [meeting, interview, delivery, maintenance]}
    stepFree: {type: boolean, description: Needs a route without stairs}
  returns: {properties: {visitId: string}}
- name: findHost
  description: An employee's host ID.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string}
- name: todaysVisits
  read_only: true
  parameters:
    state: {enum: [expected, on_site, departed]}
    guestName: {type: string}
  returns: {type: array, items: {properties: {visitId: string, hostId: string, ndaSigned: boolean}}}
- name: signIn
  parameters:
    visitId: {type: string, required: true}
    printBadge: {type: boolean, default: true}
- name: signOut
  parameters:
    visitId: {type: string, required: true}
- name: sendNda
  parameters:
    visitId: {type: string, required: true}
- name: pageHost
  description: Send an employee a message from the front desk.
  parameters:
    hostId: {type: string, required: true}
    text: {type: string, required: true}
- name: wifiVoucher
  description: Make one guest network code.
  parameters:
    hours: {type: integer, default: 8}
  returns: {type: string}
- name: reserveParking
  parameters:
    visitId: {type: string, required: true}
    plate: {type: string, required: true, description: Capitals with no spaces or dashes}
    charger: {type: boolean}
requests:
- query: "V-311 is driving an electric car and will want to plug in, reg ab12 cde"
  code: var_1 = reserveParking(visitId="V-311", plate="AB12CDE", charger=True)
- query: "Olamide Shonibare is here at the desk, check her in"
  code: |-
    var_1 = todaysVisits(guestName="Olamide Shonibare")
    var_2 = signIn(visitId=var_1[0].visitId)
- query: "Building's locked and I've walked every floor, there's nobody left. Anyone still showing as on site just forgot to sign out, so do it for them."
  code: |-
    var_1 = todaysVisits(state="on_site")
    for loop_var in var_1:
        temp_1 = signOut(visitId=loop_var.visitId)
- query: "Call a taxi for the gentleman in the lobby"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A candidate, Jasper Lund, is coming to see Freya Mistry about a job tomorrow at 11. He uses a wheelchair."
  context: "Today is Wednesday 2024-02-07."
  code: |-
    var_1 = findHost(name="Freya Mistry")
    var_2 = expectGuest(guestName="Jasper Lund", hostId=var_1, arrives="2024-02-08T11:00:00", purpose="interview", stepFree=True)
- query: "internet code good for three full days"
  code: var_1 = wifiVoucher(hours=72)
- query: "V-20 and V-21 have just left"
  code: |-
    var_1 = signOut(visitId="V-20")
    var_2 = signOut(visitId="V-21")
- query: "I need 9 wifi codes for the workshop, 4 hours each"
  code: |-
    for loop_var in range(9):
        temp_1 = wifiVoucher(hours=4)
- query: "Hold a parking space for V-58"
  code: |-
    var_1 = ask_user(question="What is the licence plate?")
    var_2 = reserveParking(visitId="V-58", plate=var_1)
- query: "The label printer has eaten its last roll and the new ones won't be here until 3, so I've written a badge by hand. Just mark V-140 as arrived without trying to print."
  code: var_1 = signIn(visitId="V-140", printBadge=False)
- query: "Whoever is hosting Dr. Wojcik, tell them \"Your guest has been waiting 20 minutes\""
  code: |-
    var_1 = todaysVisits(guestName="Dr. Wojcik")
    var_2 = pageHost(hostId=var_1[0].hostId, text="Your guest has been waiting 20 minutes")
- query: "Show me the camera at the loading bay"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "H-12 has Asha Pillai and Conor Flynn coming in to repair the lifts."
  code: |-
    var_1 = expectGuest(guestName="Asha Pillai", hostId="H-12", purpose="maintenance")
    var_2 = expectGuest(guestName="Conor Flynn", hostId="H-12", purpose="maintenance")
- query: "Fire alarm! which visitors are in the building"
  code: var_1 = todaysVisits(state="on_site")
- query: "The prototype is out on the lab bench today, so Legal is being strict. Among the people we're still expecting, send the secrecy form to anyone who hasn't signed it."
  code: |-
    var_1 = todaysVisits(state="expected")
    for loop_var in var_1:
        if not loop_var.ndaSigned:
            temp_1 = sendNda(visitId=loop_var.visitId)
- messages:
  - {role: user, content: "register Tomoko Abe for H-77"}
  - {role: assistant, content: 'var_1 = expectGuest(guestName="Tomoko Abe", hostId="H-77")'}
  context: 'Result of expectGuest: {"visitId": "V-905"}'
  query: "she's coming by car, KX-441-P"
  code: var_1 = reserveParking(visitId="V-905", plate="KX441P")
- query: "let H-3 know: Flowers for you at reception"
  code: var_1 = pageHost(hostId="H-3", text="Flowers for you at reception")
- query: "There's a walk-in, Ruben Castro, for H-40. He isn't on the list, so add him and sign him in."
  code: |-
    var_1 = expectGuest(guestName="Ruben Castro", hostId="H-40")
    var_2 = signIn(visitId=var_1.visitId)
- query: "How many visitors did we have last March?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "NDA to V-6, and make a wifi code"
  code: |-
    var_1 = sendNda(visitId="V-6")
    var_2 = wifiVoucher()
- query: "My accountant, Neville Prasad, is dropping by on 3 March 2026 at half past two for a meeting about the year end. He's been here 100 times, but I know you like to have it in the book."
  context: "Today is Friday 2026-02-27. The user's host ID is H-208."
  code: var_1 = expectGuest(guestName="Neville Prasad", hostId="H-208", arrives="2026-03-03T14:30:00", purpose="meeting")
- query: "Make a guest wifi code and send just the code to Giulia Conti"
  code: |-
    var_1 = wifiVoucher()
    var_2 = findHost(name="Giulia Conti")
    var_3 = pageHost(hostId=var_2, text=var_1)
- query: "is a Pavel Novak on today's list?"
  code: var_1 = todaysVisits(guestName="Pavel Novak")
- messages:
  - {role: user, content: "Expect Sana Malik"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the host?")
      var_2 = expectGuest(guestName="Sana Malik", hostId=var_1)
  query: "she's seeing Declan Moore"
  code: |-
    var_1 = findHost(name="Declan Moore")
    var_2 = expectGuest(guestName="Sana Malik", hostId=var_1)
