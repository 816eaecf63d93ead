tools:
- name: donor.me
  description: Returns the donor number of the signed-in donor.
  read_only: true
  parameters: {}
- name: donor.number-for
  description: Returns the donor number that belongs to a name.
  read_only: true
  parameters:
    name: {type: string, required: true, description: Pass the donor's full name.}
- name: donor.days-until-eligible
  description: Returns the number of days before a donor may give again, which is 0 if they may give now.
  read_only: true
  parameters:
    donor: {type: string, required: true, description: Pass a donor number such as D-1001.}
- name: donor.search
  description: Returns a list of the donor numbers of active donors.
  read_only: true
  parameters:
    group: {enum: ["O-", "O+", "A-", "A+", "B-", "B+", "AB-", "AB+"], required: true, description: Pass the blood group wanted.}
    town: {type: string, description: Only donors living in this town are returned.}
- name: donor.defer
  description: Stops a donor from giving for a while.
  parameters:
    donor: {type: string, required: true, description: Pass a donor number.}
    weeks: {type: integer, required: true, description: This is how long the pause lasts.}
    cause: {enum: [travel, tattoo, low_iron, illness, pregnancy], description: This is the reason for the pause.}
- name: donor.appeal
  description: Asks a set of donors to come in.
  parameters:
    donors: {type: array, items: {type: string}, required: true, description: Pass the donor numbers to contact.}
    channel: {enum: [text, email, call], default: text, description: This is how they are contacted.}
- name: session.book
  description: Books a donor into a donation session.
  parameters:
    donor: {type: string, required: true, description: Pass a donor number.}
    venue: {type: string, required: true, description: This is the name of the hall or centre.}
    date: {type: string, format: date, required: true, description: This is the day of the session.}
    component: {enum: [whole_blood, plasma, platelets], default: whole_blood, description: This is what will be collected.}
- name: bank.units
  description: Returns the number of units of a group that are in the bank.
  read_only: true
  parameters:
    group: {enum: ["O-", "O+", "A-", "A+", "B-", "B+", "AB-", "AB+"], required: true, description: Pass the blood group to count.}
- name: bank.dispatch
  description: Sends units to a hospital.
  parameters:
    hospital: {type: string, required: true, description: This is the receiving hospital.}
    group: {enum: ["O-", "O+", "A-", "A+", "B-", "B+", "AB-", "AB+"], required: true, description: Pass the blood group to send.}
    units: {type: integer, required: true, description: This is how many bags are sent.}
    blue-light: {type: boolean, description: Set this for an emergency run with sirens.}
requests:
- query: "when can I give again?"
  code: |-
    var_1 = donor.me()
    var_2 = donor.days-until-eligible(donor=var_1)
- query: "motorway pile-up. 12 bags O neg to Royal Infirmary, lights and sirens"
  code: var_1 = bank.dispatch(hospital="Royal Infirmary", group="O-", units=12, blue-light=True)
- query: "If B negative is under 40 units, text all the B negative donors."
  code: |-
    var_1 = bank.units(group="B-")
    if var_1 < 40:
        temp_1 = donor.search(group="B-")
        temp_2 = donor.appeal(donors=temp_1, channel="text")
- query: "what's my blood group?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Keisha Monroe came to the 10:20 session and mentioned, while filling in the form, that she'd had a swallow inked on her wrist at the weekend. We gave her a biscuit and sent her home. She must wait 16 weeks."
  code: |-
    var_1 = donor.number-for(name="Keisha Monroe")
    var_2 = donor.defer(donor=var_1, weeks=16, cause="tattoo")
- query: "stock of both A groups, pos then neg"
  code: |-
    var_1 = bank.units(group="A+")
    var_2 = bank.units(group="A-")
- query: "put me down for plasma at Corn Exchange this Thursday"
  context: "Today is Monday 2026-09-14."
  code: |-
    var_1 = donor.me()
    var_2 = session.book(donor=var_1, venue="Corn Exchange", date="2026-09-17", component="plasma")
- query: "D-5120 failed the haemoglobin test, 84 days off"
  code: var_1 = donor.defer(donor="D-5120", weeks=12, cause="low_iron")
- query: "We have a sickle cell patient with a planned exchange on the 30th who needs closely matched blood. Take the AB negative donors in Luton and phone each one who is able to give right now. Don't bother the others."
  code: |-
    var_1 = donor.search(group="AB-", town="Luton")
    for loop_var in var_1:
        temp_1 = donor.days-until-eligible(donor=loop_var)
        if temp_1 == 0:
            temp_2 = donor.appeal(donors=[loop_var], channel="call")
- query: "book D-774 at Scout Hall"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = session.book(donor="D-774", venue="Scout Hall", date=var_1)
- messages:
  - {role: user, content: "O+ donors in Derby"}
  - {role: assistant, content: 'var_1 = donor.search(group="O+", town="Derby")'}
  context: 'Result of donor.search: ["D-18", "D-245", "D-901"]'
  query: "email them all except 245"
  code: var_1 = donor.appeal(donors=["D-18", "D-901"], channel="email")
- query: "Send St Luke's everything we have in AB+ apart from 10 units"
  code: |-
    var_1 = bank.units(group="AB+")
    var_2 = bank.dispatch(hospital="St Luke's", group="AB+", units=var_1 - 10)
- query: "Which hospital received D-330's last donation?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "County General's routine order: 20 O pos, 8 B pos"
  code: |-
    var_1 = bank.dispatch(hospital="County General", group="O+", units=20)
    var_2 = bank.dispatch(hospital="County General", group="B+", units=8)
- query: "Provided Matteo Greco is clear to donate already, book him for platelets at West End Centre, 2025-05-02."
  code: |-
    var_1 = donor.number-for(name="Matteo Greco")
    var_2 = donor.days-until-eligible(donor=var_1)
    if var_2 == 0:
        temp_1 = session.book(donor=var_1, venue="West End Centre", date="2025-05-02", component="platelets")
- query: "ring round D-4, D-61 and D-87 and ask them in"
  code: var_1 = donor.appeal(donors=["D-4", "D-61", "D-87"], channel="call")
- query: "email the first 25 A negative donors in Swindon"
  code: |-
    var_1 = donor.search(group="A-", town="Swindon")
    var_2 = donor.appeal(donors=var_1[0:25], channel="email")
- query: "There's a hepatitis outbreak in Marlow. Pause every O+ donor there for 8 weeks, illness."
  code: |-
    var_1 = donor.search(group="O+", town="Marlow")
    for loop_var in var_1:
        temp_1 = donor.defer(donor=loop_var, weeks=8, cause="illness")
- query: "is there parking at the Corn Exchange"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A journalist from the evening paper has heard that we're down to 2 days' supply of O negative and wants a comment by 4. Before I ring her back, what is the true figure on the shelves?"
  code: var_1 = bank.units(group="O-")
- query: "Sisters D-200 and D-201 want to go together, Town Hall, 9 June 2027"
  code: |-
    var_1 = session.book(donor="D-200", venue="Town Hall", date="2027-06-09")
    var_2 = session.book(donor="D-201", venue="Town Hall", date="2027-06-09")
- messages:
  - {role: user, content: "how much B+ is there"}
  - {role: assistant, content: var_1 = bank.units(group="B+")}
  query: "thanks. unrelated, how long until Hye-jin Park can donate"
  code: |-
    var_1 = donor.number-for(name="Hye-jin Park")
    var_2 = donor.days-until-eligible(donor=var_1)
- query: "I'm just back from a malaria area, the nurse said to take myself off the list for 17 weeks"
  code: |-
    var_1 = donor.me()
    var_2 = donor.defer(donor=var_1, weeks=17, cause="travel")
- query: "Olu Bankole forgot his card, what's his number"
  code: var_1 = donor.number-for(name="Olu Bankole")
