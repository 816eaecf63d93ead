tools:
- name: parcels.incoming
  description: Lists the parcels on their way to the user, the soonest first.
  read_only: true
  parameters:
    sender: {type: string, description: Only parcels from this shop or person are listed.}
  returns: {type: array, items: {properties: {tracking: string, eta: string, needs_signature: boolean}}}
- name: parcels.track
  description: Shows where one parcel is.
  read_only: true
  parameters:
    tracking: {type: string, required: true, description: This is the tracking number.}
  returns: {properties: {state: {enum: [in_transit, out_for_delivery, held_at_customs, delivered]}, duty_due: number}}
- name: parcels.reschedule
  description: Moves a delivery to another day.
  parameters:
    tracking: {type: string, required: true, description: This is the tracking number.}
    day: {type: string, format: date, required: true, description: The parcel comes on this day instead.}
- name: parcels.leave_safe
  description: Lets the driver leave a parcel when nobody is in.
  parameters:
    tracking: {type: string, required: true, description: This is the tracking number.}
    spot: {enum: [porch, shed, neighbour, reception], required: true, description: The parcel is left here.}
    house_no: {type: string, description: This is the neighbour's house number.}
- name: parcels.divert
  description: Sends a parcel to a locker instead.
  parameters:
    tracking: {type: string, required: true, description: This is the tracking number.}
    locker: {type: string, required: true, description: "The locker code looks like LK-12."}
- name: parcels.pay_duty
  description: Pays the import charges on a parcel.
  parameters:
    tracking: {type: string, required: true, description: This is the tracking number.}
- name: lockers.closest
  description: Returns the code of the locker closest to a place.
  read_only: true
  parameters:
    place: {type: string, required: true, description: This is an address or a landmark.}
  returns: {type: string}
- name: postage.quote
  description: Prices a parcel that the user wants to send.
  read_only: true
  parameters:
    country: {type: string, required: true, description: "The destination is an ISO alpha-3 code, e.g. NOR."}
    kg: {type: number, required: true, description: The weight is in kilograms.}
    size_cm: {type: array, items: {type: integer}, description: "Give length, width and height in that order."}
    express: {type: boolean, description: Express is faster and costs more.}
requests:
- query: "wheres PX4410982"
  code: var_1 = parcels.track(tracking="PX4410982")
- query: "im out, give PX771 to the lady at 14b"
  code: var_1 = parcels.leave_safe(tracking="PX771", spot="neighbour", house_no="14b")
- query: "The one from Toy Attic is my son's birthday present and he gets home from school before I do, so it absolutely can't come to the house. Send it to whichever locker is nearest to Canal Street Station."
  code: |-
    var_1 = parcels.incoming(sender="Toy Attic")
    var_2 = lockers.closest(place="Canal Street Station")
    var_3 = parcels.divert(tracking=var_1[0].tracking, locker=var_2)
- query: "750g to germany, normal and express"
  code: |-
    var_1 = postage.quote(country="DEU", kg=0.75, express=False)
    var_2 = postage.quote(country="DEU", kg=0.75, express=True)
- query: "box arrived crushed, i want compensation"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "away til next monday, push everything to then"
  context: "Today is Tuesday 2026-03-24."
  code: |-
    var_1 = parcels.incoming()
    for loop_var in var_1:
        temp_1 = parcels.reschedule(tracking=loop_var.tracking, day="2026-03-30")
- query: "am i expecting anything"
  code: var_1 = parcels.incoming()
- query: "if PX2090 is stuck in customs pay whatever they want"
  code: |-
    var_1 = parcels.track(tracking="PX2090")
    if var_1.state == "held_at_customs":
        temp_1 = parcels.pay_duty(tracking="PX2090")
- query: "PX55 on a different day pls"
  code: |-
    var_1 = ask_user(question="What is the new delivery day?")
    var_2 = parcels.reschedule(tracking="PX55", day=var_1)
- query: "next parcel can go in the shed"
  code: |-
    var_1 = parcels.incoming()
    var_2 = parcels.leave_safe(tracking=var_1[0].tracking, spot="shed")
- query: "I've knitted a blanket for my new grandson in New Zealand and boxed it up. The box is 20 high, 45 long and 30 wide, in centimetres, and the kitchen scales say 1,800 grams. What will that set me back?"
  code: var_1 = postage.quote(country="NZL", kg=1.8, size_cm=[45, 30, 20])
- messages:
  - {role: user, content: "send PX318 to LK-40 and pay the duty on PX319"}
  - {role: assistant, content: "var_1 = parcels.divert(tracking=\"PX318\", locker=\"LK-40\")\nvar_2 = parcels.pay_duty(tracking=\"PX319\")"}
  query: "Error in parcels.divert: LK-40 is full; LK-41 across the road has room"
  code: |-
    var_1 = parcels.divert(tracking="PX318", locker="LK-41")
    var_2 = parcels.pay_duty(tracking="PX319")
- query: "PX1 and PX2 both to LK-7"
  code: |-
    var_1 = parcels.divert(tracking="PX1", locker="LK-7")
    var_2 = parcels.divert(tracking="PX2", locker="LK-7")
- query: "gimme the drivers phone number"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how far along is my Bean Brothers order"
  code: |-
    var_1 = parcels.incoming(sender="Bean Brothers")
    var_2 = parcels.track(tracking=var_1[0].tracking)
- query: "najbliższy paczkomat do Rynek Główny"
  code: var_1 = lockers.closest(place="Rynek Główny")
- query: "I'm on double shifts all week and won't be home to sign for a thing. Whatever needs a signature should go to locker LK-22, and all the others can simply be left in the porch."
  code: |-
    var_1 = parcels.incoming()
    for loop_var in var_1:
        if loop_var.needs_signature:
            temp_1 = parcels.divert(tracking=loop_var.tracking, locker="LK-22")
        else:
            temp_2 = parcels.leave_safe(tracking=loop_var.tracking, spot="porch")
- query: "bring PX9034 the day after tomorrow instead"
  context: "Today is Monday 2024-12-30."
  code: var_1 = parcels.reschedule(tracking="PX9034", day="2025-01-01")
- query: "have PX660 come the same day as the one from Sofa World"
  code: |-
    var_1 = parcels.incoming(sender="Sofa World")
    var_2 = parcels.reschedule(tracking="PX660", day=var_1[0].eta)
- query: "anything coming from Grandma? or from Inkwell Books"
  code: |-
    var_1 = parcels.incoming(sender="Grandma")
    var_2 = parcels.incoming(sender="Inkwell Books")
- query: "I'm standing in front of LK-9 in the rain and the 6 digit code you texted me doesn't do anything, I've tried it four times. Can you just pop the door open from your end?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "settle the import tax on the Seoul Skincare one"
  code: |-
    var_1 = parcels.incoming(sender="Seoul Skincare")
    var_2 = parcels.pay_duty(tracking=var_1[0].tracking)
- messages:
  - {role: user, content: "cost of 2kg to Canada"}
  - {role: assistant, content: 'var_1 = postage.quote(country="CAN", kg=2.0)'}
  query: "what if i take out the 600g jar"
  code: var_1 = postage.quote(country="CAN", kg=1.4)
- query: "just leave PX8120 with the front desk"
  code: var_1 = parcels.leave_safe(tracking="PX8120", spot="reception")
