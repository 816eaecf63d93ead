tools:
- name: file-for
  description: Finds the arrangement file of a person who has died.
  read_only: true
  parameters:
    deceased: {type: string, required: true, description: Enter the full name of the person who has died.}
  returns: {properties: {file: string, papers_complete: boolean, mourners: integer, balance: number}}
- name: file-open
  description: Opens a new arrangement file.
  parameters:
    deceased: {type: string, required: true, description: Enter the full name of the person who has died.}
    rite: {enum: [burial, cremation, woodland], description: Enter the kind of funeral if the family has decided.}
    client: {type: object, properties: {name: string, relation: string}, description: "Enter the name and the relation (such as son) of the person arranging it."}
  returns: {properties: {file: string}}
- name: chapel-times
  description: Lists free service times at a venue on a day, earliest first.
  read_only: true
  parameters:
    venue: {type: string, required: true, description: Enter the crematorium or cemetery.}
    date: {type: string, format: date, required: true, description: Enter the day that the family would like.}
  returns: {type: array, items: {type: string, format: date-time}}
- name: service-book
  description: Reserves a service time.
  parameters:
    file: {type: string, required: true, description: "Enter the file number, such as F-210."}
    venue: {type: string, required: true, description: Enter the crematorium or cemetery.}
    starts: {type: string, format: date-time, required: true, description: Enter the local starting time.}
    webcast: {type: boolean, description: Set this so that people can watch from elsewhere.}
- name: vehicles-reserve
  description: Reserves the hearse and following cars.
  parameters:
    file: {type: string, required: true, description: Enter the file number.}
    hearse: {enum: [motor, horse-drawn, motorcycle], default: motor, description: Enter the style of hearse.}
    limousines: {type: integer, description: Each limousine carries six people.}
- name: booklets-print
  description: Prints the orders of service.
  parameters:
    file: {type: string, required: true, description: Enter the file number.}
    copies: {type: integer, required: true, description: Enter the number of booklets.}
- name: day-sheet
  description: Lists the funerals that we are conducting on a day.
  read_only: true
  parameters:
    date: {type: string, format: date, required: true, description: Enter the day.}
  returns: {type: array, items: {properties: {file: string, papers_complete: boolean, mourners: integer}}}
- name: papers-chase
  description: Asks the registrar and the doctor for outstanding forms.
  parameters:
    file: {type: string, required: true, description: Enter the file number.}
- name: account-send
  description: Sends the family the bill.
  parameters:
    file: {type: string, required: true, description: Enter the file number.}
requests:
- query: "Booklets for Edith Marlowe, one per mourner and 20 spare"
  code: |-
    var_1 = file-for(deceased="Edith Marlowe")
    var_2 = booklets-print(file=var_1.file, copies=var_1.mourners + 20)
- query: "Anil Kapoor telephoned at 6 this morning. His father, Suresh Kapoor, died peacefully at home in the night, aged 84, and the son would like us to look after things. It will be a cremation."
  code: |-
    var_1 = file-open(deceased="Suresh Kapoor", rite="cremation", client={"name": "Anil Kapoor", "relation": "son"})
- query: "chase the forms for any of tomorrow's funerals that are still missing some"
  context: "Today is Wednesday 2026-02-25."
  code: |-
    var_1 = day-sheet(date="2026-02-26")
    for loop_var in var_1:
        if not loop_var.papers_complete:
            temp_1 = papers-chase(file=loop_var.file)
- query: "what's free on 18 Nov 2025 at Oakfield, and at St Jude's Cemetery"
  code: |-
    var_1 = chapel-times(venue="Oakfield", date="2025-11-18")
    var_2 = chapel-times(venue="St Jude's Cemetery", date="2025-11-18")
- query: "The family of F-318 want the latest time Oakfield has on 2025-12-05, streamed for the cousins in Perth."
  code: |-
    var_1 = chapel-times(venue="Oakfield", date="2025-12-05")
    var_2 = service-book(file="F-318", venue="Oakfield", starts=var_1[-1], webcast=True)
- query: "Could you write a eulogy for my grandmother?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "F-77: black horses and carriage, and cars for twelve"
  code: var_1 = vehicles-reserve(file="F-77", hearse="horse-drawn", limousines=2)
