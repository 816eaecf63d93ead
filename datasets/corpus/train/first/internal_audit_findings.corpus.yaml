tools:
- name: fnd_ls
  description: List audit findings. Returns their references.
  read_only: true
  parameters:
    own: {type: "list[string]", description: Party codes of those who must fix the finding}
    aud: {type: "list[string]", description: Party codes of the auditors who raised it}
    bu: {type: "list[string]", description: Party codes of business units}
    rtg: {type: array, items: {enum: [minor, significant, material]}, description: Rating}
    dom: {type: array, items: {enum: [finance, it, hr, safety, procurement]}, description: Domain}
    st: {type: array, items: {enum: [draft, agreed, remediating, validated, risk_accepted]}, description: Status}
    fy: {type: "list[integer]", description: Fiscal years in which it was raised}
    ovd: {type: boolean, description: Past its deadline}
    rpt: {type: boolean, description: Repeat of an earlier finding}
    n: {type: integer, description: Most results to return}
  returns: {type: array, items: {type: string}}
- name: pty_self
  description: Party code of the current user.
  read_only: true
  returns: {type: string}
- name: pty_srch
  description: Party code of a person or business unit.
  read_only: true
  parameters:
    nm: {type: string, required: true, description: Name}
  returns: {type: string}
- name: fnd_expo
  description: "Order findings by financial exposure, largest first."
  read_only: true
  parameters:
    refs: {type: "list[string]", required: true}
  returns: {type: array, items: {type: string}}
- name: fnd_abs
  description: Write an executive abstract of findings.
  read_only: true
  parameters:
    refs: {type: "list[string]", required: true}
  returns: {type: string}
- name: cmte_nxt
  description: ID of the next audit committee meeting.
  read_only: true
  returns: {type: string}
- name: cmte_tbl
  description: Put findings on a committee meeting's agenda.
  parameters:
    mtg: {type: string, required: true}
    refs: {type: "list[string]", required: true}
- name: fnd_ext
  description: Push back one finding's deadline.
  parameters:
    ref: {type: string, required: true}
    d: {type: integer, required: true, description: Days}
    why: {type: string}
requests:
- query: "The chair was very clear last time that she never wants to be surprised again. Anything material that has slipped past its deadline needs to be in front of the committee when it next sits."
  code: |-
    var_1 = fnd_ls(rtg=["material"], ovd=True)
    var_2 = cmte_nxt()
    var_3 = cmte_tbl(mtg=var_2, refs=var_1)
- query: "IT and procurement findings from FY2023 and FY2024"
  code: var_1 = fnd_ls(dom=["it", "procurement"], fy=[2023, 2024])
- query: "three more weeks on F-118, reason: vendor patch delayed"
  code: var_1 = fnd_ext(ref="F-118", d=21, why="vendor patch delayed")
- query: "What am I supposed to be fixing that's already late?"
  code: |-
    var_1 = pty_self()
    var_2 = fnd_ls(own=[var_1], ovd=True)
- query: "Downgrade F-40 from significant to minor"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm flying out to see Iberia Retail on the 6th, and their director has a habit of claiming that every problem is brand new. Get me an abstract of the findings in that unit which we've had to raise before."
  code: |-
    var_1 = pty_srch(nm="Iberia Retail")
    var_2 = fnd_ls(bu=[var_1], rpt=True)
    var_3 = fnd_abs(refs=var_2)
- query: "F-7 gets 10 extra days, F-9 gets 45"
  code: |-
    var_1 = fnd_ext(ref="F-7", d=10)
    var_2 = fnd_ext(ref="F-9", d=45)
- query: "Because of the flood at the plant, every finding that unit BU-12 is currently remediating gets 60 more days. Give \"Site flooded\" as the justification."
  code: |-
    var_1 = fnd_ls(bu=["BU-12"], st=["remediating"])
    for loop_var in var_1:
        temp_1 = fnd_ext(ref=loop_var, d=60, why="Site flooded")
- query: "Where has management decided to simply live with the risk on a safety matter?"
  code: var_1 = fnd_ls(dom=["safety"], st=["risk_accepted"])
- query: "Extend F-260."
  code: |-
    var_1 = ask_user(question="What is the number of days?")
    var_2 = fnd_ext(ref="F-260", d=var_1)
- query: "We only get 15 minutes at the next committee, so there's no point bringing the whole pile. Of the agreed finance findings, table the three with the most money at stake."
  code: |-
    var_1 = fnd_ls(dom=["finance"], st=["agreed"])
    var_2 = fnd_expo(refs=var_1)
    var_3 = cmte_nxt()
    var_4 = cmte_tbl(mtg=var_3, refs=var_2[0:3])
- query: "Upload this bank statement as evidence for F-33"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "abstract F-1 with F-2, and a separate one for F-15"
  code: |-
    var_1 = fnd_abs(refs=["F-1", "F-2"])
    var_2 = fnd_abs(refs=["F-15"])
- query: "If I still have findings in draft that I raised as auditor, write them up for me."
  code: |-
    var_1 = pty_self()
    var_2 = fnd_ls(aud=[var_1], st=["draft"])
    if len(var_2) > 0:
        temp_1 = fnd_abs(refs=var_2)
- messages:
  - {role: user, content: "significant HR findings"}
  - {role: assistant, content: 'var_1 = fnd_ls(rtg=["significant"], dom=["hr"])'}
  query: "sorry, I meant the minor ones. biggest exposure first"
  code: |-
    var_1 = fnd_ls(rtg=["minor"], dom=["hr"])
    var_2 = fnd_expo(refs=var_1)
- query: "Add F-301 and F-322 to meeting AC-19"
  code: var_1 = cmte_tbl(mtg="AC-19", refs=["F-301", "F-322"])
- query: "There seems to be some friction between two colleagues and I'd like the facts before I step in. Which findings did Solveig Aas raise that Tunde Bakare is responsible for fixing?"
  code: |-
    var_1 = pty_srch(nm="Solveig Aas")
    var_2 = pty_srch(nm="Tunde Bakare")
    var_3 = fnd_ls(own=[var_2], aud=[var_1])
- query: "Move the next committee meeting to a Friday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The external auditors would like a sample of eight validated findings, first-time ones only, to re-perform our testing. They arrive at 10 and have asked for 2 desks."
  code: var_1 = fnd_ls(st=["validated"], rpt=False, n=8)
- query: "Count on BU-3 to be late. If they have over 4 overdue findings, those all go on the agenda of AC-22."
  code: |-
    var_1 = fnd_ls(bu=["BU-3"], ovd=True)
    if len(var_1) > 4:
        temp_1 = cmte_tbl(mtg="AC-22", refs=var_1)
- query: "my party code, and Treasury's"
  code: |-
    var_1 = pty_self()
    var_2 = pty_srch(nm="Treasury")
- query: "Which could cost us more, F-88 or F-91?"
  code: var_1 = fnd_expo(refs=["F-88", "F-91"])
- messages:
  - {role: user, content: "Give F-50 30 more days and F-51 120"}
  - role: assistant
    content: |-
      var_1 = fnd_ext(ref="F-50", d=30)
      var_2 = fnd_ext(ref="F-51", d=120)
  query: "Result of fnd_ext: \"ok\"\nError in fnd_ext: d may not exceed 90"
  code: var_1 = fnd_ext(ref="F-51", d=90)
- query: "material findings raised this fiscal year"
  context: "Today is Monday 2026-09-14. The current fiscal year is 2027."
  code: var_1 = fnd_ls(rtg=["material"], fy=[2027])
