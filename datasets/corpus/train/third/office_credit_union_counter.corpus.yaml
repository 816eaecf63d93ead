tools:
- name: MBRNAM
  description: Member enquiry by name.
  read_only: true
  parameters:
    NAME: {type: string, required: true}
  returns: {properties: {MNO: integer}}
- name: MBRBAL
  description: Balances of a member.
  read_only: true
  parameters:
    MNO: {type: integer, required: true, description: Member number}
  returns: {properties: {SHARES: number, XMAS: number, LOAN: number}}
- name: LODGE
  description: Money in to savings.
  parameters:
    MNO: {type: integer, required: true}
    AMT: {type: number, required: true}
    POT: {enum: [shares, christmas, holiday]}
    TENDER: {enum: [cash, cheque, card]}
- name: WDRAW
  description: Money out of savings.
  parameters:
    MNO: {type: integer, required: true}
    AMT: {type: number, required: true}
    POT: {enum: [shares, christmas, holiday]}
- name: LNPAY
  description: Take a repayment on the member's loan.
  parameters:
    MNO: {type: integer, required: true}
    AMT: {type: number, required: true}
- name: LNAPP
  description: Submit a loan application to the credit committee.
  parameters:
    MNO: {type: integer, required: true}
    AMT: {type: number, required: true}
    MTHS: {type: integer, description: Term in months}
    PURP: {enum: [car, home_improvement, education, funeral, consolidation]}
    FREQ: {enum: [weekly, fortnightly, monthly]}
    PAYROLL: {type: boolean, description: Repayments are deducted from wages}
- name: MBRNEW
  description: Admit a member.
  parameters:
    NAME: {type: string, required: true}
    MINOR: {type: boolean}
  returns: {properties: {MNO: integer}}
- name: DORMLS
  description: Members with no transaction for some years.
  read_only: true
  parameters:
    YRS: {type: integer}
    BRANCH: {type: string}
  returns: {type: array, items: {type: integer}, description: Member numbers}
- name: STMT
  description: Post a statement.
  parameters:
    MNO: {type: integer, required: true}
- name: FREEZE
  description: Block all movements on an account.
  parameters:
    MNO: {type: integer, required: true}
- name: PASSBK
  description: Issue a replacement passbook.
  parameters:
    MNO: {type: integer, required: true}
- name: TILLCT
  description: Record a till's cash count at the close.
  parameters:
    TILL: {type: integer, required: true}
    AMT: {type: number, required: true}
requests:
- query: "4417, fifty in notes for the Santa fund"
  code: var_1 = LODGE(MNO=4417, AMT=50.0, POT="christmas", TENDER="cash")
- query: "how much has Concepta Hurley got with us"
  code: |-
    var_1 = MBRNAM(NAME="Concepta Hurley")
    var_2 = MBRBAL(MNO=var_1.MNO)
- query: "Member 9052 has been with us for 17 years and would like to borrow 6,500 for a new kitchen, over three years. He's paid every second Friday and wants to repay on the same rhythm, but he'll come in with it himself as he doesn't want it stopped out of his wages."
  code: var_1 = LNAPP(MNO=9052, AMT=6500.0, MTHS=36, PURP="home_improvement", FREQ="fortnightly", PAYROLL=False)
- query: "Did the committee approve 9052's loan?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "771 wants to clear whatever's left on her loan"
  code: |-
    var_1 = MBRBAL(MNO=771)
    var_2 = LNPAY(MNO=771, AMT=var_1.LOAN)
- query: "drawer 1 came to 2310.45 and drawer 3 to 988"
  code: |-
    var_1 = TILLCT(TILL=1, AMT=2310.45)
    var_2 = TILLCT(TILL=3, AMT=988.0)
- query: "Post a statement to everyone who's been inactive five years, any branch"
  code: |-
    var_1 = DORMLS(YRS=5)
    for loop_var in var_1:
        temp_1 = STMT(MNO=loop_var)
