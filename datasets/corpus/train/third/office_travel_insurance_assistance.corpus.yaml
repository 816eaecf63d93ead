tools:
- name: PolicyByName
  read_only: true
  parameters:
    traveller: {type: string, required: true}
  returns: {properties: {policy: string, in_force: boolean, home_airport: string}}
- name: CaseOpen
  description: Start an assistance case for an insured traveller.
  parameters:
    policy: {type: string, required: true, description: e.g. TP-5510}
    country: {type: string, required: true, description: ISO two-letter code}
    trouble: {enum: [illness, injury, baggage, theft, stranded]}
  returns: {type: string, description: Case number}
- name: CaseGet
  read_only: true
  parameters:
    case: {type: string, required: true, description: e.g. AS-301}
  returns: {properties: {city: string, fit_to_fly: boolean, estimate: number, invoices: "list[string]"}}
- name: CaseClose
  parameters:
    case: {type: string, required: true}
- name: Clinics
  description: "Approved medical providers, best rated first."
  read_only: true
  parameters:
    city: {type: string, required: true}
    kind: {enum: [hospital, gp, dentist, pharmacy]}
    english: {type: boolean}
    open_24h: {type: boolean}
  returns: {type: array, items: {properties: {provider: string}}}
- name: Guarantee
  description: Promise a provider that we will pay up to a sum.
  parameters:
    case: {type: string, required: true}
    provider: {type: string, required: true, description: e.g. PV88}
    limit: {type: number, required: true}
- name: FlyHome
  description: Arrange repatriation.
  parameters:
    case: {type: string, required: true}
    to: {type: string, description: IATA airport code}
    mode: {enum: [economy, business, stretcher, air_ambulance]}
    nurse: {type: boolean}
    companions: {type: integer}
    date: {type: string, format: date}
- name: HotelExtend
  description: Pay for extra nights where the traveller is staying.
  parameters:
    case: {type: string, required: true}
    nights: {type: integer, required: true}
- name: CashAdvance
  parameters:
    case: {type: string, required: true}
    amount: {type: number, required: true}
    currency: {type: string, description: ISO three-letter code}
- name: InvoicePay
  parameters:
    invoice: {type: string, required: true}
- name: InvoiceQuery
  description: Challenge a bill without paying it.
  parameters:
    invoice: {type: string, required: true}
- name: DoctorCallback
  description: Have our own doctor ring someone about a case.
  parameters:
    case: {type: string, required: true}
    phone: {type: string, required: true}
- name: TranslateReport
  description: Send a medical report for translation into English.
  parameters:
    path: {type: string, required: true}
requests:
- query: "AS-88 safely home, nothing outstanding"
  code: var_1 = CaseClose(case="AS-88")
- query: "Henrike Dalgaard is in Thailand and has come off a scooter"
  code: |-
    var_1 = PolicyByName(traveller="Henrike Dalgaard")
    var_2 = CaseOpen(policy=var_1.policy, country="TH", trouble="injury")
- query: "The surgeon has cleared AS-1402, who is 71 and had a new hip 9 days ago. She needs a flat bed seat in the front cabin rather than a stretcher, and can do without a nurse. Her husband flies with her. Get them to Heathrow on 6 February 2026."
  code: var_1 = FlyHome(case="AS-1402", to="LHR", mode="business", nurse=False, companions=1, date="2026-02-06")
- query: "How much for a fortnight's cover in Peru?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "settle all the bills on AS-617"
  code: |-
    var_1 = CaseGet(case="AS-617")
    for loop_var in var_1.invoices:
        temp_1 = InvoicePay(invoice=loop_var)
- query: "INV-40 is fine, but INV-41 charges for 3 scans he never had"
  code: |-
    var_1 = InvoicePay(invoice="INV-40")
    var_2 = InvoiceQuery(invoice="INV-41")
- query: "AS-233 has broken a tooth. Who can see him where he is?"
  code: |-
    var_1 = CaseGet(case="AS-233")
    var_2 = Clinics(city=var_1.city, kind="dentist")
