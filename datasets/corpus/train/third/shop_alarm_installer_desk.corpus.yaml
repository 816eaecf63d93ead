tools:
- name: Panel.ByAddress
  description: The alarm panel installed at some premises.
  read_only: true
  parameters:
    address: {type: string, required: true}
  returns: {type: string, description: The panel ID}
- name: Panel.Zones
  description: A panel's detectors.
  read_only: true
  parameters:
    panel: {type: string, required: true}
  returns: {type: array, items: {properties: {zone: integer, label: string, battery_pct: integer}}}
- name: Panel.Log
  description: Events recorded by a panel.
  read_only: true
  parameters:
    panel: {type: string, required: true}
    from: {type: string, format: date}
    to: {type: string, format: date}
    kind: {enum: [alarm, set_unset, tamper, power]}
- name: Panel.OnTest
  description: Have the monitoring centre ignore a panel while an engineer works on it.
  parameters:
    panel: {type: string, required: true}
    minutes: {type: integer, required: true}
- name: Panel.Live
  description: Resume monitoring.
  parameters:
    panel: {type: string, required: true}
- name: Panel.Timers
  parameters:
    panel: {type: string, required: true}
    entry_s: {type: integer, description: Seconds allowed for coming in}
    exit_s: {type: integer, description: Seconds allowed for leaving}
    siren_s: {type: integer}
    chime: {type: boolean, description: Beep whenever a door opens}
- name: Zone.Rename
  parameters:
    panel: {type: string, required: true}
    zone: {type: integer, required: true}
    label: {type: string, required: true}
- name: Zone.PostBattery
  description: Mail the customer a battery for a detector.
  parameters:
    panel: {type: string, required: true}
    zone: {type: integer, required: true}
- name: Keyholder.Add
  description: Add someone to ring when the alarm sounds.
  parameters:
    panel: {type: string, required: true}
    person: {type: object, required: true, description: name and phone, properties: {name: string, phone: string}}
    priority: {type: integer, description: 1 is rung first}
requests:
- query: "Our engineer's at AP-204 for the next two hours, don't let the centre react"
  code: var_1 = Panel.OnTest(panel="AP-204", minutes=120)
- query: "Mrs Lindo at AP-77 is 88 and on a frame now, and can't reach the keypad in time. Give her a minute and a half to get in and two minutes to get out. The neighbours want the bell cut to 5 minutes, and she's sick of it beeping every time the door opens."
  code: var_1 = Panel.Timers(panel="AP-77", entry_s=90, exit_s=120, siren_s=300, chime=False)
- query: "did 3 Foundry Yard go off yesterday"
  context: "Today is Tuesday 2026-03-17."
  code: |-
    var_1 = Panel.ByAddress(address="3 Foundry Yard")
    var_2 = Panel.Log(panel=var_1, from="2026-03-16", to="2026-03-16", kind="alarm")
- query: "AP-310 finished, tools in the van, back to normal monitoring"
  code: var_1 = Panel.Live(panel="AP-310")
- query: "customer's forgotten her code, read it out to me"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "send AP-52 batteries for whichever sensors are below a quarter"
  code: |-
    var_1 = Panel.Zones(panel="AP-52")
    for loop_var in var_1:
        if loop_var.battery_pct < 25:
            temp_1 = Zone.PostBattery(panel="AP-52", zone=loop_var.zone)
- query: "On AP-9, 4 is now \"Nursery\" and 6 is \"Garage side door\""
  code: |-
    var_1 = Zone.Rename(panel="AP-9", zone=4, label="Nursery")
    var_2 = Zone.Rename(panel="AP-9", zone=6, label="Garage side door")
- query: "New manager at 80 High Street is Tendai Moyo, 07700 900518, ring him before anyone else"
  code: |-
    var_1 = Panel.ByAddress(address="80 High Street")
    var_2 = Keyholder.Add(panel=var_1, person={"name": "Tendai Moyo", "phone": "07700 900518"}, priority=1)
