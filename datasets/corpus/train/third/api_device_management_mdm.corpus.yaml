tools:
- name: dev.bySerial
  read_only: true
  parameters:
    serial: {type: string, required: true}
  returns: {properties: {devId: string, userId: string, encrypted: boolean}}
- name: dev.list
  read_only: true
  parameters:
    userId: {type: string}
    form: {enum: [laptop, phone, tablet]}
    compliant: {type: boolean}
    $top: {type: integer, description: Most results}
  returns: {properties: {value: {type: array, items: {properties: {devId: string, daysOffline: integer}}}}}
- name: usr.find
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {userId: string}}
- name: app.find
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {properties: {appId: string, licencesLeft: integer}}
- name: app.push
  description: Install an app on a device.
  parameters:
    devId: {type: string, required: true}
    appId: {type: string, required: true}
    silent: {type: boolean}
- name: app.pull
  description: Uninstall an app from a device.
  parameters:
    devId: {type: string, required: true}
    appId: {type: string, required: true}
- name: dev.lock
  parameters:
    devId: {type: string, required: true}
    message: {type: string, description: Shown on the screen}
- name: dev.ring
  description: Play a loud sound.
  parameters:
    devId: {type: string, required: true}
- name: dev.retire
  description: Remove company data and leave personal data.
  parameters:
    devId: {type: string, required: true}
- name: dev.wipe
  description: Factory reset. Everything is erased.
  parameters:
    devId: {type: string, required: true}
- name: dev.assign
  parameters:
    devId: {type: string, required: true}
    userId: {type: string, required: true}
- name: dev.encrypt
  parameters:
    devId: {type: string, required: true}
- name: os.update
  parameters:
    devId: {type: string, required: true}
    deadline: {type: string, format: date}
    deferrals: {type: integer, description: How often the user may postpone}
    reboot: {type: boolean}
    wifiOnly: {type: boolean}
requests:
- query: "d-14 is somewhere in the sofa, make it beep"
  code: var_1 = dev.ring(devId="d-14")
- query: "Annika Roos left her phone in a taxi, lock it showing 'Call IT on 555-0142'"
  code: |-
    var_1 = usr.find(name="Annika Roos")
    var_2 = dev.list(userId=var_1.userId, form="phone")
    var_3 = dev.lock(devId=var_2.value[0].devId, message="Call IT on 555-0142")
- query: "d-2 is his own so just take our stuff off it; d-3 is ours, back to factory"
  code: |-
    var_1 = dev.retire(devId="d-2")
    var_2 = dev.wipe(devId="d-3")
- query: "read me the text messages on d-14"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The spare with serial FVF-K29/Q6 has been in the cupboard for 5 months and now goes to our new illustrator, Teuila Fa'asau. Register it to her and put Sketchwell on it, without any prompts popping up."
  code: |-
    var_1 = dev.bySerial(serial="FVF-K29/Q6")
    var_2 = usr.find(name="Teuila Fa'asau")
    var_3 = dev.assign(devId=var_1.devId, userId=var_2.userId)
    var_4 = app.find(title="Sketchwell")
    var_5 = app.push(devId=var_1.devId, appId=var_4.appId, silent=True)
- query: "patch d-70 by Friday. She can put it off twice, mobile data is fine, and don't restart it for her"
  context: "Today is Tuesday 2025-04-08."
  code: var_1 = os.update(devId="d-70", deadline="2025-04-11", deferrals=2, reboot=False, wifiOnly=False)
- query: "lock anything we haven't heard from for over 45 days"
  code: |-
    var_1 = dev.list()
    for loop_var in var_1.value:
        if loop_var.daysOffline > 45:
            temp_1 = dev.lock(devId=loop_var.devId)
- query: "d-91 has a new owner"
  code: |-
    var_1 = ask_user(question="What is the user id?")
    var_2 = dev.assign(devId="d-91", userId=var_1)
- messages:
  - {role: user, content: "encrypt serial 8H2KL"}
  - {role: assistant, content: "var_1 = dev.bySerial(serial=\"8H2KL\")\nvar_2 = dev.encrypt(devId=var_1.id)"}
  query: |-
    Result of dev.bySerial: {"devId": "d-208", "userId": "u-4", "encrypted": false}
    Error: var_1 has no field id
  code: var_1 = dev.encrypt(devId="d-208")
- query: "twenty of the iPads that break our rules"
  code: var_1 = dev.list(form="tablet", compliant=False, $top=20)
- query: "what other kit does the holder of serial R58M-220 have"
  code: |-
    var_1 = dev.bySerial(serial="R58M-220")
    var_2 = dev.list(userId=var_1.userId)
- query: "put Diagrammer on d-33 as long as we have a licence spare"
  code: |-
    var_1 = app.find(title="Diagrammer")
    if var_1.licencesLeft > 0:
        temp_1 = app.push(devId="d-33", appId=var_1.appId)
- query: "recover the photos from d-3 after the reset"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "a-5 off d-8, onto d-9"
  code: |-
    var_1 = app.pull(devId="d-8", appId="a-5")
    var_2 = app.push(devId="d-9", appId="a-5")
- query: "Gustavo Prieto's contract ended, get company data off all his devices"
  code: |-
    var_1 = usr.find(name="Gustavo Prieto")
    var_2 = dev.list(userId=var_1.userId)
    for loop_var in var_2.value:
        temp_1 = dev.retire(devId=loop_var.devId)
- messages:
  - {role: user, content: "update d-1, wifi only"}
  - {role: assistant, content: 'var_1 = os.update(devId="d-1", wifiOnly=True)'}
  query: "d-6 also"
  code: var_1 = os.update(devId="d-6", wifiOnly=True)
- query: "Hye-jin Park hasn't opened StatsPro once this year and it costs us 900. Take it off her laptop."
  code: |-
    var_1 = usr.find(name="Hye-jin Park")
    var_2 = dev.list(userId=var_1.userId, form="laptop")
    var_3 = app.find(title="StatsPro")
    var_4 = app.pull(devId=var_2.value[0].devId, appId=var_3.appId)
- query: "any seats left for PhotoForge"
  code: var_1 = app.find(title="PhotoForge")
- query: "install Zoomer on it please"
  code: |-
    var_1 = app.find(title="Zoomer")
    var_2 = ask_user(question="What is the device id?")
    var_3 = app.push(devId=var_2, appId=var_1.appId)
- query: "serial PF3-77A: turn on disk encryption unless it already is"
  code: |-
    var_1 = dev.bySerial(serial="PF3-77A")
    if not var_1.encrypted:
        temp_1 = dev.encrypt(devId=var_1.devId)
- query: "order three new laptops"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "u-77 has d-400 now"
  code: var_1 = dev.assign(devId="d-400", userId="u-77")
- messages:
  - {role: user, content: "devices of u-12"}
  - {role: assistant, content: var_1 = dev.list(userId="u-12")}
  context: 'Result of dev.list: {"value": [{"devId": "d-50", "daysOffline": 0}, {"devId": "d-18", "daysOffline": 9}]}'
  query: "the one that's gone quiet was stolen, erase it fully"
  code: var_1 = dev.wipe(devId="d-18")
- query: "nobody should be able to get into d-62"
  code: var_1 = dev.lock(devId="d-62")