- query: "airline lost the suitcases of TP-9041, start a case"
  code: |-
    var_1 = ask_user(question="What is the country?")
    var_2 = CaseOpen(policy="TP-9041", country=var_1, trouble="baggage")
- messages:
  - {role: user, content: "TP-12 was robbed in Spain, advance 800 euros"}
  - {role: assistant, content: "var_1 = CaseOpen(policy=\"TP-12\", country=\"ES\", trouble=\"theft\")\nvar_2 = CashAdvance(case=var_1, amount=800.0, currency=\"EUR\")"}
  query: "Result of CaseOpen: \"AS-2009\"\nError in CashAdvance: this policy allows up to 500"
  code: var_1 = CashAdvance(case="AS-2009", amount=500.0, currency="EUR")
- query: "all-night chemist in Kraków where they speak English"
  code: var_1 = Clinics(city="Kraków", kind="pharmacy", english=True, open_24h=True)
- query: "PV310 won't operate on AS-955 until we've promised to cover the whole estimate"
  code: |-
    var_1 = CaseGet(case="AS-955")
    var_2 = Guarantee(case="AS-955", provider="PV310", limit=var_1.estimate)
- query: "AS-474's little girl came out in chickenpox on day 10 of the holiday, and the family are desperate to leave. If the file now says that she's fit to fly, book them home. If it doesn't, they will need another week at the hotel."
  code: |-
    var_1 = CaseGet(case="AS-474")
    if var_1.fit_to_fly:
        temp_1 = FlyHome(case="AS-474")
    else:
        temp_2 = HotelExtend(case="AS-474", nights=7)
- query: "Get the airline to find TP-9041's suitcases"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "can't read a word of /cases/955/epikriz_2.pdf it's all in Turkish"
  code: var_1 = TranslateReport(path="/cases/955/epikriz_2.pdf")
- query: "AS-70: three more nights, and 200 Swiss francs for food"
  code: |-
    var_1 = HotelExtend(case="AS-70", nights=3)
    var_2 = CashAdvance(case="AS-70", amount=200.0, currency="CHF")
- messages:
  - {role: user, content: "Hospitals in Cancún"}
  - {role: assistant, content: 'var_1 = Clinics(city="Cancún", kind="hospital")'}
  context: 'Result of Clinics: [{"provider": "PV51"}, {"provider": "PV207"}]'
  query: "AS-18 is at the second one, tell them we're good for 15k"
  code: var_1 = Guarantee(case="AS-18", provider="PV207", limit=15000.0)
- query: "AS-362's wife wants a medic to talk her through it, she's on +351 912 000 417"
  code: var_1 = DoctorCallback(case="AS-362", phone="+351 912 000 417")
- query: "our doc should ring the ward about AS-590"
  code: |-
    var_1 = ask_user(question="What is the phone number?")
    var_2 = DoctorCallback(case="AS-590", phone=var_1)
- query: "A man called Babajide Coker is on the line from Morocco with a high fever and stomach cramps. He thinks that he renewed his annual cover in January but can't find the email. Open a case for him only if he's actually insured."
  code: |-
    var_1 = PolicyByName(traveller="Babajide Coker")
    if var_1.in_force:
        temp_1 = CaseOpen(policy=var_1.policy, country="MA", trouble="illness")
- query: "We paid INV-40 twice, get one back"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "AS-801 is Carmen Ibáñez. Private medical jet to her home airport."
  code: |-
    var_1 = PolicyByName(traveller="Carmen Ibáñez")
    var_2 = FlyHome(case="AS-801", to=var_1.home_airport, mode="air_ambulance")
- messages:
  - {role: user, content: "2 extra nights for AS-44"}
  - {role: assistant, content: 'var_1 = HotelExtend(case="AS-44", nights=2)'}
  query: "AS-45 is stuck in the same storm"
  code: var_1 = HotelExtend(case="AS-45", nights=2)
- query: "family doctors we use in Faro and in Lagos"
  code: |-
    var_1 = Clinics(city="Faro", kind="gp")
    var_2 = Clinics(city="Lagos", kind="gp")
- query: "where are we with AS-1290"
  context: "Today is Sunday 2025-08-03."
  code: var_1 = CaseGet(case="AS-1290")
