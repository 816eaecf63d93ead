tools:
- name: FindAccountByAddress
  description: "Finds the account at a service address."
  read_only: true
  parameters:
    Address: {type: string, required: true, description: "Street address."}
  returns: {properties: {AccountNumber: string, MeterId: string, Balance: number}}
- name: ReadMeter
  description: "Reads a smart meter remotely."
  read_only: true
  parameters:
    MeterId: {type: string, required: true, description: "Meter ID."}
  returns: {properties: {Kwh: number, HasPower: boolean}}
- name: SearchAccounts
  description: "Lists accounts, highest balance first."
  read_only: true
  parameters:
    ZipCode: {type: string, description: "ZIP code."}
    Class: {enum: ["residential", "commercial"], description: "Customer class."}
    MedicalNeed: {type: boolean, description: "Only homes with life-support equipment."}
    MinBalance: {type: number, description: "Least amount owed."}
  returns: {type: array, items: {properties: {AccountNumber: string, MeterId: string}}}
- name: ReportOutage
  description: "Opens an outage ticket."
  parameters:
    AccountNumber: {type: string, required: true, description: "Account number."}
    Details: {type: string, description: "What the customer saw."}
  returns: {properties: {TicketId: string}}
- name: DispatchCrew
  description: "Sends a crew to an outage."
  parameters:
    TicketId: {type: string, required: true, description: "Ticket ID."}
    CrewId: {type: string, required: true, description: "Crew ID."}
  returns: {properties: {EtaMinutes: integer}}
- name: OfferPaymentPlan
  description: "Offers an installment plan."
  parameters:
    AccountNumber: {type: string, required: true, description: "Account number."}
    Months: {type: integer, required: true, description: "Number of installments."}
  returns: {properties: {MonthlyAmount: number}}
- name: SendNotice
  description: "Texts the account holder."
  parameters:
    AccountNumber: {type: string, required: true, description: "Account number."}
    Text: {type: string, required: true, description: "Message."}
  returns: {properties: {Delivered: boolean}}
requests:
- query: "Read meter M-00418827."
  code: |-
    var_1 = ReadMeter(MeterId="M-00418827")
- query: "Report an outage on account 5510-2284-09."
  code: |-
    var_1 = ReportOutage(AccountNumber="5510-2284-09")
- query: "6 month plan for 7731-0046-12"
  code: |-
    var_1 = OfferPaymentPlan(AccountNumber="7731-0046-12", Months=6)
- query: "Does 41 Juniper Ct have power?"
  code: |-
    var_1 = FindAccountByAddress(Address="41 Juniper Ct")
    var_2 = ReadMeter(MeterId=var_1.MeterId)
- query: "I have a Mr. Okada on line 2 who says it went dark around 9:15, right in the middle of the game. Open an outage for 808 Prairie Ave with the details \"loud bang from the pole\", and send crew T-14."
  code: |-
    var_1 = FindAccountByAddress(Address="808 Prairie Ave")
    var_2 = ReportOutage(AccountNumber=var_1.AccountNumber, Details="loud bang from the pole")
    var_3 = DispatchCrew(TicketId=var_2.TicketId, CrewId="T-14")
- query: "Offer a year of installments to the commercial account that owes the most."
  code: |-
    var_1 = SearchAccounts(Class="commercial")
    var_2 = OfferPaymentPlan(AccountNumber=var_1[0].AccountNumber, Months=12)
- query: "Read the meter at 17 Mill Rd and text the customer \"Reading complete\"."
  code: |-
    var_1 = FindAccountByAddress(Address="17 Mill Rd")
    var_2 = ReadMeter(MeterId=var_1.MeterId)
    var_3 = SendNotice(AccountNumber=var_1.AccountNumber, Text="Reading complete")
- query: "In 44107, text \"Planned outage Tuesday\" to every customer on life support."
  code: |-
    var_1 = SearchAccounts(ZipCode="44107", MedicalNeed=True)
    for loop_var in var_1:
        temp_1 = SendNotice(AccountNumber=loop_var.AccountNumber, Text="Planned outage Tuesday")
- query: "Offer a 9-month plan to all household accounts owing $800 or more."
  code: |-
    var_1 = SearchAccounts(Class="residential", MinBalance=800)
    for loop_var in var_1:
        temp_1 = OfferPaymentPlan(AccountNumber=loop_var.AccountNumber, Months=9)
- query: "If meter M-7720 has no power, report an outage for account 2208-1175-03."
  code: |-
    var_1 = ReadMeter(MeterId="M-7720")
    if not var_1.HasPower:
        temp_1 = ReportOutage(AccountNumber="2208-1175-03")
- query: "Send crew T-02 to OT-66190, and tell me the balance at 5 Dover St."
  code: |-
    var_1 = DispatchCrew(TicketId="OT-66190", CrewId="T-02")
    var_2 = FindAccountByAddress(Address="5 Dover St")
- query: "Is there a rebate for installing a heat pump?"
  code: "#Unanswerable_Invalid_Query_Error"
