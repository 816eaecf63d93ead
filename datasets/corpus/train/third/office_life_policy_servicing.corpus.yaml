tools:
- name: cli_srch
  description: Client search by surname and forename or by telephone. Give one of them.
  read_only: true
  parameters:
    nm: {type: string, description: Full name}
    tel: {type: string, description: Telephone as given}
  returns: {type: string, description: Client number}
- name: pol_lst
  description: "Policies owned by a client, oldest first."
  read_only: true
  parameters:
    cli: {type: string, required: true, description: "Client number, e.g. C80021"}
    typ: {enum: [term, whole_life, endowment]}
  returns: {type: array, items: {properties: {pol: string, in_arrears: boolean}}}
- name: sv_qte
  description: Quote what a policy would pay if cashed in. Changes nothing.
  read_only: true
  parameters:
    pol: {type: string, required: true, description: "Policy number, e.g. LP-3307"}
    dt: {type: string, description: "Valuation date, DD/MM/YYYY"}
  returns: {properties: {value: number}}
- name: sv_exec
  description: Surrender a policy and pay out. Cannot be reversed.
  parameters:
    pol: {type: string, required: true}
- name: ben_add
  description: Add a beneficiary to a policy.
  parameters:
    pol: {type: string, required: true}
    nm: {type: string, required: true}
    shr: {type: number, description: "Share, as a fraction from 0 to 1"}
    rel: {enum: [spouse, child, sibling, parent, charity]}
    irrev: {type: boolean, description: True if the nomination can never be changed}
- name: prm_frq
  description: Change how often premiums are collected.
  parameters:
    pol: {type: string, required: true}
    per: {enum: [monthly, quarterly, half_yearly, annual], required: true}
- name: prm_hol
  description: Suspend premiums for a while.
  parameters:
    pol: {type: string, required: true}
    mths: {type: integer, required: true, maximum: 24}
- name: ln_adv
  description: Lend money against a policy.
  parameters:
    pol: {type: string, required: true}
    amt: {type: number, required: true}
- name: arr_ltr
  description: Post a missed-payment letter.
  parameters:
    pol: {type: string, required: true}
requests:
- query: "What would LP-2210 be worth cashed in on 5 March 2026?"
  code: var_1 = sv_qte(pol="LP-2210", dt="05/03/2026")
- query: "caller on 0161 496 0733 wants to know what cover he has with us"
  code: |-
    var_1 = cli_srch(tel="0161 496 0733")
    var_2 = pol_lst(cli=var_1)
- query: "LP-904 every three months, LP-905 once a year"
  code: |-
    var_1 = prm_frq(pol="LP-904", per="quarterly")
    var_2 = prm_frq(pol="LP-905", per="annual")
- query: "We've had a letter from the owner of LP-7718, who turned 70 last month and is putting her affairs in order. She wants a quarter of the proceeds to go to her daughter Renée Abara, and she is firm that she must be free to change her mind later."
  code: var_1 = ben_add(pol="LP-7718", nm="Renée Abara", shr=0.25, rel="child", irrev=False)
- query: "LP-66 was surrendered on Monday and now he wants it back in force"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Chase whichever of Dmitri Volkov's policies are behind."
  code: |-
    var_1 = cli_srch(nm="Dmitri Volkov")
    var_2 = pol_lst(cli=var_1)
    for loop_var in var_2:
        if loop_var.in_arrears:
            temp_1 = arr_ltr(pol=loop_var.pol)
- query: "Owner of LP-431 lost her job and needs a break from paying"
  code: |-
    var_1 = ask_user(question="What is the number of months?")
    var_2 = prm_hol(pol="LP-431", mths=var_1)
- query: "signed discharge is in for LP-2210, cash it in"
  code: var_1 = sv_exec(pol="LP-2210")
