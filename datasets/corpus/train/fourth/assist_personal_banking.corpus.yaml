tools:
- name: get_balance
  description: "Returns the balance of an account."
  read_only: true
  parameters:
    account: {type: string, enum: ["checking", "savings", "credit"], required: true, description: "The account to check."}
- name: transfer_funds
  description: "Moves money between the user's own accounts."
  parameters:
    source: {type: string, enum: ["checking", "savings"], required: true, description: "Account to debit."}
    target: {type: string, enum: ["checking", "savings", "credit"], required: true, description: "Account to credit."}
    amount: {type: number, required: true, description: "Amount in dollars."}
    memo: {type: string, description: "A note for the statement."}
- name: list_transactions
  description: "Lists recent transactions."
  read_only: true
  parameters:
    merchant: {type: string, description: "Filter by merchant name."}
    days: {type: integer, description: "How many days to look back. Default is 30."}
    min_amount: {type: number, description: "Smallest amount to include."}
    limit: {type: integer, description: "Maximum rows."}
requests:
- query: "How much is in savings?"
  code: |-
    var_1 = get_balance(account="savings")
- query: "Move $325.50 from checking to savings."
  code: |-
    var_1 = transfer_funds(source="checking", target="savings", amount=325.5)
- query: "Show me my recent transactions, please."
  code: |-
    var_1 = list_transactions()
- query: "What have I spent at Costco in the past 90 days?"
  code: |-
    var_1 = list_transactions(merchant="Costco", days=90)
- query: "The mechanic's bill was higher than I expected. Put $900 into checking from savings. Label it \"transmission repair\"."
  code: |-
    var_1 = transfer_funds(source="savings", target="checking", amount=900, memo="transmission repair")
- query: "List the last five charges of $200 or more."
  code: |-
    var_1 = list_transactions(min_amount=200, limit=5)
- query: "What do I owe on my credit card?"
  code: |-
    var_1 = get_balance(account="credit")
- query: "Give me my checking, savings and credit balances."
  code: |-
    var_1 = get_balance(account="checking")
    var_2 = get_balance(account="savings")
    var_3 = get_balance(account="credit")
- query: "Pay $410 toward my credit card from checking and then show the checking balance."
  code: |-
    var_1 = transfer_funds(source="checking", target="credit", amount=410)
    var_2 = get_balance(account="checking")
- query: "Pull up my Uber charges and my Lyft charges from the last two weeks."
  code: |-
    var_1 = list_transactions(merchant="Uber", days=14)
    var_2 = list_transactions(merchant="Lyft", days=14)
- query: "From checking to savings, send $50 with the memo \"gifts\" and $75 with the memo \"vacation\". Also list my 10 latest transactions."
  code: |-
    var_1 = transfer_funds(source="checking", target="savings", amount=50, memo="gifts")
    var_2 = transfer_funds(source="checking", target="savings", amount=75, memo="vacation")
    var_3 = list_transactions(limit=10)
- query: "Order me a new book of checks."
  code: "#Unanswerable_Invalid_Query_Error"
