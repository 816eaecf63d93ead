tools:
- name: tub_rd
  description: Present state of the hot tub.
  read_only: true
  returns: {properties: {water_c: number, target_c: number, lid_open: boolean, filter_days: integer}}
- name: tub_tgt
  description: Heat to a temperature now.
  parameters:
    c: {type: number, required: true}
- name: tub_rdy
  description: Have the water hot by a later moment.
  parameters:
    at: {type: string, format: date-time, required: true, description: "Local time, as 2024-05-01T18:00:00"}
    c: {type: number}
    cheap: {type: boolean, description: Heat only on off-peak power}
    ping: {type: boolean, description: Notify when ready}
- name: jet
  description: Run a massage pump.
  parameters:
    seat: {enum: [lounger, corner, feet], required: true}
    lvl: {type: integer, minimum: 0, maximum: 3, description: 0 stops it and 3 is strongest}
    min: {type: integer, description: Minutes}
- name: glow
  description: Underwater lamp.
  parameters:
    hex: {type: string, required: true, description: "Colour as #RRGGBB in upper case"}
    dim: {type: number, description: Brightness from 0 to 1}
- name: chem_rd
  description: Water test with the doses that would correct it.
  read_only: true
  returns: {properties: {ph: number, fixes: {type: array, items: {properties: {agent: string, g: integer}}}}}
- name: chem_add
  description: Dispense a treatment.
  parameters:
    agent: {enum: [chlorine, ph_up, ph_down, defoamer], required: true}
    g: {type: integer, required: true}
- name: kid_lk
  description: Lock the control panel against children.
  parameters:
    state: {enum: ["on", "off"], required: true}
- name: flt_rst
  description: Restart the filter's age counter after a change.
requests:
- query: "fresh cartridge is in"
  code: var_1 = flt_rst()
- query: "bit tepid, two degrees more than it's set to"
  code: |-
    var_1 = tub_rd()
    var_2 = tub_tgt(c=var_1.target_c + 2)
- query: "We've 4 friends coming round on Saturday and want to get in at half past seven in the evening, at 38 and a half. Last month's bill was horrifying, so use only the low night rate, and let me know once it's there."
  context: "Today is Wednesday 2025-01-15."
  code: var_1 = tub_rdy(at="2025-01-18T19:30:00", c=38.5, cheap=True, ping=True)
- query: "test the water and put in whatever it says"
  code: |-
    var_1 = chem_rd()
    for loop_var in var_1.fixes:
        temp_1 = chem_add(agent=loop_var.agent, g=loop_var.g)
- query: "drain it for the winter"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "pure blue at half brightness, and pummel my soles as hard as it goes"
  code: |-
    var_1 = glow(hex="#0000FF", dim=0.5)
    var_2 = jet(seat="feet", lvl=3)
- query: "it's frothing like a cappuccino, 20 g should do"
  code: var_1 = chem_add(agent="defoamer", g=20)
- query: "chuck some chlorine in"
  code: |-
    var_1 = ask_user(question="What is the amount in grams?")
    var_2 = chem_add(agent="chlorine", g=var_1)
- messages:
  - {role: user, content: "30 g chlorine and heat to 43"}
  - role: assistant
    content: |-
      var_1 = chem_add(agent="chlorine", g=30)
      var_2 = tub_tgt(c=43.0)
  query: |-
    Result of chem_add: null
    Error in tub_tgt: the safety limit is 40
  code: var_1 = tub_tgt(c=40.0)
- query: "did I leave the cover off?"
  code: var_1 = tub_rd()
- query: "heat to 39, provided the lid's shut"
  code: |-
    var_1 = tub_rd()
    if not var_1.lid_open:
        temp_1 = tub_tgt(c=39.0)
- query: "close the lid for me"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "grandkids are here and pressing every button"
  code: var_1 = kid_lk(state="on")
- query: "corner on 1 for a quarter of an hour, lounger on 2 for half an hour"
  code: |-
    var_1 = jet(seat="corner", lvl=1, min=15)
    var_2 = jet(seat="lounger", lvl=2, min=30)
- query: "stop heating any further, hold it at whatever the water is at this moment"
  code: |-
    var_1 = tub_rd()
    var_2 = tub_tgt(c=var_1.water_c)
- messages:
  - {role: user, content: "water test"}
  - {role: assistant, content: 'var_1 = chem_rd()'}
  context: 'Result of chem_rd: {"ph": 8.1, "fixes": [{"agent": "ph_down", "g": 45}, {"agent": "chlorine", "g": 12}]}'
  query: "only sort the pH for now"
  code: var_1 = chem_add(agent="ph_down", g=45)
- query: "I came out itching last night after 40 minutes and my wife says it must be the balance. Take a reading. If the pH is below 7.2 put in 25 g of the stuff that raises it, and in any other case give it 10 g of chlorine."
  code: |-
    var_1 = chem_rd()
    if var_1.ph < 7.2:
        temp_1 = chem_add(agent="ph_up", g=25)
    else:
        temp_2 = chem_add(agent="chlorine", g=10)
- query: "have it at 37 for when we get back from the trip"
  code: |-
    var_1 = ask_user(question="What is the date and time it should be ready?")
    var_2 = tub_rdy(at=var_1, c=37.0)
- query: "lamp #FF7A2E"
  code: |-
    var_1 = glow(hex="#FF7A2E")
- query: "what did it cost to run in December"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ready for 6am on 2026-01-01, a degree cooler than the current setting"
  code: |-
    var_1 = tub_rd()
    var_2 = tub_rdy(at="2026-01-01T06:00:00", c=var_1.target_c - 1)
- query: "little ones have gone so free up the panel, and 36 degrees"
  code: |-
    var_1 = kid_lk(state="off")
    var_2 = tub_tgt(c=36.0)
- query: "looks a bit cloudy, how's the chemistry"
  code: var_1 = chem_rd()
- messages:
  - {role: user, content: "lounger jets on max"}
  - {role: assistant, content: 'var_1 = jet(seat="lounger", lvl=3)'}
  query: "ow ow enough, stop"
  code: var_1 = jet(seat="lounger", lvl=0)