- query: "if there's anything owing on Bernard Osei's funeral, send the bill"
  code: |-
    var_1 = file-for(deceased="Bernard Osei")
    if var_1.balance > 0:
        temp_1 = account-send(file=var_1.file)
- messages:
  - {role: user, content: "Hillcrest on 3 March 2027?"}
  - {role: assistant, content: 'var_1 = chapel-times(venue="Hillcrest", date="2027-03-03")'}
  context: 'Result of chapel-times: ["2027-03-03T09:15:00", "2027-03-03T12:00:00", "2027-03-03T15:45:00"]'
  query: "midday, for F-402"
  code: var_1 = service-book(file="F-402", venue="Hillcrest", starts="2027-03-03T12:00:00")
- query: "Terry Blount rode bikes all his life, so his wife wants the sidecar hearse"
  code: |-
    var_1 = file-for(deceased="Terry Blount")
    var_2 = vehicles-reserve(file=var_1.file, hearse="motorcycle")
- query: "get the orders of service run off for F-155"
  code: |-
    var_1 = ask_user(question="What is the number of copies?")
    var_2 = booklets-print(file="F-155", copies=var_1)
- query: "Order a spray of white lilies for F-155"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how busy are we on 22 August 2025"
  code: var_1 = day-sheet(date="2025-08-22")
- query: "Start a file for Maud Ellery, who wished to be buried among trees, and reserve Greenhaven at 11 on 6 May 2026"
  code: |-
    var_1 = file-open(deceased="Maud Ellery", rite="woodland")
    var_2 = service-book(file=var_1.file, venue="Greenhaven", starts="2026-05-06T11:00:00")
- query: "accounts out for F-90, F-93, F-96"
  code: |-
    var_1 = account-send(file="F-90")
    var_2 = account-send(file="F-93")
    var_3 = account-send(file="F-96")
- query: "We were embarrassed in June when a service had to be called off with 2 hours' notice. So for Giulia Conti, take the 2pm at Hillcrest on 2026-09-09 only if her paperwork is all in, and if it is not, chase it."
  code: |-
    var_1 = file-for(deceased="Giulia Conti")
    if var_1.papers_complete:
        temp_1 = service-book(file=var_1.file, venue="Hillcrest", starts="2026-09-09T14:00:00")
    else:
        temp_2 = papers-chase(file=var_1.file)
- query: "how many are expected for Wilf Garrity"
  code: var_1 = file-for(deceased="Wilf Garrity")
- query: "Still nothing from the doctor about Hanne Vestergaard. Give them a push."
  code: |-
    var_1 = file-for(deceased="Hanne Vestergaard")
    var_2 = papers-chase(file=var_1.file)
- query: "Are the ashes for F-61 ready to collect?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "printer's closed next week, so do the booklets now for each funeral on 2025-04-14, one for every mourner"
  code: |-
    var_1 = day-sheet(date="2025-04-14")
    for loop_var in var_1:
        temp_1 = booklets-print(file=loop_var.file, copies=loop_var.mourners)
- query: "F-230 needs 75 booklets and one limo"
  code: |-
    var_1 = booklets-print(file="F-230", copies=75)
    var_2 = vehicles-reserve(file="F-230", limousines=1)
- query: "first slot of the day at Riverside Chapel, 12 Jan 2026, for the late Joseph Tembo"
  code: |-
    var_1 = file-for(deceased="Joseph Tembo")
    var_2 = chapel-times(venue="Riverside Chapel", date="2026-01-12")
    var_3 = service-book(file=var_1.file, venue="Riverside Chapel", starts=var_2[0])
- messages:
  - {role: user, content: "send the bill for F-12"}
  - {role: assistant, content: var_1 = account-send(file="F-12")}
  query: "Thank you. Now a new one, Peggy Lomax. Nothing decided yet."
  code: var_1 = file-open(deceased="Peggy Lomax")
- query: "I have spoken to Oakfield myself and 3.30 on the afternoon of 7 October 2024 is free. Please take it for F-509. The widow is quite firm that nobody is to watch it online."
  code: var_1 = service-book(file="F-509", venue="Oakfield", starts="2024-10-07T15:30:00", webcast=False)
