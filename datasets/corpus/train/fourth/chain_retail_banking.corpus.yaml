tools:
- name: FindAccount
  description: "Finds one of the customer's accounts by nickname."
  read_only: true
  parameters:
    Nickname: {type: string, required: true, description: "Account nickname."}
  returns: {properties: {AccountId: string, Balance: number, CardId: string}}
- name: FindPayee
  description: "Finds a saved payee."
  read_only: true
  parameters:
    Name: {type: string, required: true, description: "Payee name."}
  returns: {properties: {PayeeId: string, AmountDue: number}}
- name: SearchTransactions
  description: "Lists transactions, newest first."
  read_only: true
  parameters:
    AccountId: {type: string, description: "Account ID."}
    Merchant: {type: string, description: "Merchant name."}
    Since: {type: string, format: date, description: "Earliest date."}
    MinAmount: {type: number, description: "Smallest amount in dollars."}
  returns: {type: array, items: {properties: {TransactionId: string, Amount: number}}}
- name: PayBill
  description: "Pays a payee."
  parameters:
    AccountId: {type: string, required: true, description: "Account to pay from."}
    PayeeId: {type: string, required: true, description: "Payee ID."}
    Amount: {type: number, required: true, description: "Dollars to pay."}
  returns: {properties: {Confirmation: string}}
- name: Transfer
  description: "Moves money between the customer's accounts."
  parameters:
    FromId: {type: string, required: true, description: "Source account ID."}
    ToId: {type: string, required: true, description: "Target account ID."}
    Amount: {type: number, required: true, description: "Dollars to move."}
  returns: {properties: {Confirmation: string}}
- name: DisputeTransaction
  description: "Disputes a charge."
  parameters:
    TransactionId: {type: string, required: true, description: "Transaction ID."}
  returns: {properties: {CaseId: string}}
- name: FreezeCard
  description: "Blocks a debit card."
  parameters:
    CardId: {type: string, required: true, description: "Card ID."}
  returns: {properties: {Status: string}}
requests:
- query: "Transfer $320.50 from AC-1182 to AC-7754."
  code: |-
    var_1 = Transfer(FromId="AC-1182", ToId="AC-7754", Amount=320.5)
- query: "I want to dispute transaction TX90b7e41."
  code: |-
    var_1 = DisputeTransaction(TransactionId="TX90b7e41")
- query: "freeze CD-6093"
  code: |-
    var_1 = FreezeCard(CardId="CD-6093")
- query: "Move $200 from Everyday to Vacation Fund."
  code: |-
    var_1 = FindAccount(Nickname="Everyday")
    var_2 = FindAccount(Nickname="Vacation Fund")
    var_3 = Transfer(FromId=var_1.AccountId, ToId=var_2.AccountId, Amount=200)
- query: "Pay City Water whatever I owe them, from account AC-3310."
  code: |-
    var_1 = FindPayee(Name="City Water")
    var_2 = PayBill(AccountId="AC-3310", PayeeId=var_1.PayeeId, Amount=var_1.AmountDue)
- query: "I think I left my wallet on the number 36 bus after dropping Mia at school. Please lock the card on my Household account and show me that account's transactions since yesterday."
  context: "Today is Wednesday 2026-10-07."
  code: |-
    var_1 = FindAccount(Nickname="Household")
    var_2 = FreezeCard(CardId=var_1.CardId)
    var_3 = SearchTransactions(AccountId=var_1.AccountId, Since="2026-10-06")
- query: "Dispute my most recent charge from FitZone."
  code: |-
    var_1 = SearchTransactions(Merchant="FitZone")
    var_2 = DisputeTransaction(TransactionId=var_1[0].TransactionId)
- query: "Since June 1, 2026, GameVault has been billing me without permission. Dispute each of those charges."
  code: |-
    var_1 = SearchTransactions(Merchant="GameVault", Since="2026-06-01")
    for loop_var in var_1:
        temp_1 = DisputeTransaction(TransactionId=loop_var.TransactionId)
- query: "On AC-2048, contest all QuickMart purchases of $75 and up."
  code: |-
    var_1 = SearchTransactions(AccountId="AC-2048", Merchant="QuickMart", MinAmount=75)
    for loop_var in var_1:
        temp_1 = DisputeTransaction(TransactionId=loop_var.TransactionId)
- query: "If Bills is below $400, top it up with $600 from AC-5001."
  code: |-
    var_1 = FindAccount(Nickname="Bills")
    if var_1.Balance < 400:
        temp_1 = Transfer(FromId="AC-5001", ToId=var_1.AccountId, Amount=600)
- query: "What's the balance of Rainy Day? And pay $89 to payee PY-17 from AC-9920."
  code: |-
    var_1 = FindAccount(Nickname="Rainy Day")
    var_2 = PayBill(AccountId="AC-9920", PayeeId="PY-17", Amount=89)
- query: "I need to order a new book of checks."
  code: "#Unanswerable_Invalid_Query_Error"
