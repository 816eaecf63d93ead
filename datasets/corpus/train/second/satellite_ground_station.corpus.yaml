tools:
- name: Catalog_Resolve
  description: Gives the catalogue number of a satellite.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The satellite's common name goes here.}
  returns: {type: integer, description: The catalogue number}
- name: Passes_Predict
  description: "Lists the coming times when a satellite is in view, soonest first."
  read_only: true
  parameters:
    catalogNo: {type: integer, required: true, description: The satellite's catalogue number goes here.}
    station: {type: string, description: Only passes over this ground station are listed.}
    hoursAhead: {type: integer, default: 24, description: The prediction reaches this far into the future.}
    minElevation: {type: integer, description: Passes that stay below this many degrees are left out.}
  returns: {type: array, items: {properties: {passId: string, seconds: integer, available: boolean}}}
- name: Contacts_Book
  description: Reserves the antenna for a pass.
  parameters:
    passId: {type: string, required: true, description: "The pass is identified like this: P-301."}
    band: {enum: [UHF, S, X], description: The radio band is the satellite's usual one if left out.}
    uplink: {type: boolean, default: false, description: This must be true if we are to transmit as well as listen.}
  returns: {properties: {contactId: string}}
- name: Contacts_Tune
  description: Sets up the receiver for a booked contact.
  parameters:
    contactId: {type: string, required: true, description: "The contact is identified like this: C-88."}
    frequencyMHz: {type: number, required: true, description: The centre frequency is given in megahertz.}
    modem: {type: object, properties: {modulation: {enum: [BPSK, QPSK, GMSK]}, baud: integer}, description: "The modem takes a modulation (BPSK, QPSK or GMSK) and a baud rate."}
- name: Contacts_Cancel
  description: Gives up a reservation.
  parameters:
    contactId: {type: string, required: true, description: The contact to give up goes here.}
- name: Contacts_OnDay
  description: Lists our contacts at a station on one day.
  read_only: true
  parameters:
    station: {type: string, required: true, description: The ground station's name goes here.}
    day: {type: string, format: date, required: true, description: The day is taken in UTC.}
  returns: {type: "list[string]", description: Contact IDs}
- name: Contacts_Report
  description: Tells how a finished contact went.
  read_only: true
  parameters:
    contactId: {type: string, required: true, description: The contact to report on goes here.}
  returns: {properties: {catalogNo: integer, megabytes: number, snrDb: number}}
requests:
- query: "when is 58112 over Kiruna in the next three days, at least 20° up"
  code: var_1 = Passes_Predict(catalogNo=58112, station="Kiruna", hoursAhead=72, minElevation=20)
- query: "book the very next pass of TERNSAT-2"
  code: |-
    var_1 = Catalog_Resolve(name="TERNSAT-2")
    var_2 = Passes_Predict(catalogNo=var_1)
    var_3 = Contacts_Book(passId=var_2[0].passId)
- query: "The students have finally finished the software patch, all 48 kB of it, and we'd like to send it up during P-9021. Please reserve that on S band, bearing in mind that we'll be talking to the satellite and not only listening."
  code: var_1 = Contacts_Book(passId="P-9021", band="S", uplink=True)
- query: "raise the orbit of 58112 by 5 km"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "gale warning at Awarua tomorrow, drop all our contacts there"
  context: "Today is Monday 2025-08-11."
  code: |-
    var_1 = Contacts_OnDay(station="Awarua", day="2025-08-12")
    for loop_var in var_1:
        temp_1 = Contacts_Cancel(contactId=loop_var)
- query: "C-140: 437.5 MHz, GMSK at 9600"
  code: |-
    var_1 = Contacts_Tune(contactId="C-140", frequencyMHz=437.5, modem={"modulation": "GMSK", "baud": 9600})
- query: "how much data came down in C-71 and C-72?"
  code: |-
    var_1 = Contacts_Report(contactId="C-71")
    var_2 = Contacts_Report(contactId="C-72")
- query: "reserve P-455 and listen on 8.2 GHz"
  code: |-
    var_1 = Contacts_Book(passId="P-455")
    var_2 = Contacts_Tune(contactId=var_1.contactId, frequencyMHz=8200.0)
- query: "retune the receiver for C-19"
  code: |-
    var_1 = ask_user(question="What is the frequency in MHz?")
    var_2 = Contacts_Tune(contactId="C-19", frequencyMHz=var_1)
- query: "catalogue number for Albatross-1?"
  code: var_1 = Catalog_Resolve(name="Albatross-1")
- query: "We launched 6 hours ago and haven't heard a thing yet, so I want every chance there is. For object 61007, take each pass in the next 12 hours that's still available, on UHF. Cost is not a concern today."
  code: |-
    var_1 = Passes_Predict(catalogNo=61007, hoursAhead=12)
    for loop_var in var_1:
        if loop_var.available:
            temp_1 = Contacts_Book(passId=loop_var.passId, band="UHF")
- query: "will it be cloudy at Hartebeest on Friday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "upcoming passes of the satellite we talked to in C-300"
  code: |-
    var_1 = Contacts_Report(contactId="C-300")
    var_2 = Passes_Predict(catalogNo=var_1.catalogNo)
- query: "P-10 on X band, P-14 on S"
  code: |-
    var_1 = Contacts_Book(passId="P-10", band="X")
    var_2 = Contacts_Book(passId="P-14", band="S")
- messages:
  - {role: user, content: "passes for 47701"}
  - {role: assistant, content: var_1 = Passes_Predict(catalogNo=47701)}
  context: 'Result of Passes_Predict: [{"passId": "P-61", "seconds": 310, "available": true}, {"passId": "P-62", "seconds": 690, "available": false}, {"passId": "P-63", "seconds": 575, "available": true}]'
  query: "take the longest one we can actually get"
  code: var_1 = Contacts_Book(passId="P-63")
- query: "what have we got on at Punta Arenas on 29 Feb 2028"
  code: var_1 = Contacts_OnDay(station="Punta Arenas", day="2028-02-29")
- query: "If C-512 brought down less than 100 MB, book P-777 as a second try."
  code: |-
    var_1 = Contacts_Report(contactId="C-512")
    if var_1.megabytes < 100:
        temp_1 = Contacts_Book(passId="P-777")
- query: "A school is visiting our Inuvik site some time this week, around 40 children, and I'd love them to see the dish move. Can you tell me when POLARIS-EO comes over that station during the next seven days?"
  code: |-
    var_1 = Catalog_Resolve(name="POLARIS-EO")
    var_2 = Passes_Predict(catalogNo=var_1, station="Inuvik", hoursAhead=168)
- query: "turn the raw data from C-71 into pictures"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "swap: release C-208 and get P-990 instead"
  code: |-
    var_1 = Contacts_Cancel(contactId="C-208")
    var_2 = Contacts_Book(passId="P-990")
- query: "signal quality of yesterday's first contact at Troll"
  context: "Today is Friday 2026-05-01."
  code: |-
    var_1 = Contacts_OnDay(station="Troll", day="2026-04-30")
    var_2 = Contacts_Report(contactId=var_1[0])
- query: "we won't be needing C-33"
  code: var_1 = Contacts_Cancel(contactId="C-33")
- query: "centre C-95 on 2245.5"
  code: var_1 = Contacts_Tune(contactId="C-95", frequencyMHz=2245.5)
- messages:
  - {role: user, content: "C-8 at 2210 MHz, BPSK, 64000 baud"}
  - role: assistant
    content: |-
      var_1 = Contacts_Tune(contactId="C-8", frequencyMHz=2210.0, modem={"modulation": "BPSK", "baud": 64000})
  query: "my mistake, it's QPSK"
  code: |-
    var_1 = Contacts_Tune(contactId="C-8", frequencyMHz=2210.0, modem={"modulation": "QPSK", "baud": 64000})
