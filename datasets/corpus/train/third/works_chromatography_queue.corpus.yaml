tools:
- name: inj
  description: Queue a vial for injection on a chromatograph.
  parameters:
    sys: {type: string, required: true, description: Instrument}
    pos: {type: integer, required: true, description: Vial position}
    mid: {type: string, required: true, description: "Method ID, like m42"}
    ul: {type: number, description: Microlitres}
    rep: {type: integer, description: Repeats}
    role: {enum: [sample, blank, standard]}
    pri: {type: boolean, description: Jump the queue}
  returns: {type: string, description: Run ID}
- name: mq
  description: Find a method by its title.
  read_only: true
  parameters:
    ttl: {type: string, required: true}
  returns: {properties: {mid: string, flow: number}}
- name: rls
  description: "Runs of an instrument, latest first."
  read_only: true
  parameters:
    sys: {type: string, required: true, description: Instrument}
    st: {enum: [waiting, finished, failed]}
  returns: {type: array, items: {type: string}}
- name: abt
  description: Abort a run.
  parameters:
    rid: {type: string, required: true, description: Run ID}
- name: xpt
  description: Save a run's trace to a folder.
  parameters:
    rid: {type: string, required: true, description: Run ID}
    dir: {type: string, required: true}
    ext: {enum: [cdf, csv, pdf]}
- name: bp
  description: Present back pressure in bar.
  read_only: true
  parameters:
    sys: {type: string, required: true, description: Instrument}
  returns: {type: integer}
- name: fls
  description: Flush the column.
  parameters:
    sys: {type: string, required: true, description: Instrument}
    sec: {type: integer, required: true, description: Seconds}
    slv: {enum: [water, methanol, acetonitrile], description: Solvent}
- name: slp
  description: Put an instrument on standby with pump and lamp off.
  parameters:
    sys: {type: string, required: true, description: Instrument}
requests:
- query: "ten minutes of MeOH through LC3"
  code: var_1 = fls(sys="LC3", sec=600, slv="methanol")
- query: "Production are holding a 2000 litre batch until they hear from us, so this goes ahead of everything else. It's in position 17 on LC1. Use the Ibuprofen Assay method, two and a half microlitres, and shoot it three times."
  code: |-
    var_1 = mq(ttl="Ibuprofen Assay")
    var_2 = inj(sys="LC1", pos=17, mid=var_1.mid, ul=2.5, rep=3, pri=True)
- query: "r-5521 wrong vial, kill it"
  code: var_1 = abt(rid="r-5521")
- query: "integrate the peak at 4.2 min in r-310 by hand"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "LC2 is leaking, nothing that's still pending should go ahead"
  code: |-
    var_1 = rls(sys="LC2", st="waiting")
    for loop_var in var_1:
        temp_1 = abt(rid=loop_var)
- query: "drop r-88 into /srv/qc/2026_Q1/stab-40C as a PDF"
  code: var_1 = xpt(rid="r-88", dir="/srv/qc/2026_Q1/stab-40C", ext="pdf")
- query: "On LC4 with m12: vial 1 is just solvent for the baseline, vial 2 is the reference solution"
  code: |-
    var_1 = inj(sys="LC4", pos=1, mid="m12", role="blank")
    var_2 = inj(sys="LC4", pos=2, mid="m12", role="standard")
- messages:
  - {role: user, content: "abort r-9 and flush LC1 for an hour"}
  - {role: assistant, content: "var_1 = abt(rid=\"r-9\")\nvar_2 = fls(sys=\"LC1\", sec=3600)"}
  query: |-
    Result of abt: null
    Error in fls: the longest flush is 1800 seconds
  code: var_1 = fls(sys="LC1", sec=1800)
- query: "run Caffeine Fast on LC2"
  code: |-
    var_1 = mq(ttl="Caffeine Fast")
    var_2 = ask_user(question="What is the vial position?")
    var_3 = inj(sys="LC2", pos=var_2, mid=var_1.mid)
- query: "I'm leaving now and won't be back until the 6th. The lamps cost 700 each and I'd rather not burn one for nothing, so put LC5 to bed, though only if it has no runs waiting."
  code: |-
    var_1 = rls(sys="LC5", st="waiting")
    if len(var_1) == 0:
        temp_1 = slp(sys="LC5")
- query: "is LC1 blocked? what's the pump pushing against"
  code: var_1 = bp(sys="LC1")
- query: "latest completed trace from LC3 to /home/oyelaran/tmp please"
  code: |-
    var_1 = rls(sys="LC3", st="finished")
    var_2 = xpt(rid=var_1[0], dir="/home/oyelaran/tmp")
- query: "Change the flow in m42 to 1.2"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what flow does Sugars RI v3 use"
  code: var_1 = mq(ttl="Sugars RI v3")
- messages:
  - {role: user, content: "vial 30, LC2, m7, 10 µL"}
  - {role: assistant, content: 'var_1 = inj(sys="LC2", pos=30, mid="m7", ul=10.0)'}
  query: "next vial along too, with half the volume"
  code: var_1 = inj(sys="LC2", pos=31, mid="m7", ul=5.0)
- query: "We've had phosphate buffer in LC4 for 9 hours and it'll crystallise if it's left. Before it goes on standby it needs a quarter of an hour with water, followed by five minutes with ACN. Please do all that."
  code: |-
    var_1 = fls(sys="LC4", sec=900, slv="water")
    var_2 = fls(sys="LC4", sec=300, slv="acetonitrile")
    var_3 = slp(sys="LC4")
- query: "save r-402 as csv"
  code: |-
    var_1 = ask_user(question="What is the folder?")
    var_2 = xpt(rid="r-402", dir=var_1, ext="csv")
- query: "over 300 bar on LC6, flush it for 2 min; otherwise inject position 8 with m3"
  code: |-
    var_1 = bp(sys="LC6")
    if var_1 > 300:
        temp_1 = fls(sys="LC6", sec=120)
    else:
        temp_2 = inj(sys="LC6", pos=8, mid="m3")
- query: "anything go wrong overnight on LC1 or LC5?"
  code: |-
    var_1 = rls(sys="LC1", st="failed")
    var_2 = rls(sys="LC5", st="failed")
- query: "we're out of C18 guard cartridges, order ten"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The auditor is in room 2 and has asked to see raw data from LC2. She doesn't care whether the runs worked or not, she simply wants the five most recent, in cdf format, under /audit/lc2_raw where she can reach them."
  code: |-
    var_1 = rls(sys="LC2")
    for loop_var in var_1[0:5]:
        temp_1 = xpt(rid=loop_var, dir="/audit/lc2_raw", ext="cdf")
- messages:
  - {role: user, content: "find the method Nitrite IC"}
  - {role: assistant, content: 'var_1 = mq(ttl="Nitrite IC")'}
  context: 'Result of mq: {"mid": "m208", "flow": 0.8}'
  query: "use it for 44 on LC6, it can wait its turn"
  code: var_1 = inj(sys="LC6", pos=44, mid="m208", pri=False)
- query: "done with LC3 for the day"
  code: var_1 = slp(sys="LC3")
- query: "vial 5 on LC1 by both Purity A and Purity B"
  code: |-
    var_1 = mq(ttl="Purity A")
    var_2 = mq(ttl="Purity B")
    var_3 = inj(sys="LC1", pos=5, mid=var_1.mid)
    var_4 = inj(sys="LC1", pos=5, mid=var_2.mid)
