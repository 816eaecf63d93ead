tables:
  fx: |
    Currency,To EUR
    EUR,1
    CHF,1.05
    GBP,1.17
    USD,0.92
  statement: |
    Booking date,Payee,Memo,Amount,Currency
    28/01/2024,  ACME PAYROLL,salary jan,2900.00,EUR
    30/01/2024,Greenmart,card 4411,-64.20,EUR
    03/02/2024,greenmart ,card 4411,-18.75,EUR
    14/02/2024,Hotel Mira,card 9020 travel,-240.00,CHF
    21/02/2024,Bookbarn,refund,12.99,GBP
requests:
  - query: money going out only
    code: |
      var_1 = filter_rows(table="statement", condition="Amount < 0")
  - query: money coming in only
    code: |
      var_1 = filter_rows(table="statement", condition="Amount > 0")
  - query: Convert every transaction to euros, column EUR Amount
    code: |
      var_1 = join(table="statement", other="fx", on=["Currency"])
      var_2 = compute(table=var_1, name="EUR Amount", expression="Amount * `To EUR`")
  - query: Net flow per month in euros. Month, Net.
    code: |
      var_1 = join(table="statement", other="fx", on=["Currency"])
      var_2 = compute(table=var_1, name="Month", expression="month(`Booking date`)")
      var_3 = aggregate(table=var_2, values={"Net": "sum(Amount * `To EUR`)"}, by=["Month"])
  - query: Tidy the payees into title case, and then tell me how many Payments each has
    code: |
      var_1 = standardize_text(table="statement", columns=["Payee"], case="title")
      var_2 = count(table=var_1, by=["Payee"], name="Payments")
  - query: just trim the stray spaces from the payee, don't touch the case
    code: |
      var_1 = standardize_text(table="statement", columns=["Payee"])
  - query: Dates are day first. Make them ISO.
    code: |
      var_1 = standardize_dates(table="statement", column="Booking date", day_first=True)
  - query: 'Add Type: debit for negative amounts, credit otherwise. Then make the amounts all positive.'
    code: |
      var_1 = compute(table="statement", name="Type", expression="'debit' if Amount < 0 else 'credit'")
      var_2 = compute(table=var_1, name="Amount", expression="abs(Amount)")
  - query: my last two transactions, without the currency
    code: |
      var_1 = top_k(table="statement", k=2, by="Booking date")
      var_2 = drop_columns(table=var_1, columns=["Currency"])
  - query: Ledger import.
    schema:
      Booking date: YYYY-MM-DD
      Payee:
        description: trimmed, upper case
        requirements:
          - non-null
      Amount: ''
    code: |
      var_1 = standardize_dates(table="statement", column="Booking date")
      var_2 = standardize_text(table=var_1, columns=["Payee"], case="upper")
  - query: Spending per currency, outgoing transactions only.
    schema:
      Currency:
        requirements:
          - distinct
      Spent: total as a positive number
    code: |
      var_1 = filter_rows(table="statement", condition="Amount < 0")
      var_2 = aggregate(table=var_1, values={"Spent": "abs(sum(Amount))"}, by=["Currency"])
  - query: For memos that start with "card", pull the digits out into Card and drop the other rows
    code: |
      var_1 = filter_rows(table="statement", condition="startswith(Memo, 'card')")
      var_2 = compute(table=var_1, name="Card", expression="digits(Memo)")
  - query: payee and amount of the card payments
    code: |
      var_1 = filter_rows(table="statement", condition="contains(Memo, 'card')")
      var_2 = select(table=var_1, columns=["Payee", "Amount"])
  - query: Anything in a foreign currency, that is, not EUR
    code: |
      var_1 = filter_rows(table="statement", condition="Currency != 'EUR'")
  - query: Transactions of 100 or more in either direction
    code: |
      var_1 = filter_rows(table="statement", condition="abs(Amount) >= 100")
  - query: What's the Balance if I add it all up in euros? Two decimals.
    code: |
      var_1 = join(table="statement", other="fx", on=["Currency"])
      var_2 = aggregate(table=var_1, values={"Balance": "round(sum(Amount * `To EUR`), 2)"})
  - query: don't need the memo
    code: |
      var_1 = drop_columns(table="statement", columns=["Memo"])
  - query: Which currencies in the rates table never appear on the statement? Only the code.
    code: |
      var_1 = join(table="fx", other="statement", on=["Currency"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(Amount)")
      var_3 = select(table=var_2, columns=["Currency"])
  - query: Put payee and memo together as Description with " / " between, then keep date, description and amount
    code: |
      var_1 = concatenate(table="statement", columns=["Payee", "Memo"], name="Description", separator=" / ")
      var_2 = select(table=var_1, columns=["Booking date", "Description", "Amount"])
  - query: Where does my money go? Outgoings only, payees in lower case, converted to euros and summed as Out, most negative first.
    code: |
      var_1 = join(table="statement", other="fx", on=["Currency"])
      var_2 = standardize_text(table=var_1, columns=["Payee"], case="lower")
      var_3 = filter_rows(table=var_2, condition="Amount < 0")
      var_4 = aggregate(table=var_3, values={"Out": "sum(Amount * `To EUR`)"}, by=["Payee"])
      var_5 = sort(table=var_4, by=["Out"])
