tools:
- name: lims_registerSample
  description: "Books a new soil sample into the laboratory, e.g. when a bag arrives by post."
  parameters:
    label: {type: string, required: true, description: This is the text that the sender wrote on the bag.}
    depthCm: {type: integer, description: This is the sampling depth in centimetres.}
    massG: {type: integer, description: This is the mass received in grams.}
    texture: {enum: [loam, sand, clay, peat], description: This is the texture judged by hand.}
    chilled: {type: boolean, description: This says whether it arrived cold.}
  returns: {properties: {sampleId: string}}
- name: lims_findSample
  description: Finds a sample that is already booked in from the text on its bag.
  read_only: true
  parameters:
    label: {type: string, required: true, description: This is the text on the bag.}
  returns: {properties: {sampleId: string, clientEmail: string}}
- name: lims_orderTests
  description: Queues one or more analyses on a sample.
  parameters:
    sampleId: {type: string, required: true, description: "This is the laboratory number, e.g. S24-100."}
    tests: {type: array, required: true, items: {enum: [ph, nitrogen, phosphorus, potassium, organic_matter, heavy_metals, salinity]}, description: These are the analyses to run.}
    replicates: {type: integer, default: 1, description: This is how many times each is run.}
- name: lims_results
  description: Reads the finished results of a sample.
  read_only: true
  parameters:
    sampleId: {type: string, required: true, description: This is the laboratory number.}
  returns: {properties: {ph: number, leadMgKg: number, approved: boolean}}
