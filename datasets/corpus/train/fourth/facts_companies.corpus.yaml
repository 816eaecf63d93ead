tools:
- name: company.profile
  description: "Get background information on a company."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "The company's name."}
- name: company.financials
  description: "Get a figure from a company's annual accounts."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "The company's name."}
    metric: {type: string, enum: ["revenue", "net_income", "debt", "cash"], required: true, description: "The figure."}
    fiscal_year: {type: integer, description: "Defaults to the latest."}
- name: company.executives
  description: "List a company's senior leaders."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "The company's name."}
    role: {type: string, description: "A job title, e.g. CFO."}
- name: company.acquisitions
  description: "List the businesses a company has bought."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "The buyer."}
    since: {type: integer, description: "The earliest year."}
requests:
- query: "Where is Lego headquartered?"
  code: |-
    var_1 = company.profile(name="Lego")
- query: "Did Airbnb turn a profit in 2022?"
  code: |-
    var_1 = company.financials(name="Airbnb", metric="net_income", fiscal_year=2022)
- query: "Who is the CEO of Adobe?"
  code: |-
    var_1 = company.executives(name="Adobe", role="CEO")
- query: "What has Salesforce snapped up since 2018?"
  code: |-
    var_1 = company.acquisitions(name="Salesforce", since=2018)
- query: "How much does AT&T owe?"
  code: |-
    var_1 = company.financials(name="AT&T", metric="debt")
- query: "How does Palantir make its money?"
  code: |-
    var_1 = company.profile(name="Palantir")
- query: "Who runs things at Patagonia?"
  code: |-
    var_1 = company.executives(name="Patagonia")
- query: "Get revenue and cash for Nike and Adidas in fiscal 2023."
  code: |-
    var_1 = company.financials(name="Nike", metric="revenue", fiscal_year=2023)
    var_2 = company.financials(name="Nike", metric="cash", fiscal_year=2023)
    var_3 = company.financials(name="Adidas", metric="revenue", fiscal_year=2023)
    var_4 = company.financials(name="Adidas", metric="cash", fiscal_year=2023)
- query: "I have an interview at Intuit on Monday. Give me some background on the company. Tell me who the CTO is. I should also know its latest revenue and what it has acquired since 2020."
  code: |-
    var_1 = company.profile(name="Intuit")
    var_2 = company.executives(name="Intuit", role="CTO")
    var_3 = company.financials(name="Intuit", metric="revenue")
    var_4 = company.acquisitions(name="Intuit", since=2020)
- query: "When were Nokia, Nintendo and Peugeot founded?"
  code: |-
    var_1 = company.profile(name="Nokia")
    var_2 = company.profile(name="Nintendo")
    var_3 = company.profile(name="Peugeot")
- query: "Which businesses has Disney bought, and who is its CFO?"
  code: |-
    var_1 = company.acquisitions(name="Disney")
    var_2 = company.executives(name="Disney", role="CFO")
- query: "Submit my resume to Adobe."
  code: "#Unanswerable_Invalid_Query_Error"
