tools:
- name: packet.open
  description: Books a watch in and makes out its job packet.
  parameters:
    owner: {type: object, required: true, description: "The owner's name and, if known, phone and email.", properties: {name: string, phone: string, email: string}}
    job: {enum: [overhaul, battery, crystal, strap, reseal], required: true, description: "The work wanted; the crystal is the glass over the dial."}
    make: {type: string, description: The brand on the dial.}
    polish: {type: boolean, description: Whether the case may be polished.}
    limit: {type: number, description: The most that may be spent without ringing the owner.}
  returns: {properties: {packet: string}}
- name: packet.bySerial
  description: Finds the packet of a watch from the number on its case back.
  read_only: true
  parameters:
    serial: {type: string, required: true, description: The engraved serial number.}
  returns: {properties: {packet: string}}
- name: packet.read
  description: Shows a packet.
  read_only: true
  parameters:
    packet: {type: string, required: true, description: "The packet number, such as W-310."}
  returns: {properties: {calibre: string, estimate: number, approved: boolean, under_warranty: boolean}}
- name: packet.estimate
  description: Sets the price that is quoted to the owner.
  parameters:
    packet: {type: string, required: true, description: The packet number.}
    amount: {type: number, required: true, description: The price.}
- name: packet.toMaker
  description: Ships the watch to the manufacturer's own service centre.
  parameters:
    packet: {type: string, required: true, description: The packet number.}
- name: packet.toSafe
  description: Puts a finished watch in the safe for collection.
  parameters:
    packet: {type: string, required: true, description: The packet number.}
- name: rack.list
  description: Lists the watches that are running on the test rack.
  read_only: true
  returns: {type: array, items: {properties: {packet: string, hours_run: integer}}}
- name: parts.order
  description: Orders a spare for a movement.
  parameters:
    calibre: {type: string, required: true, description: "The movement's reference, e.g. 2824-2."}
    part: {enum: [mainspring, stem, crown, balance], required: true, description: The spare that is needed.}
    qty: {type: integer, description: How many to order.}
requests:
- query: "W-88 needs a mainspring"
  code: |-
    var_1 = packet.read(packet="W-88")
    var_2 = parts.order(calibre=var_1.calibre, part="mainspring")
- query: "Henryk Zając, 07700 900288, has brought in his late father's 1962 Omega, which loses 4 minutes a day and wants stripping, cleaning and oiling throughout. Every scratch is to stay exactly as it is. We can go to 450 without asking him."
  code: |-
    var_1 = packet.open(owner={"name": "Henryk Zając", "phone": "07700 900288"}, job="overhaul", make="Omega", polish=False, limit=450.0)
- query: "W-140 is beyond me, off to the factory. W-141 is ready to be picked up."
  code: |-
    var_1 = packet.toMaker(packet="W-140")
    var_2 = packet.toSafe(packet="W-141")
- query: "is serial 7K204418 a genuine one or a fake"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "anything that's done three full days on test can be locked away for collection"
  code: |-
    var_1 = rack.list()
    for loop_var in var_1:
        if loop_var.hours_run >= 72:
            temp_1 = packet.toSafe(packet=loop_var.packet)
- query: "the one with 55A0193 on the back, quote 180"
  code: |-
    var_1 = packet.bySerial(serial="55A0193")
    var_2 = packet.estimate(packet=var_1.packet, amount=180.0)
- query: "half a dozen stems for the 7S26"
  code: var_1 = parts.order(calibre="7S26", part="stem", qty=6)
- query: "put a price on W-19"
  code: |-
    var_1 = ask_user(question="What is the amount of the estimate?")
    var_2 = packet.estimate(packet="W-19", amount=var_1)
- messages:
  - {role: user, content: "crown for W-52"}
  - role: assistant
    content: |-
      var_1 = packet.read(packet="W-52")
      var_2 = parts.order(calibre=var_1.movement, part="crown")
  query: |-
    Result of packet.read: {"calibre": "SW200-1", "estimate": 95.0, "approved": true, "under_warranty": false}
    Error: var_1 has no field movement
  code: var_1 = parts.order(calibre="SW200-1", part="crown")
- query: "Found rust under the dial of W-207, that's another 60 on the quote"
  code: |-
    var_1 = packet.read(packet="W-207")
    var_2 = packet.estimate(packet="W-207", amount=var_1.estimate + 60)
- query: "smashed glass on a Seiko for Aditi Rao, told her 55"
  code: |-
    var_1 = packet.open(owner={"name": "Aditi Rao"}, job="crystal", make="Seiko")
    var_2 = packet.estimate(packet=var_1.packet, amount=55.0)
- query: "has the owner said yes on W-33"
  code: var_1 = packet.read(packet="W-33")
- query: "If W-75 is still under guarantee the maker can have it. If not, quote 320."
  code: |-
    var_1 = packet.read(packet="W-75")
    if var_1.under_warranty:
        temp_1 = packet.toMaker(packet="W-75")
    else:
        temp_2 = packet.estimate(packet="W-75", amount=320.0)
- query: "where has the courier got to with W-140"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "what's on test"}
  - {role: assistant, content: var_1 = rack.list()}
  context: 'Result of rack.list: [{"packet": "W-260", "hours_run": 5}, {"packet": "W-244", "hours_run": 50}]'
  query: "the one that's been going longest is good, safe"
  code: var_1 = packet.toSafe(packet="W-244")
- query: "what did we quote for case number R8-77120"
  code: |-
    var_1 = packet.bySerial(serial="R8-77120")
    var_2 = packet.read(packet=var_1.packet)
- query: "W-301 140, W-302 27.50"
  code: |-
    var_1 = packet.estimate(packet="W-301", amount=140.0)
    var_2 = packet.estimate(packet="W-302", amount=27.5)
- query: "Quartz has stopped, needs a new cell. Owner's Bao Tran, no phone, just bt.tran+shop@example.net"
  code: |-
    var_1 = packet.open(owner={"name": "Bao Tran", "email": "bt.tran+shop@example.net"}, job="battery")
- query: "get me a balance"
  code: |-
    var_1 = ask_user(question="What is the calibre?")
    var_2 = parts.order(calibre=var_1, part="balance")
- query: "Order the stem for W-118, but only once the customer's approved"
  code: |-
    var_1 = packet.read(packet="W-118")
    if var_1.approved:
        temp_1 = parts.order(calibre=var_1.calibre, part="stem")
- query: "lady wants her ring made two sizes smaller"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "there's a loose watch on my bench marked 0049-B, which envelope is it out of"
  code: var_1 = packet.bySerial(serial="0049-B")
- messages:
  - {role: user, content: "2 mainsprings for 2892"}
  - {role: assistant, content: 'var_1 = parts.order(calibre="2892", part="mainspring", qty=2)'}
  query: "likewise 7750"
  code: var_1 = parts.order(calibre="7750", part="mainspring", qty=2)
- query: "Fergus's diver steams up inside after a swim, so it needs making watertight again. Buff the case while we have it."
  code: |-
    var_1 = packet.open(owner={"name": "Fergus"}, job="reseal", polish=True)
