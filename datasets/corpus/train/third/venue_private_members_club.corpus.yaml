tools:
- name: me
  description: The member who is speaking.
  read_only: true
  parameters: {}
  returns: {properties: {number: string, account_balance: number}}
- name: roll_search
  description: Search the roll of members.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: array, items: {properties: {number: string, years: integer}}}
- name: candidates_book
  description: People waiting to be elected.
  read_only: true
  parameters:
    proposer: {type: string, description: Member number}
  returns: {type: array, items: {properties: {candidate: string, name: string, signatures: integer}}}
- name: candidate_propose
  description: Put a new name up for membership.
  parameters:
    name: {type: string, required: true}
    proposer: {type: string, required: true, description: Member number}
    category: {enum: [town, country, overseas, under_30]}
  returns: {type: string, description: Candidate ID}
- name: candidate_sign
  description: Add a member's signature in support.
  parameters:
    candidate: {type: string, required: true, description: Candidate ID}
    member: {type: string, required: true, description: Member number}
- name: bedroom_reserve
  parameters:
    member: {type: string, required: true}
    in: {type: string, format: date, required: true}
    nights: {type: integer, default: 1}
    breakfast: {type: boolean}
    valet: {type: boolean, description: Clothes pressed and shoes shined}
- name: introduction_letter
  description: Lets a member use a sister club abroad.
  parameters:
    member: {type: string, required: true}
    country: {type: string, required: true, description: Three-letter ISO code}
- name: account_settle
  parameters:
    member: {type: string, required: true}
    amount: {type: number, required: true}
requests:
- query: "Be so good as to clear my slate."
  code: |-
    var_1 = me()
    var_2 = account_settle(member=var_1.number, amount=var_1.account_balance)
- query: "I should like to put up my goddaughter, Arabella Nwosu, who lives in Singapore, where I gather she manages some 300 people. Giles Harcourt told me over lunch that he would add his signature, so do put him down."
  code: |-
    var_1 = me()
    var_2 = candidate_propose(name="Arabella Nwosu", proposer=var_1.number, category="overseas")
    var_3 = roll_search(name="Giles Harcourt")
    var_4 = candidate_sign(candidate=var_2, member=var_3[0].number)
- query: "0412 off to Tokyo, wants somewhere to dine"
  code: var_1 = introduction_letter(member="0412", country="JPN")
- query: "A bed tonight, if you have one. Off at 5 so nothing to eat, but my suit could do with an iron."
  context: "Today is Tuesday 2025-01-21."
  code: |-
    var_1 = me()
    var_2 = bedroom_reserve(member=var_1.number, in="2025-01-21", breakfast=False, valet=True)
- query: "I wish to blackball CN-14."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Add my name to everyone Farrukh Mistry has put forward"
  code: |-
    var_1 = me()
    var_2 = roll_search(name="Farrukh Mistry")
    var_3 = candidates_book(proposer=var_2[0].number)
    for loop_var in var_3:
        temp_1 = candidate_sign(candidate=loop_var.candidate, member=var_1.number)
- messages:
  - {role: user, content: "0077 proposes Hal Finch, and 0150 signs"}
  - role: assistant
    content: |-
      var_1 = candidate_propose(name="Hal Finch", proposer="0077")
      var_2 = candidate_sign(candidate=var_1, member="0150")
  query: |-
    Result of candidate_propose: "CN-92"
    Error in candidate_sign: 0150 was reissued as 2150
  code: var_1 = candidate_sign(candidate="CN-92", member="2150")
- query: "letters for 0931: India, then Australia"
  code: |-
    var_1 = introduction_letter(member="0931", country="IND")
    var_2 = introduction_letter(member="0931", country="AUS")
- query: "Honor Fitzwilliam needs a room for three nights"
  code: |-
    var_1 = roll_search(name="Honor Fitzwilliam")
    var_2 = ask_user(question="What is the arrival date?")
    var_3 = bedroom_reserve(member=var_1[0].number, in=var_2, nights=3)
- query: "how are my candidates getting on?"
  context: "The user is member 1188."
  code: var_1 = candidates_book(proposer="1188")
- query: "Luc de Brissac may sign for CN-40 only if he has been with us at least two years."
  code: |-
    var_1 = roll_search(name="Luc de Brissac")
    if var_1[0].years >= 2:
        temp_1 = candidate_sign(candidate="CN-40", member=var_1[0].number)
- query: "Is there grouse on the menu?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Who have I put up that's still waiting?"
  code: |-
    var_1 = me()
    var_2 = candidates_book(proposer=var_1.number)
- messages:
  - {role: user, content: "Show me the book"}
  - {role: assistant, content: "var_1 = candidates_book()"}
  context: 'Result of candidates_book: [{"candidate": "CN-51", "name": "Ptolemy Shaw", "signatures": 7}, {"candidate": "CN-58", "name": "Ife Balogun", "signatures": 2}]'
  query: "I'll back Balogun"
  code: |-
    var_1 = me()
    var_2 = candidate_sign(candidate="CN-58", member=var_1.number)
- query: "2204 is putting up Jasper Quill, aged 24"
  code: var_1 = candidate_propose(name="Jasper Quill", proposer="2204", category="under_30")
- query: "The chairman, 0001, will lend his name to anyone in the book with fewer than five supporters."
  code: |-
    var_1 = candidates_book()
    for loop_var in var_1:
        if loop_var.signatures < 5:
            temp_1 = candidate_sign(candidate=loop_var.candidate, member="0001")
- query: "I'm travelling next month and would like to use a sister club"
  code: |-
    var_1 = me()
    var_2 = ask_user(question="What is the country?")
    var_3 = introduction_letter(member=var_1.number, country=var_2)
- query: "What do I owe?"
  code: var_1 = me()
- query: "Kindly accept my resignation from the club."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Should my account be over 500, pay 200 off it."
  code: |-
    var_1 = me()
    if var_1.account_balance > 500:
        temp_1 = account_settle(member=var_1.number, amount=200.0)
- query: "0310 and 0311 both up for the dinner on 27 Nov 2026, rooms with breakfast"
  code: |-
    var_1 = bedroom_reserve(member="0310", in="2026-11-27", breakfast=True)
    var_2 = bedroom_reserve(member="0311", in="2026-11-27", breakfast=True)
- messages:
  - {role: user, content: "letter for 0555 to Canada"}
  - {role: assistant, content: 'var_1 = introduction_letter(member="0555", country="CAN")'}
  query: "I'm going with him"
  code: |-
    var_1 = me()
    var_2 = introduction_letter(member=var_1.number, country="CAN")
- query: "Wanjiru Kamau left a cheque for 340 at the lodge"
  code: |-
    var_1 = roll_search(name="Wanjiru Kamau")
    var_2 = account_settle(member=var_1[0].number, amount=340.0)
- query: "Edmund Sayle is sponsoring a Devon farmer by the name of Piers Yeo, as a country member."
  code: |-
    var_1 = roll_search(name="Edmund Sayle")
    var_2 = candidate_propose(name="Piers Yeo", proposer=var_1[0].number, category="country")