- query: "put AP-118 on test"
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = Panel.OnTest(panel="AP-118", minutes=var_1)
- messages:
  - {role: user, content: "AP-40 back live and AP-41 on test for 10 hours"}
  - role: assistant
    content: |-
      var_1 = Panel.Live(panel="AP-40")
      var_2 = Panel.OnTest(panel="AP-41", minutes=600)
  query: |-
    Result of Panel.Live: null
    Error in Panel.OnTest: 480 minutes is the maximum
  code: var_1 = Panel.OnTest(panel="AP-41", minutes=480)
- query: "mains cuts on AP-266 over the whole of January"
  context: "Today is Thursday 2025-02-06."
  code: var_1 = Panel.Log(panel="AP-266", from="2025-01-01", to="2025-01-31", kind="power")
- query: "what sensors did we put in at Rose Cottage"
  code: |-
    var_1 = Panel.ByAddress(address="Rose Cottage")
    var_2 = Panel.Zones(panel=var_1)
- query: "they're at the airport and forgot to set AP-15, arm it from here"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Annual service by post for 12 Sandy Lane: a battery for every detector"
  code: |-
    var_1 = Panel.ByAddress(address="12 Sandy Lane")
    var_2 = Panel.Zones(panel=var_1)
    for loop_var in var_2:
        temp_1 = Zone.PostBattery(panel=var_1, zone=loop_var.zone)
- query: "shop at AP-88 wants a ding when customers walk in"
  code: var_1 = Panel.Timers(panel="AP-88", chime=True)
- messages:
  - {role: user, content: "zones on AP-61"}
  - {role: assistant, content: var_1 = Panel.Zones(panel="AP-61")}
  context: 'Result of Panel.Zones: [{"zone": 1, "label": "Hall", "battery_pct": 80}, {"zone": 5, "label": "Kitchen", "battery_pct": 6}]'
  query: "that's why the kitchen's chirping, send one"
  code: var_1 = Zone.PostBattery(panel="AP-61", zone=5)
- query: "I'm done at Unit 4 Brunel Park, they can watch it again"
  code: |-
    var_1 = Panel.ByAddress(address="Unit 4 Brunel Park")
    var_2 = Panel.Live(panel=var_1)
- query: "zone 2 on AP-130 is labelled wrong"
  code: |-
    var_1 = ask_user(question="What is the new label?")
    var_2 = Zone.Rename(panel="AP-130", zone=2, label=var_1)
- query: "AP-5's call list: Ana Lima 07700 900101 second, Joe Lima 07700 900102 third"
  code: |-
    var_1 = Keyholder.Add(panel="AP-5", person={"name": "Ana Lima", "phone": "07700 900101"}, priority=2)
    var_2 = Keyholder.Add(panel="AP-5", person={"name": "Joe Lima", "phone": "07700 900102"}, priority=3)
- query: "I'm about to walk test AP-72. An hour off monitoring if it's got more than 10 detectors, half an hour if not."
  code: |-
    var_1 = Panel.Zones(panel="AP-72")
    if len(var_1) > 10:
        temp_1 = Panel.OnTest(panel="AP-72", minutes=60)
    else:
        temp_2 = Panel.OnTest(panel="AP-72", minutes=30)
- query: "take the ex-husband off AP-5's call list"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "everything AP-199 has ever recorded"
  code: var_1 = Panel.Log(panel="AP-199")
- messages:
  - {role: user, content: "has anyone had the lid off AP-23"}
  - {role: assistant, content: 'var_1 = Panel.Log(panel="AP-23", kind="tamper")'}
  query: "check their other shop, AP-24"
  code: var_1 = Panel.Log(panel="AP-24", kind="tamper")
- query: "is 19 Beacon Rise one of our systems"
  code: var_1 = Panel.ByAddress(address="19 Beacon Rise")
