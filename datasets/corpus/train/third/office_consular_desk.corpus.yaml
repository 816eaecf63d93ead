tools:
- name: citizenByPassport
  description: Retrieves a national's consular file from a passport number.
  read_only: true
  parameters:
    passportNumber: {type: string, required: true, description: The number printed in the passport.}
  returns: {properties: {fileId: string, nextOfKinEmail: string}}
- name: citizenByName
  description: Retrieves a national's consular file from a name.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The person's full name.}
    born: {type: string, description: "The date of birth as DD.MM.YYYY, useful for common names."}
  returns: {properties: {fileId: string, passportNumber: string, nextOfKinEmail: string}}
- name: voidPassport
  description: Invalidates a passport worldwide. This cannot be undone.
  parameters:
    passportNumber: {type: string, required: true, description: The number printed in the passport.}
    reason: {enum: [lost, stolen, damaged, deceased], description: What happened.}
- name: issueEmergencyDocument
  description: Prints a travel document that is good for one journey.
  parameters:
    fileId: {type: string, required: true, description: "The consular file, e.g. CF-3018."}
    destination: {type: string, required: true, description: "The final country as a three-letter ISO code, e.g. FRA."}
    transit: {type: "list[string]", description: Countries passed through as three-letter ISO codes.}
    validDays: {type: integer, description: The number of days for which it is valid.}
    feeWaived: {type: boolean, description: Whether it is free of charge.}
- name: openAssistanceCase
  description: Starts a welfare case for a national in trouble.
  parameters:
    fileId: {type: string, required: true, description: The consular file.}
    situation: {enum: [arrest, hospital, crime_victim, missing, destitute], required: true, description: The kind of trouble.}
    city: {type: string, description: Where the person is.}
- name: registeredIn
  description: Lists the nationals who have told the embassy that they are in a region.
  read_only: true
  parameters:
    region: {type: string, required: true, description: The name of the province or island.}
    stay: {enum: [resident, visitor], description: Restricts the list by kind of stay.}
  returns: {type: array, items: {properties: {fileId: string, email: string}}}