- name: lims_tray
  description: Lists the samples on a drying tray from left to right.
  read_only: true
  parameters:
    tray: {type: integer, required: true, description: This is the tray's number.}
  returns: {properties: {sampleIds: "list[string]"}}
- name: lims_sendReport
  description: Mails the report of a sample.
  parameters:
    sampleId: {type: string, required: true, description: This is the laboratory number.}
    email: {type: string, required: true, description: This is the recipient's address.}
    format: {enum: [pdf, csv], description: This is the type of file.}
- name: lims_retain
  description: Keeps what is left of a sample in the store.
  parameters:
    sampleId: {type: string, required: true, description: This is the laboratory number.}
    days: {type: integer, required: true, description: This is the keeping time in days.}
- name: lims_discard
  description: Disposes of what is left of a sample.
  parameters:
    sampleId: {type: string, required: true, description: This is the laboratory number.}
requests:
- query: "NPK on S24-318, in triplicate"
  code: var_1 = lims_orderTests(sampleId="S24-318", tests=["nitrogen", "phosphorus", "potassium"], replicates=3)
- query: "A new bag came in the second post with 'Long Meadow W' on it. Half a kilo, dug from 0.3 m down, really sticky stuff that rolls into a shiny ribbon. It had spent 3 days in a van so it was warm. Book it in and find out how acid it is."
  code: |-
    var_1 = lims_registerSample(label="Long Meadow W", depthCm=30, massG=500, texture="clay", chilled=False)
    var_2 = lims_orderTests(sampleId=var_1.sampleId, tests=["ph"])
- query: "tray 6 can all go in the bin"
  code: |-
    var_1 = lims_tray(tray=6)
    for loop_var in var_1.sampleIds:
        temp_1 = lims_discard(sampleId=loop_var)
- query: "How much lime per hectare should I spread to reach 6.5?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what came back on the bag marked Côte Sud 2?"
  code: |-
    var_1 = lims_findSample(label="Côte Sud 2")
    var_2 = lims_results(sampleId=var_1.sampleId)
- query: "hang on to S24-9 for six weeks"
  code: var_1 = lims_retain(sampleId="S24-9", days=42)
- messages:
  - {role: user, content: "Log a new sample 'Orchard B' and keep it 400 days"}
  - {role: assistant, content: "var_1 = lims_registerSample(label=\"Orchard B\")\nvar_2 = lims_retain(sampleId=var_1.sampleId, days=400)"}
  query: |-
    Result of lims_registerSample: {"sampleId": "S25-771"}
    Error in lims_retain: 365 days at most
  code: var_1 = lims_retain(sampleId="S25-771", days=365)
- query: "Run some analyses on S25-40"
  code: |-
    var_1 = ask_user(question="What are the tests?")
    var_2 = lims_orderTests(sampleId="S25-40", tests=var_1)
- query: "S25-12 for salt, S25-13 for cadmium and lead"
  code: |-
    var_1 = lims_orderTests(sampleId="S25-12", tests=["salinity"])
    var_2 = lims_orderTests(sampleId="S25-13", tests=["heavy_metals"])
- query: "Send S24-655 to agro.n'diaye@example.org as something she can open in a spreadsheet"
  code: var_1 = lims_sendReport(sampleId="S24-655", email="agro.n'diaye@example.org", format="csv")
- query: "S25-88 came from a playground next to an old smelter and there could be a court case. Should the lead be above 200, store the remainder for 180 days. Otherwise we have no reason to keep it and it can be thrown out."
  code: |-
    var_1 = lims_results(sampleId="S25-88")
    if var_1.leadMgKg > 200:
        temp_1 = lims_retain(sampleId="S25-88", days=180)
    else:
        temp_2 = lims_discard(sampleId="S25-88")
- query: "count the nematodes in S24-77"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "whoever sent us 'Pivot 4 north' is chasing their report, mail it"
  code: |-
    var_1 = lims_findSample(label="Pivot 4 north")
    var_2 = lims_sendReport(sampleId=var_1.sampleId, email=var_1.clientEmail)
- query: "what's drying on 14"
  code: var_1 = lims_tray(tray=14)
- messages:
  - {role: user, content: "organic matter on S25-301, twice over"}
  - {role: assistant, content: 'var_1 = lims_orderTests(sampleId="S25-301", tests=["organic_matter"], replicates=2)'}
  query: "302 as well"
  code: var_1 = lims_orderTests(sampleId="S25-302", tests=["organic_matter"], replicates=2)
- query: "Two new arrivals, both on ice: Bog 1 and Bog 2, from 20 and 60 cm respectively"
  code: |-
    var_1 = lims_registerSample(label="Bog 1", depthCm=20, chilled=True)
    var_2 = lims_registerSample(label="Bog 2", depthCm=60, chilled=True)
- query: "The 'Riverside 7' one we had last week should go into storage"
  code: |-
    var_1 = lims_findSample(label="Riverside 7")
    var_2 = ask_user(question="What is the number of days?")
    var_3 = lims_retain(sampleId=var_1.sampleId, days=var_2)
- query: "PDF of S25-5 to hq@example.com, only once it's been signed off though"
  code: |-
    var_1 = lims_results(sampleId="S25-5")
    if var_1.approved:
        temp_1 = lims_sendReport(sampleId="S25-5", email="hq@example.com", format="pdf")
- query: "done with S24-480, chuck it"
  code: var_1 = lims_discard(sampleId="S24-480")
- query: "leftmost on tray 2 needs potash measured"
  code: |-
    var_1 = lims_tray(tray=2)
    var_2 = lims_orderTests(sampleId=var_1.sampleIds[0], tests=["potassium"])
- query: "Set the drying oven to 40 overnight"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Results for S25-60?"}
  - {role: assistant, content: 'var_1 = lims_results(sampleId="S25-60")'}
  context: 'Result of lims_results: {"ph": 11.9, "leadMgKg": 14, "approved": false}'
  query: "that pH can't be right, do it again in duplicate"
  code: var_1 = lims_orderTests(sampleId="S25-60", tests=["ph"], replicates=2)
- query: "is S23-1190 acidic"
  code: var_1 = lims_results(sampleId="S23-1190")
- query: "Enter a fresh sample labelled GC/green#14, 1.2 kg, gritty like a beach"
  code: |-
    var_1 = lims_registerSample(label="GC/green#14", massG=1200, texture="sand")
