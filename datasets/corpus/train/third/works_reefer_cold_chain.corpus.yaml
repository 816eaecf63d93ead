tools:
- name: boxes_for_booking
  description: Returns a list of the refrigerated container numbers of a booking.
  read_only: true
  parameters:
    booking: {type: string, required: true}
- name: air_temp
  description: Returns the present temperature inside a container in Celsius.
  read_only: true
  parameters:
    box: {type: string, required: true, description: "Container number, upper case without spaces"}
- name: temp_log_mail
  description: Mails the temperature record of a container.
  parameters:
    box: {type: string, required: true}
    to: {type: array, items: {type: string}, required: true}
    days: {type: integer, description: How far back}
    unit: {enum: [C, F]}
- name: configure
  parameters:
    box: {type: string, required: true}
    setpoint: {type: number}
    vent_cbm: {type: integer, description: "Fresh air, cubic metres an hour"}
    humidity: {type: integer}
    drains_open: {type: boolean}
    economy: {type: boolean, description: Let the fans cycle to save power}
- name: defrost
  description: Melts ice off the cooling coil.
  parameters:
    box: {type: string, required: true}
- name: power
  parameters:
    box: {type: string, required: true}
    source: {enum: [shore, genset, none], required: true, description: "Mains socket, clip-on diesel generator or unplugged"}
- name: alert_rule
  description: Warns by text message when a container gets too warm.
  parameters:
    box: {type: string, required: true}
    above: {type: number, required: true}
    phone: {type: string, required: true}
    grace_min: {type: integer}
requests:
- query: "coil's a block of ice on TRIU8801234"
  code: var_1 = defrost(box="TRIU8801234")
- query: "We're loading 1080 cartons of green bananas in cxru 114 2207 and the shipper's sheet has just come through. It asks for 85 percent humidity, 25 cubes an hour of fresh air and thirteen and a half degrees. Drains are to be open, and the fans must run all the time."
  code: var_1 = configure(box="CXRU1142207", setpoint=13.5, vent_cbm=25, humidity=85, drains_open=True, economy=False)
- query: "everything on BK-5520 to minus 25"
  code: |-
    var_1 = boxes_for_booking(booking="BK-5520")
    for loop_var in var_1:
        temp_1 = configure(box=loop_var, setpoint=-25.0)
- query: "has SZLU9034411 cleared customs"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Three weeks of readings for MNBU3300918, in Fahrenheit, to claims-us@example.com and k.o'dwyer@example.org please"
  code: var_1 = temp_log_mail(box="MNBU3300918", to=["claims-us@example.com", "k.o'dwyer@example.org"], days=21, unit="F")
- query: "TEMU9120045 going on a truck, clip the diesel on. TEMU9120051 is empty, pull the plug."
  code: |-
    var_1 = power(box="TEMU9120045", source="genset")
    var_2 = power(box="TEMU9120051", source="none")
- query: "how cold is the first box of BK-71"
  code: |-
    var_1 = boxes_for_booking(booking="BK-71")
    var_2 = air_temp(box=var_1[0])
- messages:
  - {role: user, content: "plug GESU9551002 into the mains and set -40"}
  - {role: assistant, content: "var_1 = power(box=\"GESU9551002\", source=\"shore\")\nvar_2 = configure(box=\"GESU9551002\", setpoint=-40.0)"}
  query: |-
    Result of power: null
    Error in configure: this unit goes no lower than -35
  code: var_1 = configure(box="GESU9551002", setpoint=-35.0)
- query: "text me if OTPU6104478 goes over 8"
  code: |-
    var_1 = ask_user(question="What is the phone number?")
    var_2 = alert_rule(box="OTPU6104478", above=8.0, phone=var_1)
- query: "There's about 2 million dollars' worth of insulin in SEGU9407713, and I shan't sleep unless I know it's being watched. Message +41 79 555 01 63 if it climbs two degrees above what it is right now and stays there for half an hour."
  code: |-
    var_1 = air_temp(box="SEGU9407713")
    var_2 = alert_rule(box="SEGU9407713", above=var_1 + 2, phone="+41 79 555 01 63", grace_min=30)
- query: "is the ice cream in BMOU9872210 still frozen?"
  code: var_1 = air_temp(box="BMOU9872210")
- query: "which ship is BK-5520 on"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The prawns on BK-908 were loaded in very humid weather with the doors open for 3 hours, so I expect some of the coils have iced up. Check each container, and run a melt cycle on those warmer than minus 15."
  code: |-
    var_1 = boxes_for_booking(booking="BK-908")
    for loop_var in var_1:
        temp_1 = air_temp(box=loop_var)
        if temp_1 > -15:
            temp_2 = defrost(box=loop_var)
- query: "what containers did BK-14 get"
  code: var_1 = boxes_for_booking(booking="BK-14")
- messages:
  - {role: user, content: "boxes on BK-33"}
  - {role: assistant, content: 'var_1 = boxes_for_booking(booking="BK-33")'}
  context: 'Result of boxes_for_booking: ["CRLU1200457", "CRLU1200988"]'
  query: "the one ending 988 is in the stack now, on the socket"
  code: var_1 = power(box="CRLU1200988", source="shore")
- query: "TTNU8011120 at 2 and TTNU8011136 at 5.5, power saving on both"
  code: |-
    var_1 = configure(box="TTNU8011120", setpoint=2.0, economy=True)
    var_2 = configure(box="TTNU8011136", setpoint=5.5, economy=True)
- query: "send out the temperature record for FSCU5670031"
  code: |-
    var_1 = ask_user(question="What are the e-mail addresses?")
    var_2 = temp_log_mail(box="FSCU5670031", to=var_1)
- query: "The receiver in Rotterdam says 12 pallets of grapes arrived soft and is blaming us. Their surveyor at m.de-wit_survey@example.net wants the record of the first container on BK-2207, going back a fortnight."
  code: |-
    var_1 = boxes_for_booking(booking="BK-2207")
    var_2 = temp_log_mail(box=var_1[0], to=["m.de-wit_survey@example.net"], days=14)
- query: "warn me when HLXU8765002 passes minus 18"
  context: "Today is Thursday 2027-05-06. The user's phone number is 555-0188."
  code: var_1 = alert_rule(box="HLXU8765002", above=-18.0, phone="555-0188")
- query: "recharge the refrigerant on TRIU8801234"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "shut the vent on KKFU6990014 if it's above 4 in there"
  code: |-
    var_1 = air_temp(box="KKFU6990014")
    if var_1 > 4:
        temp_1 = configure(box="KKFU6990014", vent_cbm=0)
- messages:
  - {role: user, content: "defrost APRU5012246"}
  - {role: assistant, content: 'var_1 = defrost(box="APRU5012246")'}
  query: "did that help? what's it at"
  code: var_1 = air_temp(box="APRU5012246")
- query: "water's getting in at the floor of YMLU5400871, close the drains"
  code: var_1 = configure(box="YMLU5400871", drains_open=False)
- query: "temps for ZCSU5110029 and ZCSU5110034"
  code: |-
    var_1 = air_temp(box="ZCSU5110029")
    var_2 = air_temp(box="ZCSU5110034")
