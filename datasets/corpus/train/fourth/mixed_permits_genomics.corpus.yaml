tools:
- name: permits.apply_building
  description: "Apply for a building permit."
  parameters:
    address: {type: string, required: true, description: "The property address, e.g. 12 Main St."}
    work_type: {type: string, required: true, description: "The kind of work, e.g. roofing, plumbing."}
    cost: {type: number, description: "The estimated cost in dollars."}
  returns:
    type: object
    properties:
      application_id: {type: string}
      fee: {type: number}
- name: permits.apply_event
  description: "Apply for a public event permit."
  parameters:
    event_name: {type: string, required: true, description: "The name of the event."}
    attendees: {type: integer, description: "The expected attendance."}
  returns:
    type: object
    properties:
      application_id: {type: string}
- name: permits.get_status
  description: "Get the status of a permit application."
  parameters:
    application_id: {type: string, required: true, description: "The application ID."}
  returns:
    type: object
    properties:
      status: {type: string}
- name: dna.gc_content
  description: "Calculate the GC content of a DNA sequence."
  parameters:
    sequence: {type: string, required: true, description: "The bases, e.g. ATGC."}
  returns:
    type: object
    properties:
      percent: {type: number}
- name: dna.lookup_gene
  description: "Get information about a gene."
  parameters:
    symbol: {type: string, required: true, description: "The gene symbol, e.g. BRCA1."}
    organism: {type: string, description: "The organism, e.g. human."}
  returns:
    type: object
    properties:
      chromosome: {type: string}
      function: {type: string}
- name: dna.list_genomes
  description: "List the available reference genomes."
  parameters: {}
  returns:
    type: object
    properties:
      genomes: {type: "list[string]"}
requests:
- query: "Calculate the GC content of GGATCCTTAGCGCAATG."
  code: |-
    var_1 = dna.gc_content(sequence="GGATCCTTAGCGCAATG")
- query: "Apply for a building permit for deck construction at 884 Juniper Lane."
  code: |-
    var_1 = permits.apply_building(address="884 Juniper Lane", work_type="deck construction")
- query: "Has application BP-27-x0419 been approved?"
  code: |-
    var_1 = permits.get_status(application_id="BP-27-x0419")
- query: "What does the FOXP2 gene do?"
  code: |-
    var_1 = dna.lookup_gene(symbol="FOXP2")
- query: "We are holding the \"Lights on the Levee\" festival for about 1,200 people and need a permit."
  code: |-
    var_1 = permits.apply_event(event_name="Lights on the Levee", attendees=1200)
- query: "Which reference genomes are available?"
  code: |-
    var_1 = dna.list_genomes()
- query: "Renew my driver's license, number D4410982."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, look up the gene Shh in mouse. Additionally, compute the GC content of TTACGGCA. Finally, check permit application EV7731."
  code: |-
    var_1 = dna.lookup_gene(symbol="Shh", organism="mouse")
    var_2 = dna.gc_content(sequence="TTACGGCA")
    var_3 = permits.get_status(application_id="EV7731")
- query: "Submit an event permit application for Oak Street Fair. Then check the status of that new application. Also list the reference genomes."
  code: |-
    var_1 = permits.apply_event(event_name="Oak Street Fair")
    var_2 = permits.get_status(application_id=var_1.application_id)
    var_3 = dna.list_genomes()
- query: "I need a permit for rewiring at 51 Canal Road, estimated at $8,450. After that, check on my older application, q8Tz31. Then request an event permit for Harvest Run with 300 attendees. Lastly, tell me about the gene MYC."
  code: |-
    var_1 = permits.apply_building(address="51 Canal Road", work_type="rewiring", cost=8450)
    var_2 = permits.get_status(application_id="q8Tz31")
    var_3 = permits.apply_event(event_name="Harvest Run", attendees=300)
    var_4 = dna.lookup_gene(symbol="MYC")
- query: "List the genomes you have. Next, get details on pax6a in zebrafish. Then find the GC percentage of CCGCGATAT. Find it for AATTAGCTA as well."
  code: |-
    var_1 = dna.list_genomes()
    var_2 = dna.lookup_gene(symbol="pax6a", organism="zebrafish")
    var_3 = dna.gc_content(sequence="CCGCGATAT")
    var_4 = dna.gc_content(sequence="AATTAGCTA")
- query: "Check the status of application 2026-00918. Once done, apply for a demolition permit for 7 Foundry Ct. Finally, find out which chromosome CFTR is on."
  code: |-
    var_1 = permits.get_status(application_id="2026-00918")
    var_2 = permits.apply_building(address="7 Foundry Ct", work_type="demolition")
    var_3 = dna.lookup_gene(symbol="CFTR")
