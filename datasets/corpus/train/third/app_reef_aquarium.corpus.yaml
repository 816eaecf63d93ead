tools:
- name: tk_res
  description: Resolve a tank's name to its record.
  read_only: true
  parameters:
    nm: {type: string, required: true, description: Tank name}
  returns: {properties: {tk: string, litres: number}}
- name: prb_rd
  description: Live probe values of a tank.
  read_only: true
  parameters:
    tk: {type: string, required: true, description: Tank ID such as T3}
  returns: {properties: {temp: number, ph: number, setpoint: number}}
- name: prb_hx
  description: Past values of one probe.
  read_only: true
  parameters:
    tk: {type: string, required: true}
    m: {enum: [ph, temp, salinity, orp], required: true, description: What is measured}
    h: {type: integer, default: 24, description: Hours back}
- name: htr_sp
  description: Heater setpoint.
  parameters:
    tk: {type: string, required: true}
    c: {type: number, required: true, description: Celsius}
- name: dos
  description: Pump an additive into a tank.
  parameters:
    tk: {type: string, required: true}
    add: {enum: [alk, ca, mg, iodine], required: true, description: "Alkalinity, calcium, magnesium or iodine"}
    ml: {type: number, required: true}
- name: wc_log
  description: Note a water change.
  parameters:
    tk: {type: string, required: true}
    l: {type: number, required: true, description: Litres replaced}
- name: fd_go
  description: Drop food from the automatic feeder.
  parameters:
    tk: {type: string, required: true}
    food: {enum: [flake, pellet, frozen]}
    turns: {type: integer, description: Drum rotations}
    still_s: {type: integer, description: Seconds to stop the flow pumps}
    skim: {type: boolean, description: Keep the skimmer running meanwhile}
- name: alm_ls
  description: Alarms that are sounding.
  read_only: true
  parameters:
    tk: {type: string}
    sev: {enum: [info, warn, crit]}
  returns: {type: array, items: {properties: {aid: string, sev: string, tk: string}}}
- name: alm_ack
  description: Silence an alarm.
  parameters:
    aid: {type: string, required: true}
requests:
- query: "swapped a tenth of the water in Lagoon"
  code: |-
    var_1 = tk_res(nm="Lagoon")
    var_2 = wc_log(tk=var_1.tk, l=var_1.litres * 0.1)
- query: "T2 25.5 degrees"
  code: var_1 = htr_sp(tk="T2", c=25.5)
- query: "I'm stuck at the office until 9 and the clowns in T1 will be furious. Give them three rotations of pellets, with the flow stopped for ten minutes so it doesn't all go down the overflow, and have the skimmer off while they eat."
  code: var_1 = fd_go(tk="T1", food="pellet", turns=3, still_s=600, skim=False)
- query: "my tang has white spots, what disease is it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "make all that beeping stop"
  code: |-
    var_1 = alm_ls()
    for loop_var in var_1:
        temp_1 = alm_ack(aid=loop_var.aid)
- query: "T4: 12 ml calcium, 7.5 magnesium"
  code: |-
    var_1 = dos(tk="T4", add="ca", ml=12.0)
    var_2 = dos(tk="T4", add="mg", ml=7.5)
- query: "how salty has Nano Cube been over the last three days"
  code: |-
    var_1 = tk_res(nm="Nano Cube")
    var_2 = prb_hx(tk=var_1.tk, m="salinity", h=72)
- query: "T3 could do with some iodine"
  code: |-
    var_1 = ask_user(question="What is the amount in millilitres?")
    var_2 = dos(tk="T3", add="iodine", ml=var_1)
- messages:
  - {role: user, content: "feed T5 and heat it to 32"}
  - role: assistant
    content: |-
      var_1 = fd_go(tk="T5")
      var_2 = htr_sp(tk="T5", c=32.0)
  query: |-
    Result of fd_go: null
    Error in htr_sp: c must be between 20 and 30
  code: var_1 = htr_sp(tk="T5", c=30.0)
- query: "nudge T6's heater up half a degree"
  code: |-
    var_1 = prb_rd(tk="T6")
    var_2 = htr_sp(tk="T6", c=var_1.setpoint + 0.5)
- query: "turn the blue LEDs down on T1"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "5 ml of alkalinity into Frag Rack if its pH is under 7.9"
  code: |-
    var_1 = tk_res(nm="Frag Rack")
    var_2 = prb_rd(tk=var_1.tk)
    if var_2.ph < 7.9:
        temp_1 = dos(tk=var_1.tk, add="alk", ml=5.0)
- query: "two 20 litre buckets out and in, T2"
  code: var_1 = wc_log(tk="T2", l=40.0)
- query: "is anything really dire going off?"
  code: var_1 = alm_ls(sev="crit")
- query: "We had a power cut while I was away and I want to see how bad it got. For both T1 and T2, bring up the warmth and then the acidity going back two days, one tank after the other."
  code: |-
    var_1 = prb_hx(tk="T1", m="temp", h=48)
    var_2 = prb_hx(tk="T1", m="ph", h=48)
    var_3 = prb_hx(tk="T2", m="temp", h=48)
    var_4 = prb_hx(tk="T2", m="ph", h=48)
- messages:
  - {role: user, content: "alarms?"}
  - {role: assistant, content: 'var_1 = alm_ls()'}
  context: 'Result of alm_ls: [{"aid": "a-301", "sev": "info", "tk": "T1"}, {"aid": "a-305", "sev": "crit", "tk": "T7"}]'
  query: "hush the trivial one and show me live numbers for the other tank"
  code: |-
    var_1 = alm_ack(aid="a-301")
    var_2 = prb_rd(tk="T7")
- query: "Match Quarantine's heater to what T1's is set at"
  code: |-
    var_1 = tk_res(nm="Quarantine")
    var_2 = prb_rd(tk="T1")
    var_3 = htr_sp(tk=var_1.tk, c=var_2.setpoint)
- query: "a-77 yes yes I know"
  code: var_1 = alm_ack(aid="a-77")
- query: "just did a water change on Lagoon"
  code: |-
    var_1 = tk_res(nm="Lagoon")
    var_2 = ask_user(question="What is the number of litres replaced?")
    var_3 = wc_log(tk=var_1.tk, l=var_2)
- query: "I overdosed the magnesium in T4, pump it back out"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "supper time for T1 and T3, flakes for the first and frozen for the second"
  code: |-
    var_1 = fd_go(tk="T1", food="flake")
    var_2 = fd_go(tk="T3", food="frozen")
- query: "pull live readings for each tank that has a warning-level alarm"
  code: |-
    var_1 = alm_ls(sev="warn")
    for loop_var in var_1:
        temp_1 = prb_rd(tk=loop_var.tk)
- messages:
  - {role: user, content: "T2 orp, last 6 hours"}
  - {role: assistant, content: 'var_1 = prb_hx(tk="T2", m="orp", h=6)'}
  query: "make it a whole week"
  code: var_1 = prb_hx(tk="T2", m="orp", h=168)
- query: "T8 feels chilly to the hand, what's it at"
  code: var_1 = prb_rd(tk="T8")