- name: sendMail
  description: Sends an e-mail from the consulate.
  parameters:
    to: {type: string, required: true, description: The recipient's address.}
    body: {type: string, required: true, description: The text.}
requests:
- query: "Pickpocket on the metro got Linnea Forsberg's passport. Kill it."
  code: |-
    var_1 = citizenByName(name="Linnea Forsberg")
    var_2 = voidPassport(passportNumber=var_1.passportNumber, reason="stolen")
- query: "PA8830127 went through the wash"
  code: var_1 = voidPassport(passportNumber="PA8830127", reason="damaged")
- query: "The young man at window 2, file CF-7741, has a flight home to Sweden on the 19th, changing in Qatar and then Germany. Give him something to travel on that lasts a week. He was robbed of everything that he had, so we won't charge."
  code: var_1 = issueEmergencyDocument(fileId="CF-7741", destination="SWE", transit=["QAT", "DEU"], validDays=7, feeWaived=True)
- query: "Volcano alert. All our people on Lombok, living there or not, must get: Stay indoors and follow local instructions"
  code: |-
    var_1 = registeredIn(region="Lombok")
    for loop_var in var_1:
        temp_1 = sendMail(to=loop_var.email, body="Stay indoors and follow local instructions")
- query: "She's found her passport in the other bag, make it valid again"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "CF-20 is in a police cell in Surabaya; CF-21 has run out of money in Kuta"
  code: |-
    var_1 = openAssistanceCase(fileId="CF-20", situation="arrest", city="Surabaya")
    var_2 = openAssistanceCase(fileId="CF-21", situation="destitute", city="Kuta")
- messages:
  - {role: user, content: "Void K440 as lost, and an emergency document for CF-9 to Ireland"}
  - {role: assistant, content: "var_1 = voidPassport(passportNumber=\"K440\", reason=\"lost\")\nvar_2 = issueEmergencyDocument(fileId=\"CF-9\", destination=\"IE\")"}
  query: "Result of voidPassport: null\nError in issueEmergencyDocument: destination must have three letters"
  code: var_1 = issueEmergencyDocument(fileId="CF-9", destination="IRL")
- query: "A doctor in Medan has rung about an unconscious motorcyclist who was brought to her intensive care unit at 4 this morning. All he had on him was one of our passports, number 59TZ20418. Start a case, and tell his family 'Please call the consulate urgently'."
  code: |-
    var_1 = citizenByPassport(passportNumber="59TZ20418")
    var_2 = openAssistanceCase(fileId=var_1.fileId, situation="hospital", city="Medan")
    var_3 = sendMail(to=var_1.nextOfKinEmail, body="Please call the consulate urgently")
- query: "one-way papers for CF-5106 please"
  code: |-
    var_1 = ask_user(question="What is the destination country?")
    var_2 = issueEmergencyDocument(fileId="CF-5106", destination=var_1)
- query: "file for Jan Novak, the one born 4 July 1988"
  code: var_1 = citizenByName(name="Jan Novak", born="04.07.1988")
- query: "Book CF-7741 a seat on tonight's flight"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how many of ours are on holiday in Flores"
  code: var_1 = registeredIn(region="Flores", stay="visitor")
- query: "Nobody has heard from Oisín Devlin in nine days"
  code: |-
    var_1 = citizenByName(name="Oisín Devlin")
    var_2 = openAssistanceCase(fileId=var_1.fileId, situation="missing")
- query: "Mother and child, CF-61 and CF-62, both going to Canada. She pays, the baby's is free."
  code: |-
    var_1 = issueEmergencyDocument(fileId="CF-61", destination="CAN", feeWaived=False)
    var_2 = issueEmergencyDocument(fileId="CF-62", destination="CAN", feeWaived=True)
- query: "Your document is ready for collection - that to vik.r-1990@example.org"
  code: var_1 = sendMail(to="vik.r-1990@example.org", body="Your document is ready for collection")
- messages:
  - {role: user, content: "Who has passport N7719?"}
  - {role: assistant, content: 'var_1 = citizenByPassport(passportNumber="N7719")'}
  context: 'Result of citizenByPassport: {"fileId": "CF-884", "nextOfKinEmail": "ma@example.com"}'
  query: "she was mugged last night in Ubud, open something"
  code: var_1 = openAssistanceCase(fileId="CF-884", situation="crime_victim", city="Ubud")
- query: "Mail crisis@example.org 'Nationals present in quake zone', but only if we have anybody registered in West Sumatra"
  code: |-
    var_1 = registeredIn(region="West Sumatra")
    if len(var_1) > 0:
        temp_1 = sendMail(to="crisis@example.org", body="Nationals present in quake zone")
- query: "I should write to Helga Brandt's next of kin"
  code: |-
    var_1 = citizenByName(name="Helga Brandt")
    var_2 = ask_user(question="What is the text of the e-mail?")
    var_3 = sendMail(to=var_1.nextOfKinEmail, body=var_2)
- query: "Marco Bellini left his passport in a taxi and has spent 2 days ringing round the cab firms with no luck. Cancel the old one so that nobody else can use it, and get him something that will take him home to Italy."
  code: |-
    var_1 = citizenByName(name="Marco Bellini")
    var_2 = voidPassport(passportNumber=var_1.passportNumber, reason="lost")
    var_3 = issueEmergencyDocument(fileId=var_1.fileId, destination="ITA")
- query: "Do I need a visa for Vietnam?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A hotel handed in X20-44817. Whose?"
  code: var_1 = citizenByPassport(passportNumber="X20-44817")
- query: "The ferry with the tourists from Nias never arrived. Open a missing person case for each visitor registered there."
  code: |-
    var_1 = registeredIn(region="Nias", stay="visitor")
    for loop_var in var_1:
        temp_1 = openAssistanceCase(fileId=loop_var.fileId, situation="missing")
- messages:
  - {role: user, content: "People of ours who live in Aceh"}
  - {role: assistant, content: 'var_1 = registeredIn(region="Aceh", stay="resident")'}
  query: "Riau and Jambi too"
  code: |-
    var_1 = registeredIn(region="Riau", stay="resident")
    var_2 = registeredIn(region="Jambi", stay="resident")
- query: "holder of GB5510293 passed away on Sunday, cancel the passport"
  context: "Today is Tuesday 2025-07-01."
  code: var_1 = voidPassport(passportNumber="GB5510293", reason="deceased")
