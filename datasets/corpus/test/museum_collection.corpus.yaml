tools:
- name: catalogue.search
  description: Objects that match all the filters.
  read_only: true
  parameters:
    title: {type: string}
    maker: {type: string}
    medium: {enum: [painting, print, ceramic, textile, sculpture]}
    made_before: {type: integer, description: Year}
  returns: {type: array, items: {properties: {accession: string, title: string, photographed: boolean}}}
- name: catalogue.record
  description: One object's full record.
  read_only: true
  parameters:
    accession: {type: string, required: true, description: "Accession number, such as 1987.14.2"}
  returns: {properties: {maker: string, location: string, insured_value: integer, fit_to_travel: boolean}}
- name: catalogue.revalue
  description: Set an object's insured value.
  parameters:
    accession: {type: string, required: true}
    value: {type: integer, required: true}
- name: locations.contents
  description: What is in a gallery or store.
  read_only: true
  parameters:
    location: {type: string, required: true, description: "Location code, such as G4 or ST2"}
  returns: {type: array, items: {type: string}, description: Accession numbers}
- name: locations.transfer
  description: Move one object within the museum.
  parameters:
    accession: {type: string, required: true}
    destination: {type: string, required: true, description: Location code}
- name: conservation.request
  description: Ask the conservators to work on an object.
  parameters:
    accession: {type: string, required: true}
    work: {enum: [assessment, cleaning, repair, pest_treatment], required: true}
    urgent: {type: boolean}
- name: imaging.order
  description: Have objects photographed.
  parameters:
    accessions: {type: array, items: {type: string}, required: true}
    technique: {enum: [standard, xray, infrared]}
- name: institutions.find
  description: A partner institution's ID from its name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: Institution ID}
- name: loans.create
  description: Lend an object to a partner.
  parameters:
    accession: {type: string, required: true}
    borrower: {type: string, required: true, description: "Institution ID, such as INST-8"}
    until: {type: string, format: date, required: true}
  returns: {properties: {loan_id: string}}
- name: loans.extend
  parameters:
    loan_id: {type: string, required: true}
    until: {type: string, format: date, required: true}
requests:
- query: "what ceramics do we hold from before 1750?"
  code: var_1 = catalogue.search(medium="ceramic", made_before=1750)
- query: "The decorators start in G7 on Monday and will be there for about 3 weeks, sanding as well as painting, so nothing can stay behind even under covers. Please move everything that's in there to ST1."
  code: |-
    var_1 = locations.contents(location="G7")
    for loop_var in var_1:
        temp_1 = locations.transfer(accession=loop_var, destination="ST1")
- query: "Lend 1962.8.1 to Harlow Maritime Museum until 30 September 2026"
  code: |-
    var_1 = institutions.find(name="Harlow Maritime Museum")
    var_2 = loans.create(accession="1962.8.1", borrower=var_1, until="2026-09-30")
- query: "found live moth larvae in 1931.40.6, conservation need to deal with them urgently"
  code: var_1 = conservation.request(accession="1931.40.6", work="pest_treatment", urgent=True)
- query: "How many visitors came through G2 last month?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "put 2004.3.9 wherever 2004.3.8 is"
  code: |-
    var_1 = catalogue.record(accession="2004.3.8")
    var_2 = locations.transfer(accession="2004.3.9", destination=var_1.location)
- query: "New valuations came back: 1978.2.1 at 45,000 and 1978.2.4 at 12,500."
  code: |-
    var_1 = catalogue.revalue(accession="1978.2.1", value=45000)
    var_2 = catalogue.revalue(accession="1978.2.4", value=12500)
- query: "INST-21 would like 1955.11.3 for their big autumn show, and the director has agreed in principle. If the record says that it's fit to travel, set up the loan until 15 January 2027. If it doesn't, ask conservation for an assessment."
  code: |-
    var_1 = catalogue.record(accession="1955.11.3")
    if var_1.fit_to_travel:
        temp_1 = loans.create(accession="1955.11.3", borrower="INST-21", until="2027-01-15")
    else:
        temp_2 = conservation.request(accession="1955.11.3", work="assessment")
- query: "infrared shots of 1990.5.1 and 1990.5.2 please"
  code: var_1 = imaging.order(accessions=["1990.5.1", "1990.5.2"], technique="infrared")
- query: "1949.7.12 needs moving"
  code: |-
    var_1 = ask_user(question="What is the destination?")
    var_2 = locations.transfer(accession="1949.7.12", destination=var_1)
- query: "Have everything in ST5 photographed."
  code: |-
    var_1 = locations.contents(location="ST5")
    var_2 = imaging.order(accessions=var_1)
- query: "let L-204 run to the last day of this year"
  context: "Today is Thursday 2025-06-19."
  code: var_1 = loans.extend(loan_id="L-204", until="2025-12-31")
- query: "The object titled \"Girl with Quinces\" goes up in G3"
  code: |-
    var_1 = catalogue.search(title="Girl with Quinces")
    var_2 = locations.transfer(accession=var_1[0].accession, destination="G3")
- query: "A lady came to the front desk yesterday with her grandfather's 6 campaign medals and his diary, and she'd like to give them to us. The curator has said yes. Could you create catalogue records and accession numbers for them?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what else do we have by whoever made 1983.19.7"
  code: |-
    var_1 = catalogue.record(accession="1983.19.7")
    var_2 = catalogue.search(maker=var_1.maker)
- messages:
  - {role: user, content: "Prints by Hanne Voss?"}
  - {role: assistant, content: 'var_1 = catalogue.search(maker="Hanne Voss", medium="print")'}
  context: 'Result of catalogue.search: [{"accession": "1971.6.2", "title": "Ferry at Dusk", "photographed": true}, {"accession": "1971.6.5", "title": "Salt Marsh", "photographed": true}]'
  query: "the marsh one has a tear, ask for a repair"
  code: var_1 = conservation.request(accession="1971.6.5", work="repair")
- query: "where's 2011.1.30 at the moment"
  code: var_1 = catalogue.record(accession="2011.1.30")
- query: "We have a retrospective pencilled in for 2028, and the pieces have been standing in the store gathering dust since the last one. Request a cleaning for every sculpture that we own by Idris Kamara, please."
  code: |-
    var_1 = catalogue.search(maker="Idris Kamara", medium="sculpture")
    for loop_var in var_1:
        temp_1 = conservation.request(accession=loop_var.accession, work="cleaning")
- query: "inventory of G1 and of G9"
  code: |-
    var_1 = locations.contents(location="G1")
    var_2 = locations.contents(location="G9")
- query: "Bump the insured value of 1966.4.4 up by 5000"
  code: |-
    var_1 = catalogue.record(accession="1966.4.4")
    var_2 = catalogue.revalue(accession="1966.4.4", value=var_1.insured_value + 5000)
- query: "1902.3.1 is going out to INST-5, due back 2026-04-12"
  code: var_1 = loans.create(accession="1902.3.1", borrower="INST-5", until="2026-04-12")
- query: "Order an x-ray of 1938.9.2 and move it to LAB1"
  code: |-
    var_1 = imaging.order(accessions=["1938.9.2"], technique="xray")
    var_2 = locations.transfer(accession="1938.9.2", destination="LAB1")
