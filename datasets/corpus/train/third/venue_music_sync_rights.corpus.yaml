tools:
- name: wrk_srch
  description: "Musical works by title, closest match first."
  read_only: true
  parameters:
    t: {type: string, required: true}
  returns: {type: array, items: {properties: {wid: string, title: string}}}
- name: wtr_srch
  description: A songwriter's party number from their name.
  read_only: true
  parameters:
    n: {type: string, required: true}
  returns: {properties: {ipi: string, unpaid: number}}
- name: wtr_cat
  description: Work IDs in a songwriter's catalogue.
  read_only: true
  parameters:
    ipi: {type: string, required: true, description: Party number}
  returns: {type: array, items: {type: string}}
- name: wrk_splits
  description: "Who owns a work, largest share first."
  read_only: true
  parameters:
    wid: {type: string, required: true, description: Work ID like W5521}
  returns: {type: array, items: {properties: {ipi: string, share: number}}}
- name: wrk_reg
  description: Register a new song.
  parameters:
    t: {type: string, required: true, description: Title}
    secs: {type: integer}
    instr: {type: boolean, description: Has no lyrics}
  returns: {properties: {wid: string}}
- name: split_set
  parameters:
    wid: {type: string, required: true}
    ipi: {type: string, required: true}
    share: {type: number, required: true, description: "Fraction, 0 to 1"}
- name: appr_req
  description: Ask one owner for consent to a use.
  parameters:
    wid: {type: string, required: true}
    ipi: {type: string, required: true}
    use: {enum: [film, advert, game, political, sample], required: true}
- name: roy_pay
  description: Pay out royalties.
  parameters:
    ipi: {type: string, required: true}
    amt: {type: number, required: true}
- name: tkdn
  description: Demand removal of an unlicensed copy.
  parameters:
    wid: {type: string, required: true}
    url: {type: string, required: true}
requests:
- query: "A car maker wants Gravel and Gold for a TV commercial. Ask all its owners."
  code: |-
    var_1 = wrk_srch(t="Gravel and Gold")
    var_2 = wrk_splits(wid=var_1[0].wid)
    for loop_var in var_2:
        temp_1 = appr_req(wid=var_1[0].wid, ipi=loop_var.ipi, use="advert")
- query: "00412 gets a quarter of W90"
  code: var_1 = split_set(wid="W90", ipi="00412", share=0.25)
- query: "Fresh from last week's writing camp, where they did 11 songs in 5 days: Paper Lanterns, three and a half minutes, with a full lyric. Folasade Ogun wrote it alone so it's entirely hers."
  code: |-
    var_1 = wrk_reg(t="Paper Lanterns", secs=210, instr=False)
    var_2 = wtr_srch(n="Folasade Ogun")
    var_3 = split_set(wid=var_1.wid, ipi=var_2.ipi, share=1.0)
- query: "what are the chords to Gravel and Gold"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "somebody's ripped Corazón de Lata at https://video.example.com/w?v=9Zk_q-2 get it down"
  code: |-
    var_1 = wrk_srch(t="Corazón de Lata")
    var_2 = tkdn(wid=var_1[0].wid, url="https://video.example.com/w?v=9Zk_q-2")
- query: "8000 came in for W311, share it out by ownership"
  code: |-
    var_1 = wrk_splits(wid="W311")
    for loop_var in var_1:
        temp_1 = roy_pay(ipi=loop_var.ipi, amt=8000 * loop_var.share)
- messages:
  - {role: user, content: "Register Hollow and give 00077 60%"}
  - role: assistant
    content: |-
      var_1 = wrk_reg(t="Hollow")
      var_2 = split_set(wid=var_1.wid, ipi="00077", share=0.6)
  query: |-
    Result of wrk_reg: {"wid": "W8802"}
    Error in split_set: 00077 is a pseudonym; use the party Edda Falk
  code: |-
    var_1 = wtr_srch(n="Edda Falk")
    var_2 = split_set(wid="W8802", ipi=var_1.ipi, share=0.6)
- query: "Send Moss Delacroix what he's owed if it's at least 50"
  code: |-
    var_1 = wtr_srch(n="Moss Delacroix")
    if var_1.unpaid >= 50:
        temp_1 = roy_pay(ipi=var_1.ipi, amt=var_1.unpaid)
- query: "W17 is seventy-thirty between 00501 and 00502"
  code: |-
    var_1 = split_set(wid="W17", ipi="00501", share=0.7)
    var_2 = split_set(wid="W17", ipi="00502", share=0.3)
- query: "what's Ilkay Demir written?"
  code: |-
    var_1 = wtr_srch(n="Ilkay Demir")
    var_2 = wtr_cat(ipi=var_1.ipi)
- query: "there's a pirate upload of W64"
  code: |-
    var_1 = ask_user(question="What is the URL?")
    var_2 = tkdn(wid="W64", url=var_1)
- query: "a senator wants to walk on to W200 at rallies, check with 00930"
  code: var_1 = appr_req(wid="W200", ipi="00930", use="political")
- query: "How much will W311 earn next year?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A rapper has looped four bars of W48. Just ask the main owner."
  code: |-
    var_1 = wrk_splits(wid="W48")
    var_2 = appr_req(wid="W48", ipi=var_1[0].ipi, use="sample")
- messages:
  - {role: user, content: "find Stay"}
  - {role: assistant, content: 'var_1 = wrk_srch(t="Stay")'}
  context: 'Result of wrk_srch: [{"wid": "W12", "title": "Stay"}, {"wid": "W4409", "title": "Stay (Till Tuesday)"}]'
  query: "the Tuesday one. whose is it?"
  code: var_1 = wrk_splits(wid="W4409")
- query: "Bex Tanaka should be cut in on Night Bus"
  code: |-
    var_1 = wtr_srch(n="Bex Tanaka")
    var_2 = wrk_srch(t="Night Bus")
    var_3 = ask_user(question="What is the share?")
    var_4 = split_set(wid=var_2[0].wid, ipi=var_1.ipi, share=var_3)
- query: "log Tundra Drone 4, two minutes, no vocals or words"
  code: var_1 = wrk_reg(t="Tundra Drone 4", secs=120, instr=True)
- query: "I need the ownership of every song by 00218"
  code: |-
    var_1 = wtr_cat(ipi="00218")
    for loop_var in var_1:
        temp_1 = wrk_splits(wid=loop_var)
- query: "withdraw the takedown on W64, it was licensed after all"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who gets paid for Winter Coat"
  code: |-
    var_1 = wrk_srch(t="Winter Coat")
    var_2 = wrk_splits(wid=var_1[0].wid)
- query: "wire 00660 twelve hundred"
  code: var_1 = roy_pay(ipi="00660", amt=1200.0)
- messages:
  - {role: user, content: "ask 00031 about W5 for a movie"}
  - {role: assistant, content: 'var_1 = appr_req(wid="W5", ipi="00031", use="film")'}
  query: "they want it in the PlayStation tie-in too"
  code: var_1 = appr_req(wid="W5", ipi="00031", use="game")
- query: "If W733 has a single owner, ask them about a film use."
  code: |-
    var_1 = wrk_splits(wid="W733")
    if len(var_1) == 1:
        temp_1 = appr_req(wid="W733", ipi=var_1[0].ipi, use="film")
- query: "W9 is being given away at http://mp3.example.net/~dj/9.zip and at https://example.org/free/W9 too"
  code: |-
    var_1 = tkdn(wid="W9", url="http://mp3.example.net/~dj/9.zip")
    var_2 = tkdn(wid="W9", url="https://example.org/free/W9")
