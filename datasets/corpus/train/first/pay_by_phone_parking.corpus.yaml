tools:
- name: ZoneAt
  description: Finds the parking zone of a street.
  read_only: true
  parameters:
    street: {type: string, required: true, description: This is the name of the street.}
  returns: {properties: {zone: integer, hourlyRate: number, maxStayMin: integer}}
- name: MyPlates
  description: Lists the driver's number plates, with the main car first.
  read_only: true
  returns: {type: array, items: {type: string}}
- name: StartParking
  description: Pays for street parking from now on.
  parameters:
    zone: {type: integer, required: true, description: The zone number is shown on the sign.}
    minutes: {type: integer, required: true, description: This much time is paid for.}
    plate: {type: string, description: "The plate is upper case with no spaces, and the main car is used if it is missing."}
    remind: {type: boolean, description: A text is sent shortly before the time runs out.}
  returns: {properties: {ticket: string}}
- name: RunningTickets
  description: Lists the parking that is being paid for now.
  read_only: true
  returns: {type: array, items: {properties: {ticket: string, minutesLeft: integer}}}
- name: ExtendParking
  description: Adds time to a running ticket.
  parameters:
    ticket: {type: string, required: true, description: This is the ticket to extend.}
    extraMinutes: {type: integer, required: true, description: This much time is added.}
- name: StopParking
  description: Ends a ticket and refunds the unused time.
  parameters:
    ticket: {type: string, required: true, description: This is the ticket to end.}
- name: VisitorPermit
  description: Lets a guest park outside the driver's home for one whole day.
  parameters:
    plate: {type: string, required: true, description: The guest's plate is upper case with no spaces.}
    date: {type: string, format: date, description: The permit is for today unless this is given.}
- name: OpenFines
  description: Lists the unpaid fines of one car.
  read_only: true
  parameters:
    plate: {type: string, required: true, description: The plate is upper case with no spaces.}
  returns: {type: array, items: {properties: {notice: string, amount: number}}}
- name: PayFine
  description: Pays one fine in full.
  parameters:
    notice: {type: string, required: true, description: This is the number on the penalty notice.}
requests:
- query: "zone 4402, hour and a quarter, text me before it ends"
  code: var_1 = StartParking(zone=4402, minutes=75, remind=True)
- query: "dentist is running late, add 40 min"
  code: |-
    var_1 = RunningTickets()
    var_2 = ExtendParking(ticket=var_1[0].ticket, extraMinutes=40)
- query: "My parents are driving down for the weekend, both Saturday and Sunday, and the wardens on our road are ruthless, Dad got done for 70 last time. Their registration is yk19 pwd. Can you cover them?"
  context: "Today is Thursday 2025-10-16."
  code: |-
    var_1 = VisitorPermit(plate="YK19PWD", date="2025-10-18")
    var_2 = VisitorPermit(plate="YK19PWD", date="2025-10-19")
- query: "are there any empty spaces on Mill Road"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "im on Castle Wynd, pay for as long as theyll let me"
  code: |-
    var_1 = ZoneAt(street="Castle Wynd")
    var_2 = StartParking(zone=var_1.zone, minutes=var_1.maxStayMin)
- query: "pay off all the fines on lm70 xtc"
  code: |-
    var_1 = OpenFines(plate="LM70XTC")
    for loop_var in var_1:
        temp_1 = PayFine(notice=loop_var.notice)
- query: "how long have i got left"
  code: var_1 = RunningTickets()
- messages:
  - {role: user, content: "3 hours in 1180"}
  - {role: assistant, content: "var_1 = StartParking(zone=1180, minutes=180)"}
  query: "Error in StartParking: the longest stay in this zone is 2 hours"
  code: var_1 = StartParking(zone=1180, minutes=120)
- query: "I've borrowed my sister's van for the day, so don't put it on my own car or I'll get a ticket. Hers is bd62 hjk. The sign here says 7731 and I need to be covered until 3 o'clock."
  context: "Today is Tuesday 2024-03-12. The time is 13:30."
  code: var_1 = StartParking(zone=7731, minutes=90, plate="BD62HJK")
- query: "cheaper on Quay Street or Abbey Lane?"
  code: |-
    var_1 = ZoneAt(street="Quay Street")
    var_2 = ZoneAt(street="Abbey Lane")
- query: "parked in 2250"
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = StartParking(zone=2250, minutes=var_1)
- query: "do i owe anything on my main car"
  code: |-
    var_1 = MyPlates()
    var_2 = OpenFines(plate=var_1[0])
- query: "back early, end TK-909"
  code: var_1 = StopParking(ticket="TK-909")
- query: "I got notice PN-44120 even though I had paid, the machine simply had the wrong zone printed on it and I have 2 photos to prove it. I'm not paying. I want to challenge it formally."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "any ticket with less than 10 min on it, give it another half hour"
  code: |-
    var_1 = RunningTickets()
    for loop_var in var_1:
        if loop_var.minutesLeft < 10:
            temp_1 = ExtendParking(ticket=loop_var.ticket, extraMinutes=30)
- query: "plumber's van outside all day, rx21 abn"
  code: var_1 = VisitorPermit(plate="RX21ABN")
- query: "45 min on Orchard Row for my second car"
  code: |-
    var_1 = ZoneAt(street="Orchard Row")
    var_2 = MyPlates()
    var_3 = StartParking(zone=var_1.zone, minutes=45, plate=var_2[1])
- query: "betaal boete PN-7718"
  code: var_1 = PayFine(notice="PN-7718")
- query: "moved the car. stop TK-31 and do 20 mins in 6604"
  code: |-
    var_1 = StopParking(ticket="TK-31")
    var_2 = StartParking(zone=6604, minutes=20)
- query: "I've found a space on Regent Parade but there's a multi-storey round the corner that's 3 an hour, so it's only worth staying if the street is less than that. If it is, pay for two hours."
  code: |-
    var_1 = ZoneAt(street="Regent Parade")
    if var_1.hourlyRate < 3:
        temp_1 = StartParking(zone=var_1.zone, minutes=120)
- query: "my cars gone, has it been towed??"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "driving off now"
  code: |-
    var_1 = RunningTickets()
    var_2 = StopParking(ticket=var_1[0].ticket)
- messages:
  - {role: user, content: "fines on GF18KLO"}
  - {role: assistant, content: 'var_1 = OpenFines(plate="GF18KLO")'}
  context: 'Result of OpenFines: [{"notice": "PN-201", "amount": 130.0}, {"notice": "PN-388", "amount": 35.0}]'
  query: "can only afford the small one this month"
  code: var_1 = PayFine(notice="PN-388")
- query: "which cars are on my account"
  code: var_1 = MyPlates()
