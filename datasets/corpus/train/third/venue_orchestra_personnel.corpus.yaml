tools:
- name: roster.player
  description: One player by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {pid: string, section: string, leave_days: integer}}
- name: roster.deputies
  description: "Freelancers for a section, in order of preference."
  read_only: true
  parameters:
    section: {enum: [strings, woodwind, brass, percussion, keyboard], required: true}
    passport: {type: boolean, description: Only those who can tour abroad}
  returns: {type: array, items: {properties: {pid: string, fee: number}}}
- name: season.concert
  description: A concert by its billed title.
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {properties: {cid: string, player_ids: "list[string]", vacancies: integer}}
- name: seat.offer
  description: Engage one player for a concert.
  parameters:
    cid: {type: string, required: true, description: Concert ID such as C41}
    pid: {type: string, required: true, description: Player ID such as P7}
    chair: {enum: [tutti, principal, offstage]}
    doubling: {type: boolean, description: Plays a second instrument too}
    porterage: {type: boolean, description: We pay to move the instrument}
- name: seat.excuse
  description: Let a player off a concert.
  parameters:
    cid: {type: string, required: true}
    pid: {type: string, required: true}
    why: {enum: [personal, sick, parental, outside_work]}
- name: library.send_part
  description: Get the sheet music for a concert to one player.
  parameters:
    cid: {type: string, required: true}
    pid: {type: string, required: true}
    as: {enum: [pdf, paper]}
- name: notice.send
  description: One message to any number of players.
  parameters:
    pids: {type: array, items: {type: string}, required: true}
    text: {type: string, required: true}
requests:
- query: "Ilse Brandvold has flu, she's out of Nordic Light"
  code: |-
    var_1 = roster.player(name="Ilse Brandvold")
    var_2 = season.concert(title="Nordic Light")
    var_3 = seat.excuse(cid=var_2.cid, pid=var_1.pid, why="sick")
- query: "Tell everyone playing in Spring Gala \"Dress is all black\""
  code: |-
    var_1 = season.concert(title="Spring Gala")
    var_2 = notice.send(pids=var_1.player_ids, text="Dress is all black")
- query: "who can we call for a bassoon?"
  code: var_1 = roster.deputies(section="woodwind")
- query: "Hard copies of the music to everybody on Mahler Two, please"
  code: |-
    var_1 = season.concert(title="Mahler Two")
    for loop_var in var_1.player_ids:
        temp_1 = library.send_part(cid=var_1.cid, pid=loop_var, as="paper")
- query: "Transpose the second horn part into F"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Need a trombone for C19, first choice on the list, playing from the wings."
  code: |-
    var_1 = roster.deputies(section="brass")
    var_2 = seat.offer(cid="C19", pid=var_1[0].pid, chair="offstage")
- query: "P88 leads the section for C7. She's on both harp and celesta in the 2nd half, and we'll cover the van."
  code: var_1 = seat.offer(cid="C7", pid="P88", chair="principal", doubling=True, porterage=True)
- messages:
  - {role: user, content: "Book P3 for C50 and email the part"}
  - role: assistant
    content: |-
      var_1 = seat.offer(cid="C50", pid="P3")
      var_2 = library.send_part(cid="C50", pid="P3", as="pdf")
  query: |-
    Result of seat.offer: null
    Error in library.send_part: hire material may only go out on paper
  code: var_1 = library.send_part(cid="C50", pid="P3", as="paper")
- query: "Mateus Figueira has just become a father, three weeks early, and obviously won't be doing C33. Release him, and bring in our top deputy from whichever section he belongs to."
  code: |-
    var_1 = roster.player(name="Mateus Figueira")
    var_2 = seat.excuse(cid="C33", pid=var_1.pid, why="parental")
    var_3 = roster.deputies(section=var_1.section)
    var_4 = seat.offer(cid="C33", pid=var_3[0].pid)
- query: "drop Xiu Ying Lau a line"
  code: |-
    var_1 = roster.player(name="Xiu Ying Lau")
    var_2 = ask_user(question="What is the message text?")
    var_3 = notice.send(pids=[var_1.pid], text=var_2)
- query: "P4, P16, P90: Coach leaves at 7"
  code: var_1 = notice.send(pids=["P4", "P16", "P90"], text="Coach leaves at 7")
- query: "Fill however many gaps Lisbon Tour has from the top of the list of string freelancers who can travel overseas."
  code: |-
    var_1 = season.concert(title="Lisbon Tour")
    var_2 = roster.deputies(section="strings", passport=True)
    for loop_var in var_2[0:var_1.vacancies]:
        temp_1 = seat.offer(cid=var_1.cid, pid=loop_var.pid)
- query: "how are seats selling for Spring Gala"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "off C12: P5 (broken wrist) and P6 (film session elsewhere)"
  code: |-
    var_1 = seat.excuse(cid="C12", pid="P5", why="sick")
    var_2 = seat.excuse(cid="C12", pid="P6", why="outside_work")
- messages:
  - {role: user, content: "timpani deps?"}
  - {role: assistant, content: 'var_1 = roster.deputies(section="percussion")'}
  context: 'Result of roster.deputies: [{"pid": "P301", "fee": 260}, {"pid": "P322", "fee": 175}]'
  query: "cheaper one for Family Prom"
  code: |-
    var_1 = season.concert(title="Family Prom")
    var_2 = seat.offer(cid=var_1.cid, pid="P322")
- query: "Anoush Sarkisian can skip C28 if she has any leave left."
  code: |-
    var_1 = roster.player(name="Anoush Sarkisian")
    if var_1.leave_days > 0:
        temp_1 = seat.excuse(cid="C28", pid=var_1.pid)
- query: "P72 wants the dots for a gig on her tablet"
  code: |-
    var_1 = ask_user(question="What is the concert?")
    var_2 = library.send_part(cid=var_1, pid="P72", as="pdf")
- query: "Let Tom Okafor and Réka Szabó know, in one message: Sectional moved to Room 2"
  code: |-
    var_1 = roster.player(name="Tom Okafor")
    var_2 = roster.player(name="Réka Szabó")
    var_3 = notice.send(pids=[var_1.pid, var_2.pid], text="Sectional moved to Room 2")
- query: "P41 not doing C9"
  code: var_1 = seat.excuse(cid="C9", pid="P41")
- query: "Give P41 five more days of annual leave"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "P200 and P201 for both C1 and C2"
  code: |-
    var_1 = seat.offer(cid="C1", pid="P200")
    var_2 = seat.offer(cid="C2", pid="P200")
    var_3 = seat.offer(cid="C1", pid="P201")
    var_4 = seat.offer(cid="C2", pid="P201")
- query: "Offer P59 a rank-and-file seat in Bach by Candlelight, only if there's a vacancy."
  code: |-
    var_1 = season.concert(title="Bach by Candlelight")
    if var_1.vacancies > 0:
        temp_1 = seat.offer(cid=var_1.cid, pid="P59", chair="tutti")
- messages:
  - {role: user, content: "PDF of C15 to P9"}
  - {role: assistant, content: 'var_1 = library.send_part(cid="C15", pid="P9", as="pdf")'}
  query: "C16 also"
  code: var_1 = library.send_part(cid="C16", pid="P9", as="pdf")
- query: "I've left my C22 music on the train, could I have another?"
  code: |-
    var_1 = ask_user(question="What is the player ID?")
    var_2 = library.send_part(cid="C22", pid=var_1)
