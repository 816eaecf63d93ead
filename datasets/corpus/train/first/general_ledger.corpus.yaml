tools:
- name: GL_BAL
  description: Balance of a ledger account, today or at a past date.
  read_only: true
  parameters:
    acct: {type: string, required: true, description: Account number}
    asof: {type: string, description: MM/DD/YYYY}
    cc: {type: string, description: Cost centre code}
  returns: {type: number}
- name: COA_FIND
  description: Account number for an account name in the chart of accounts.
  read_only: true
  parameters:
    nm: {type: string, required: true}
  returns: {type: string}
- name: JE_NEW
  description: Draft a journal entry. It has no effect until it is posted.
  parameters:
    dr: {type: string, required: true, description: Account number to debit}
    cr: {type: string, required: true, description: Account number to credit}
    amt: {type: number, required: true}
    memo: {type: string}
  returns: {properties: {je: integer}}
- name: JE_POST
  description: Post a drafted entry.
  parameters:
    je: {type: integer, required: true}
- name: JE_REV
  description: Reverse a posted entry.
  parameters:
    je: {type: integer, required: true}
    dt: {type: string, description: "Date of the reversal, MM/DD/YYYY"}
- name: JE_UNPOSTED
  description: Drafts still waiting in a period.
  read_only: true
  parameters:
    per: {type: string, required: true, description: YYYY-MM}
  returns: {type: array, items: {properties: {je: integer, amt: number}}}
- name: PER_LOCK
  description: Close a period to further postings.
  parameters:
    per: {type: string, required: true, description: YYYY-MM}
- name: FIN_RPT
  description: Run a financial statement.
  read_only: true
  parameters:
    typ: {enum: [PL, BS, CF, TB], required: true, description: "PL profit and loss, BS balance sheet, CF cash flow, TB trial balance"}
    per: {type: string, required: true, description: YYYY-MM}
    cmp: {type: boolean, description: Add a column for the prior year}
requests:
- query: "What stood in 1010 on 31 December 2023?"
  code: var_1 = GL_BAL(acct="1010", asof="12/31/2023")
- query: "Income statement for last month, side by side with a year earlier"
  context: "Today is Thursday 2026-01-08."
  code: var_1 = FIN_RPT(typ="PL", per="2025-12", cmp=True)
- query: "Draft 1,840.50 as a credit to Accrued Liabilities and a debit to Utilities Expense."
  code: |-
    var_1 = COA_FIND(nm="Accrued Liabilities")
    var_2 = COA_FIND(nm="Utilities Expense")
    var_3 = JE_NEW(dr=var_2, cr=var_1, amt=1840.5)
- query: "Close March 2025, provided no drafts are left hanging in it."
  code: |-
    var_1 = JE_UNPOSTED(per="2025-03")
    if len(var_1) == 0:
        temp_1 = PER_LOCK(per="2025-03")
- query: "reopen february 2025, I forgot an accrual"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The bank's credit officer is coming by on Thursday about the 2 million facility and she wants to see both the balance sheet and the cash flow, each for May 2024 and for June 2024. Could you have them ready?"
  code: |-
    var_1 = FIN_RPT(typ="BS", per="2024-05")
    var_2 = FIN_RPT(typ="BS", per="2024-06")
    var_3 = FIN_RPT(typ="CF", per="2024-05")
    var_4 = FIN_RPT(typ="CF", per="2024-06")
- query: "entry 88213 was booked by mistake, back it out"
  code: var_1 = JE_REV(je=88213)
- query: "Debit 6400, credit 1010, 320 dollars, memo \"Window cleaning\", and post it right away"
  code: |-
    var_1 = JE_NEW(dr="6400", cr="1010", amt=320.0, memo="Window cleaning")
    var_2 = JE_POST(je=var_1.je)
- query: "How much has cost centre MKT2 run up in Travel and Lodging?"
  code: |-
    var_1 = COA_FIND(nm="Travel and Lodging")
    var_2 = GL_BAL(acct=var_1, cc="MKT2")
- query: "Post every August 2026 draft under 1000. I'll look at the bigger ones myself."
  code: |-
    var_1 = JE_UNPOSTED(per="2026-08")
    for loop_var in var_1:
        if loop_var.amt < 1000:
            temp_1 = JE_POST(je=loop_var.je)
- query: "I need a trial balance."
  code: |-
    var_1 = ask_user(question="What is the period?")
    var_2 = FIN_RPT(typ="TB", per=var_1)
- query: "Add a new account 6455 for software subscriptions to the chart"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "post 501 and 502"
  code: |-
    var_1 = JE_POST(je=501)
    var_2 = JE_POST(je=502)
- query: "A firm pays 12,000 in advance for twelve months of insurance. Prepare, but do not post, the entry for one month's share, crediting prepaid account 1400 and debiting expense account 6200."
  code: var_1 = JE_NEW(dr="6200", cr="1400", amt=1000.0)
- query: "Whatever is sitting in suspense (9999), draft an entry for that amount crediting it and debiting 6900."
  code: |-
    var_1 = GL_BAL(acct="9999")
    var_2 = JE_NEW(dr="6900", cr="9999", amt=var_1)
- messages:
  - {role: user, content: "Post 7730, then reverse 7612 dated 30 April 2025"}
  - role: assistant
    content: |-
      var_1 = JE_POST(je=7730)
      var_2 = JE_REV(je=7612, dt="04/30/2025")
  query: "Result of JE_POST: null\nError in JE_REV: period is locked; the earliest open date is 05/01/2025"
  code: var_1 = JE_REV(je=7612, dt="05/01/2025")
- query: "Which number does Retained Earnings have?"
  code: var_1 = COA_FIND(nm="Retained Earnings")
- query: "Nobody should be able to book anything into Nov 2027 any more."
  code: var_1 = PER_LOCK(per="2027-11")
- query: "balance of 5100 for cost centres PLT1, PLT2 and WHS"
  code: |-
    var_1 = GL_BAL(acct="5100", cc="PLT1")
    var_2 = GL_BAL(acct="5100", cc="PLT2")
    var_3 = GL_BAL(acct="5100", cc="WHS")
- query: "Who keyed in entry 4471, and from which computer?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "It's 9pm, the controller has signed off on all the remaining drafts, and I would really like to see my children. Lock September 2023, though of course post everything that's waiting in it first."
  code: |-
    var_1 = JE_UNPOSTED(per="2023-09")
    for loop_var in var_1:
        temp_1 = JE_POST(je=loop_var.je)
    var_2 = PER_LOCK(per="2023-09")
- query: "Auditors want the Petty Cash figure as of yesterday"
  context: "Today is Friday 2024-03-01."
  code: |-
    var_1 = COA_FIND(nm="Petty Cash")
    var_2 = GL_BAL(acct=var_1, asof="02/29/2024")
- messages:
  - {role: user, content: "Draft dr 1500 cr 2000 for 9800"}
  - {role: assistant, content: 'var_1 = JE_NEW(dr="1500", cr="2000", amt=9800.0)'}
  context: 'Result of JE_NEW: {"je": 61094}'
  query: "looks right, make it final"
  code: var_1 = JE_POST(je=61094)
- query: "anything not yet posted for july '25?"
  code: var_1 = JE_UNPOSTED(per="2025-07")
