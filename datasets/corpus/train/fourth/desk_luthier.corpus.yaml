tools:
- name: FindInstrument
  description: "Look up an instrument by its serial number."
  read_only: true
  parameters:
    serial: {type: string, required: true}
  returns: {type: string, description: "Tag, e.g. TG-44"}
- name: Intake
  description: "Tag a newly arrived instrument."
  parameters:
    owner: {type: string, required: true, description: "Name"}
    type: {enum: [guitar, bass, violin, mandolin], required: true}
    with_case: {type: boolean}
  returns: {type: string, description: "Tag"}
- name: AddWork
  description: "Add work to an instrument."
  parameters:
    tag: {type: string, required: true}
    work: {enum: [setup, refret, crack, electronics], required: true}
    price_cap: {type: number, description: "Dollars"}
- name: Restring
  description: "Fit new strings."
  parameters:
    tag: {type: string, required: true}
    gauge: {enum: [light, medium, heavy]}
- name: Rack
  description: "List instruments in the shop."
  read_only: true
  parameters:
    type: {enum: [guitar, bass, violin, mandolin]}
    status: {enum: [waiting, on_bench, finished]}
  returns: {type: array, items: {properties: {tag: string, days_in: integer}}}
- name: ClampTimer
  description: "Start a glue timer."
  parameters:
    tag: {type: string, required: true}
    minutes: {type: integer, required: true}
- name: CallOwner
  description: "Ask the owner to collect."
  parameters:
    tag: {type: string, required: true}
    final_notice: {type: boolean}
- name: SellAbandoned
  description: "Sell off an uncollected instrument."
  parameters:
    tag: {type: string, required: true}
requests:
- query: "Joe Tull's fiddle in, no case"
  code: |-
    var_1 = Intake(owner="Joe Tull", type="violin", with_case=False)
- query: "Check in a violin for Joe Tull."
  code: |-
    var_1 = Intake(owner="Joe Tull", type="violin")
- query: "Marnie Webb just brought in her 1974 Telecaster, which she bought for 300 dollars and has played in every bar in the county. The frets are worn flat and need replacing. Tag it and add the work."
  code: |-
    var_1 = Intake(owner="Marnie Webb", type="guitar")
    var_2 = AddWork(tag=var_1, work="refret")
- query: "TG-9 action + intonation, don't go over 90"
  code: |-
    var_1 = AddWork(tag="TG-9", work="setup", price_cap=90)
- query: "The jack on the one with serial MX21-08834K crackles, so add that repair."
  code: |-
    var_1 = FindInstrument(serial="MX21-08834K")
    var_2 = AddWork(tag=var_1, work="electronics")
- query: "TG-30 split top, dead pickup"
  code: |-
    var_1 = AddWork(tag="TG-30", work="crack")
    var_2 = AddWork(tag="TG-30", work="electronics")
- query: "Do we have serial 7Q0419-B here?"
  code: |-
    var_1 = FindInstrument(serial="7Q0419-B")
- query: "TG-18 belongs to a heavy metal kid called Zane who practices 6 hours a day and has never once changed them. Put new strings on it."
  code: |-
    var_1 = Restring(tag="TG-18")
- query: "TG-18 new strings, thickest we do"
  code: |-
    var_1 = Restring(tag="TG-18", gauge="heavy")
- query: "Call the owners of all the finished basses."
  code: |-
    var_1 = Rack(type="bass", status="finished")
    for loop_var in var_1:
        temp_1 = CallOwner(tag=loop_var.tag)
- query: "We've 41 cases stacked in the hall and the fire marshal had something to say about it. For anything finished that's been here over 90 days, give the owner a last warning."
  code: |-
    var_1 = Rack(status="finished")
    for loop_var in var_1:
        if loop_var.days_in > 90:
            temp_1 = CallOwner(tag=loop_var.tag, final_notice=True)
- query: "lights on every mando not yet started"
  code: |-
    var_1 = Rack(type="mandolin", status="waiting")
    for loop_var in var_1:
        temp_1 = Restring(tag=loop_var.tag, gauge="light")
- query: "I've just glued the bridge on TG-52, using 3 clamps and the last of the hide glue. Time it for four hours."
  code: |-
    var_1 = ClampTimer(tag="TG-52", minutes=240)
- query: "Start the glue timer on TG-6."
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = ClampTimer(tag="TG-6", minutes=var_1)
- query: "TG-3 never collected, nudge him"
  code: |-
    var_1 = CallOwner(tag="TG-3")
- query: "TG-3 has been here 2 years, we've sent 5 letters, and the number now belongs to a pizza place. It's time to sell it."
  code: |-
    var_1 = SellAbandoned(tag="TG-3")
- query: "What's the humidity in the wood store?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A retired dentist called Howard wants to learn to build one himself and would pay 50 an hour. Can you sign him up for lessons?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "what's being worked on"}
  - role: assistant
    content: |-
      var_1 = Rack(status="on_bench")
  query: "violins only"
  code: |-
    var_1 = Rack(type="violin", status="on_bench")
- messages:
  - {role: user, content: "Take in a bass from Lena Ortiz."}
  - role: assistant
    content: |-
      var_1 = Intake(owner="Lena Ortiz", type="bass")
  query: "setup and mediums"
  context: "Result of Intake: \"TG-101\""
  code: |-
    var_1 = AddWork(tag="TG-101", work="setup")
    var_2 = Restring(tag="TG-101", gauge="medium")
- query: "Restring TG-70 and then ask its owner to come and get it."
  code: |-
    var_1 = Restring(tag="TG-70")
    var_2 = CallOwner(tag="TG-70")
- query: "The tag's come off the sunburst one on hook 12, but the headstock says E944512. It's all done and sounds lovely, so let the owner know."
  code: |-
    var_1 = FindInstrument(serial="E944512")
    var_2 = CallOwner(tag=var_1)
- query: "clamps: TG-11 half hr, TG-12 1h45"
  code: |-
    var_1 = ClampTimer(tag="TG-11", minutes=30)
    var_2 = ClampTimer(tag="TG-12", minutes=105)
- query: "Please list every instrument in the shop."
  code: |-
    var_1 = Rack()