- query: "Bashir Warsame wants to take something out of his holiday pot"
  code: |-
    var_1 = MBRNAM(NAME="Bashir Warsame")
    var_2 = ask_user(question="What is the amount?")
    var_3 = WDRAW(MNO=var_1.MNO, AMT=var_2, POT="holiday")
- messages:
  - {role: user, content: "208: 30 off the loan and 20 into shares"}
  - {role: assistant, content: "var_1 = LNPAY(MNO=208, AMT=30.0)\nvar_2 = LODGE(MNO=208, AMT=20.0, POT=\"shares\")"}
  query: "Result of LNPAY: null\nError in LODGE: host link dropped, nothing was posted"
  code: var_1 = LODGE(MNO=208, AMT=20.0, POT="shares")
- query: "3360's book went through the washing machine"
  code: var_1 = PASSBK(MNO=3360)
- query: "Little Róisín Keane, who is 7, is joining with a cheque for 25 from her granny"
  code: |-
    var_1 = MBRNEW(NAME="Róisín Keane", MINOR=True)
    var_2 = LODGE(MNO=var_1.MNO, AMT=25.0, TENDER="cheque")
- query: "Can 4417 get 300 in US dollars for her trip?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Let 6128 have 400 from shares, but only if he owes us nothing"
  code: |-
    var_1 = MBRBAL(MNO=6128)
    if var_1.LOAN == 0:
        temp_1 = WDRAW(MNO=6128, AMT=400.0, POT="shares")
- query: "Vasile Munteanu has just rung in a panic. His bag was snatched at the number 16 bus stop with his book and ID inside. Make sure that nobody can touch the account, and then sort him out with a new book."
  code: |-
    var_1 = MBRNAM(NAME="Vasile Munteanu")
    var_2 = FREEZE(MNO=var_1.MNO)
    var_3 = PASSBK(MNO=var_1.MNO)
- query: "sleeping accounts at Ballybane?"
  code: var_1 = DORMLS(BRANCH="Ballybane")
- messages:
  - {role: user, content: "Balance for 515"}
  - {role: assistant, content: 'var_1 = MBRBAL(MNO=515)'}
  context: 'Result of MBRBAL: {"SHARES": 1840.0, "XMAS": 362.5, "LOAN": 0.0}'
  query: "she'll take all the Christmas money"
  code: var_1 = WDRAW(MNO=515, AMT=362.5, POT="christmas")
- query: "Shift 100 of 2904's from the holiday pot to shares"
  code: |-
    var_1 = WDRAW(MNO=2904, AMT=100.0, POT="holiday")
    var_2 = LODGE(MNO=2904, AMT=100.0, POT="shares")
- query: "1673 is looking to borrow for college fees"
  code: |-
    var_1 = ask_user(question="What is the amount?")
    var_2 = LNAPP(MNO=1673, AMT=var_1, PURP="education")
- query: "8810 needs a small hatchback to get to her new job, and has been told that the rule of thumb is that you can borrow three times what you have in shares. She'd like to apply for exactly that, whatever it comes to."
  code: |-
    var_1 = MBRBAL(MNO=8810)
    var_2 = LNAPP(MNO=8810, AMT=var_1.SHARES * 3, PURP="car")
- query: "He found the bag, unblock the account"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "62.40 off the loan, 1159"
  code: var_1 = LNPAY(MNO=1159, AMT=62.4)
- messages:
  - {role: user, content: "statement out to 47"}
  - {role: assistant, content: 'var_1 = STMT(MNO=47)'}
  query: "and her husband, Declan Moss"
  code: |-
    var_1 = MBRNAM(NAME="Declan Moss")
    var_2 = STMT(MNO=var_1.MNO)
- query: "Block the Shantalla accounts that haven't moved in a decade"
  code: |-
    var_1 = DORMLS(YRS=10, BRANCH="Shantalla")
    for loop_var in var_1:
        temp_1 = FREEZE(MNO=loop_var)
- query: "Two joining: Akin Balogun, an adult, and his ten year old, Femi Balogun"
  code: |-
    var_1 = MBRNEW(NAME="Akin Balogun", MINOR=False)
    var_2 = MBRNEW(NAME="Femi Balogun", MINOR=True)
