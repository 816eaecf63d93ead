tools:
- name: WriterSearch
  description: "Look up a songwriter or composer who belongs to the society, e.g. to get the member code."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {member: string, unpaid: number}}
- name: WorkSearch
  description: "Look up registered songs. Give a title, a member code or both. Top earners come first."
  read_only: true
  parameters:
    title: {type: string}
    member: {type: string, description: "e.g. M-00417"}
  returns: {type: array, items: {properties: {tunecode: string, disputed: boolean}}}
- name: WorkRegister
  description: Register a new composition.
  parameters:
    title: {type: string, required: true}
    shares: {type: array, required: true, description: "A list of {member, pct}, where pct is out of 100", items: {type: object, properties: {member: string, pct: integer}, required: [member, pct]}}
    seconds: {type: integer}
    instrumental: {type: boolean}
    containsSample: {type: boolean}
  returns: {type: string, description: Tunecode}
- name: UsageReport
  description: Report that a work was played so that it earns.
  parameters:
    tunecode: {type: string, required: true, description: e.g. 4471KQ}
    medium: {enum: [radio, television, live, streaming, cinema], required: true}
    plays: {type: integer, default: 1}
    territory: {type: string, description: Two-letter country code}
- name: RoyaltyFreeze
  description: Keep a work's earnings in suspense.
  parameters:
    tunecode: {type: string, required: true}
- name: RoyaltyUnfreeze
  parameters:
    tunecode: {type: string, required: true}
- name: PayOut
  description: Transfer money to a member ahead of the quarterly run.
  parameters:
    member: {type: string, required: true}
    amount: {type: number, required: true}
requests:
- query: "We finished a new one last night called Paper Harbour, on take 14. It runs three minutes twenty and has vocals. It's all our own playing with nothing lifted from other records. The split is 70 to M-118 and 30 to M-2047."
  code: |-
    var_1 = WorkRegister(title="Paper Harbour", shares=[{"member": "M-118", "pct": 70}, {"member": "M-2047", "pct": 30}], seconds=200, instrumental=False, containsSample=False)
- query: "8820LM - lawyers involved, sit on the money"
  code: var_1 = RoyaltyFreeze(tunecode="8820LM")
- query: "Slow Comet was on German telly twice"
  code: |-
    var_1 = WorkSearch(title="Slow Comet")
    var_2 = UsageReport(tunecode=var_1[0].tunecode, medium="television", plays=2, territory="DE")
- query: "Get Paper Harbour onto a big playlist"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Send Thandeka Dlamini everything she's owed"
  code: |-
    var_1 = WriterSearch(name="Thandeka Dlamini")
    var_2 = PayOut(member=var_1.member, amount=var_1.unpaid)
- query: "Hold the earnings on any M-903 song that's being argued over"
  code: |-
    var_1 = WorkSearch(member="M-903")
    for loop_var in var_1:
        if loop_var.disputed:
            temp_1 = RoyaltyFreeze(tunecode=loop_var.tunecode)
- query: "1190AB: 40 spins on FM in Ireland, and sung once at a gig in Japan"
  code: |-
    var_1 = UsageReport(tunecode="1190AB", medium="radio", plays=40, territory="IE")
    var_2 = UsageReport(tunecode="1190AB", medium="live", plays=1, territory="JP")
- query: "M-77 is asking for some money early"
  code: |-
    var_1 = ask_user(question="What is the amount?")
    var_2 = PayOut(member="M-77", amount=var_1)
- messages:
  - {role: user, content: "Register Tin Lullaby, all M-5's, and log a radio play"}
  - {role: assistant, content: "var_1 = WorkRegister(title=\"Tin Lullaby\", shares=[{\"member\": \"M-5\", \"pct\": 100}])\nvar_2 = UsageReport(tunecode=var_1, medium=\"radio\")"}
  query: "Result of WorkRegister: \"7305ZD\"\nError in UsageReport: work not indexed yet, retry"
  code: var_1 = UsageReport(tunecode="7305ZD", medium="radio")
- query: "Night Bus Waltz is a fifty-fifty between Ilkka Rautio and Bea Santos, register it"
  code: |-
    var_1 = WriterSearch(name="Ilkka Rautio")
    var_2 = WriterSearch(name="Bea Santos")
    var_3 = WorkRegister(title="Night Bus Waltz", shares=[{"member": var_1.member, "pct": 50}, {"member": var_2.member, "pct": 50}])
- query: "what have I got registered?"
  context: "The user's member code is M-6612."
  code: var_1 = WorkSearch(member="M-6612")
- query: "Change the split on 8820LM to 60/40"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "they settled out of court, 8820LM can flow again"
  code: var_1 = RoyaltyUnfreeze(tunecode="8820LM")
- query: "Casimir Oyelowo has written in, very politely, to say that his rent is due on the 28th and to ask whether he might have 500 now. We never advance more than has been earned, so do it only if he has at least that much waiting."
  code: |-
    var_1 = WriterSearch(name="Casimir Oyelowo")
    if var_1.unpaid >= 500:
        temp_1 = PayOut(member=var_1.member, amount=500.0)
- query: "songs by Núria Puig"
  code: |-
    var_1 = WriterSearch(name="Núria Puig")
    var_2 = WorkSearch(member=var_1.member)
- messages:
  - {role: user, content: "2.5 million streams of 6001XY in Brazil"}
  - {role: assistant, content: 'var_1 = UsageReport(tunecode="6001XY", medium="streaming", plays=2500000, territory="BR")'}
  query: "and 800k in Mexico"
  code: var_1 = UsageReport(tunecode="6001XY", medium="streaming", plays=800000, territory="MX")
- query: "120.40 to M-31 and 75 to M-32"
  code: |-
    var_1 = PayOut(member="M-31", amount=120.4)
    var_2 = PayOut(member="M-32", amount=75.0)
- query: "M-440 wrote a new piano piece on her own, no words, 90 seconds. Put it on the books."
  code: |-
    var_1 = ask_user(question="What is the title?")
    var_2 = WorkRegister(title=var_1, shares=[{"member": "M-440", "pct": 100}], seconds=90, instrumental=True)
- query: "M-208 played a festival in Portugal on Saturday in front of 3,000 people. She didn't keep a set list, but she says that she did what she always does, which is her four best earning songs. Report each of them."
  code: |-
    var_1 = WorkSearch(member="M-208")
    for loop_var in var_1[0:4]:
        temp_1 = UsageReport(tunecode=loop_var.tunecode, medium="live", territory="PT")
- query: "How much is a licence to play music in my barber shop?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "is there already a song called Où vont les trains"
  code: var_1 = WorkSearch(title="Où vont les trains")
- messages:
  - {role: user, content: "M-15's works"}
  - {role: assistant, content: 'var_1 = WorkSearch(member="M-15")'}
  context: 'Result of WorkSearch: [{"tunecode": "3310FA", "disputed": false}, {"tunecode": "3388GC", "disputed": true}]'
  query: "suspend the contested one"
  code: var_1 = RoyaltyFreeze(tunecode="3388GC")
- query: "I froze 500AA but meant 500AB, swap them"
  code: |-
    var_1 = RoyaltyUnfreeze(tunecode="500AA")
    var_2 = RoyaltyFreeze(tunecode="500AB")
- query: "9174TT is in a movie trailer, shown 600 times on the big screen"
  code: var_1 = UsageReport(tunecode="9174TT", medium="cinema", plays=600)
