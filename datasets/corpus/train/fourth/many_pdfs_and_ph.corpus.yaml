tools:
- name: pdf.merge
  description: "Join several PDF files into one."
  parameters:
    files: {type: "list[string]", required: true, description: "The files, in order."}
    output: {type: string, required: true, description: "The name of the new file."}
- name: pdf.extractPages
  description: "Save a range of pages from a PDF."
  parameters:
    file: {type: string, required: true, description: "The source file."}
    first: {type: integer, required: true, description: "The first page."}
    last: {type: integer, required: true, description: "The last page."}
- name: chem.phFromConcentration
  description: "Calculate pH from the hydrogen ion concentration."
  read_only: true
  parameters:
    molarity: {type: number, required: true, description: "The concentration in mol/L."}
- name: history.eventsInYear
  description: "List major events of a year."
  read_only: true
  parameters:
    year: {type: integer, required: true, description: "The year."}
    country: {type: string, description: "Limit the events to one country."}
requests:
- query: "I want to hand out the textbook one chapter at a time. The file is chem101.pdf. Extract pages 1 to 24, 25 to 58 and 59 to 90."
  code: |-
    var_1 = pdf.extractPages(file="chem101.pdf", first=1, last=24)
    var_2 = pdf.extractPages(file="chem101.pdf", first=25, last=58)
    var_3 = pdf.extractPages(file="chem101.pdf", first=59, last=90)
- query: "We tested four water samples today. Their hydrogen ion concentrations were 0.001, 0.00004, 2.5e-7 and 6e-9 mol/L. Find the pH of each and tell me which are acidic."
  code: |-
    var_1 = chem.phFromConcentration(molarity=0.001)
    var_2 = chem.phFromConcentration(molarity=4e-05)
    var_3 = chem.phFromConcentration(molarity=2.5e-07)
    var_4 = chem.phFromConcentration(molarity=6e-09)
- query: "My essay compares two waves of revolution. List the events of 1848 and 1968 in France. Then do the same years for Germany."
  code: |-
    var_1 = history.eventsInYear(year=1848, country="France")
    var_2 = history.eventsInYear(year=1968, country="France")
    var_3 = history.eventsInYear(year=1848, country="Germany")
    var_4 = history.eventsInYear(year=1968, country="Germany")
- query: "I am applying to two schools. Merge cover_a.pdf and transcript.pdf into app_a.pdf. Then merge cover_b.pdf with the same transcript into app_b.pdf."
  code: |-
    var_1 = pdf.merge(files=["cover_a.pdf", "transcript.pdf"], output="app_a.pdf")
    var_2 = pdf.merge(files=["cover_b.pdf", "transcript.pdf"], output="app_b.pdf")
- query: "I am substituting for two teachers tomorrow. For history, get the events of 1914. For science, calculate the pH at 0.02 mol/L. Also pull pages 12 through 15 out of sub_plans.pdf."
  code: |-
    var_1 = history.eventsInYear(year=1914)
    var_2 = chem.phFromConcentration(molarity=0.02)
    var_3 = pdf.extractPages(file="sub_plans.pdf", first=12, last=15)
- query: "The auditor only wants the summary from each annual report. It is on pages 3 to 6 in every one. The files are fy24.pdf, fy25.pdf and fy26.pdf."
  code: |-
    var_1 = pdf.extractPages(file="fy24.pdf", first=3, last=6)
    var_2 = pdf.extractPages(file="fy25.pdf", first=3, last=6)
    var_3 = pdf.extractPages(file="fy26.pdf", first=3, last=6)
- query: "My grandparents were born in 1938 and 1941, in Italy and Cuba respectively. Find what happened in each one's country that year. Also join scan1.pdf, scan2.pdf and scan3.pdf into memories.pdf."
  code: |-
    var_1 = history.eventsInYear(year=1938, country="Italy")
    var_2 = history.eventsInYear(year=1941, country="Cuba")
    var_3 = pdf.merge(files=["scan1.pdf", "scan2.pdf", "scan3.pdf"], output="memories.pdf")
- query: "An acid starts at a hydrogen ion concentration of 0.05 mol/L. After dilution it is at one tenth of that. Give me the pH before and after. Then combine method.pdf and results.pdf as lab6.pdf."
  code: |-
    var_1 = chem.phFromConcentration(molarity=0.05)
    var_2 = chem.phFromConcentration(molarity=0.005)
    var_3 = pdf.merge(files=["method.pdf", "results.pdf"], output="lab6.pdf")
- query: "I am building a timeline of the space race. Get the major events for every year from 1966 through 1969. I only need page 7 of nasa_notes.pdf, so extract that too."
  code: |-
    var_1 = history.eventsInYear(year=1966)
    var_2 = history.eventsInYear(year=1967)
    var_3 = history.eventsInYear(year=1968)
    var_4 = history.eventsInYear(year=1969)
    var_5 = pdf.extractPages(file="nasa_notes.pdf", first=7, last=7)
- query: "The lender will only accept a single upload. I have w2.pdf, paystub.pdf and bank.pdf, and id.pdf should come last. Combine them into loan_docs.pdf."
  code: |-
    var_1 = pdf.merge(files=["w2.pdf", "paystub.pdf", "bank.pdf", "id.pdf"], output="loan_docs.pdf")
- query: "Our company turns 50 soon, and I am giving the toast. We were founded in 1977. What else happened that year?"
  code: |-
    var_1 = history.eventsInYear(year=1977)
- query: "My landlord sent over lease_2027.pdf this morning. I have read all 14 pages and agree to the terms. Add my electronic signature and send it back."
  code: "#Unanswerable_Invalid_Query_Error"