- messages:
  - {role: user, content: "LP-12 to monthly, and lend 9000 on it"}
  - {role: assistant, content: "var_1 = prm_frq(pol=\"LP-12\", per=\"monthly\")\nvar_2 = ln_adv(pol=\"LP-12\", amt=9000.0)"}
  query: "Result of prm_frq: null\nError in ln_adv: the most that can be lent on this policy is 7400"
  code: var_1 = ln_adv(pol="LP-12", amt=7400.0)
- query: "He'd like to borrow half of what LP-5580 would fetch on surrender."
  code: |-
    var_1 = sv_qte(pol="LP-5580")
    var_2 = ln_adv(pol="LP-5580", amt=var_1.value / 2)
- query: "C10944, endowments only"
  code: var_1 = pol_lst(cli="C10944", typ="endowment")
- query: "Price up 250,000 of new cover for a 41 year old non-smoker"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "LP-380: 60% to his wife Mei Lin Goh, 40% to his brother Arthur Goh"
  code: |-
    var_1 = ben_add(pol="LP-380", nm="Mei Lin Goh", shr=0.6, rel="spouse")
    var_2 = ben_add(pol="LP-380", nm="Arthur Goh", shr=0.4, rel="sibling")
- query: "The client needs money for a new roof, and the builder starts in 2 weeks. Her instruction on LP-8102 is to cash it in if that would bring more than 15,000, and otherwise to keep it going and just borrow 4,000 against it."
  code: |-
    var_1 = sv_qte(pol="LP-8102")
    if var_1.value > 15000:
        temp_1 = sv_exec(pol="LP-8102")
    else:
        temp_2 = ln_adv(pol="LP-8102", amt=4000.0)
- query: "no collections on LP-1177 for a year and a half"
  code: var_1 = prm_hol(pol="LP-1177", mths=18)
- messages:
  - {role: user, content: "What does C552 hold?"}
  - {role: assistant, content: 'var_1 = pol_lst(cli="C552")'}
  context: 'Result of pol_lst: [{"pol": "LP-41", "in_arrears": false}, {"pol": "LP-973", "in_arrears": true}]'
  query: "write to him about the unpaid one"
  code: var_1 = arr_ltr(pol="LP-973")
- query: "Cash value of the first policy Fatoumata Diallo ever took out?"
  code: |-
    var_1 = cli_srch(nm="Fatoumata Diallo")
    var_2 = pol_lst(cli=var_1)
    var_3 = sv_qte(pol=var_2[0].pol)
- query: "he wants to leave a tenth of LP-249 to a good cause"
  code: |-
    var_1 = ask_user(question="What is the beneficiary's name?")
    var_2 = ben_add(pol="LP-249", nm=var_1, shr=0.1, rel="charity")
- query: "C7730 wants to pay twice a year on everything"
  code: |-
    var_1 = pol_lst(cli="C7730")
    for loop_var in var_1:
        temp_1 = prm_frq(pol=loop_var.pol, per="half_yearly")
- query: "Take his ex-wife off LP-380"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "LP-615 DD bounced again, letter out"
  context: "Today is Friday 2025-01-17."
  code: var_1 = arr_ltr(pol="LP-615")
- messages:
  - {role: user, content: "Value LP-88 as of 1 June 2025"}
  - {role: assistant, content: 'var_1 = sv_qte(pol="LP-88", dt="01/06/2025")'}
  query: "and if she waits until the last day of that year?"
  code: var_1 = sv_qte(pol="LP-88", dt="31/12/2025")
- query: "Close out LP-30 and pay him. For LP-31 he only wants a figure, as of tomorrow."
  context: "Today is Tuesday 2024-02-06."
  code: |-
    var_1 = sv_exec(pol="LP-30")
    var_2 = sv_qte(pol="LP-31", dt="07/02/2024")
- query: "Put Tomás Iriarte on C2086's whole-life policy as a beneficiary, there's only the one."
  code: |-
    var_1 = pol_lst(cli="C2086", typ="whole_life")
    var_2 = ben_add(pol=var_1[0].pol, nm="Tomás Iriarte")
