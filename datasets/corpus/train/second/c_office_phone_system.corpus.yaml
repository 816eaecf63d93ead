tools:
- name: pbx.ext.find
  description: A person's extension.
  read_only: true
  parameters:
    person: {type: string, required: true}
  returns: {type: string, description: The extension}
- name: pbx.fwd.get
  description: Read an extension's forwarding.
  read_only: true
  parameters:
    ext: {type: string, required: true, description: "Extension, e.g. x100"}
  returns: {properties: {active: boolean, to: string}}
- name: pbx.fwd.set
  description: Forward calls to another extension.
  parameters:
    ext: {type: string, required: true, description: "Extension, e.g. x100"}
    to: {type: string, required: true, description: "Extension, e.g. x200"}
    when: {enum: [always, busy, no_answer]}
    until: {type: string, format: date}
  returns: {type: boolean}
- name: pbx.fwd.clear
  description: Stop forwarding.
  parameters:
    ext: {type: string, required: true, description: "Extension, e.g. x100"}
  returns: {type: boolean}
- name: pbx.dnd
  description: Silence a phone for a while.
  parameters:
    ext: {type: string, required: true, description: "Extension, e.g. x100"}
    minutes: {type: integer, required: true}
  returns: {properties: {ends: string}}
- name: pbx.vm.list
  description: Voicemails in a mailbox.
  read_only: true
  parameters:
    ext: {type: string, required: true, description: "Extension, e.g. x100"}
    unheard_only: {type: boolean}
  returns: {type: array, items: {properties: {id: string, seconds: integer}}}
- name: pbx.vm.save
  description: Move a voicemail out of the inbox into the archive.
  parameters:
    id: {type: string, required: true, description: "e.g. vm_1"}
  returns: {type: boolean}
- name: pbx.vm.erase
  description: Delete a voicemail.
  parameters:
    id: {type: string, required: true, description: "e.g. vm_1"}
  returns: {type: boolean}
requests:
- query: "Send x342's calls to x517 when she's already on the line."
  code: var_1 = pbx.fwd.set(ext="x342", to="x517", when="busy")
- query: "Send x342's calls to x517 when she doesn't pick up."
  code: var_1 = pbx.fwd.set(ext="x342", to="x517", when="no_answer")
- query: "divert x608 to Mónica"
  code: |-
    var_1 = pbx.ext.find(person="Mónica")
    var_2 = pbx.fwd.set(ext="x608", to=var_1)
- query: "divert x608 to x233"
  code: var_1 = pbx.fwd.set(ext="x608", to="x233")
- query: "I'm about to record a training video at my desk, which is x471, and last time the phone went off three times in one take. Keep it quiet for two hours."
  code: var_1 = pbx.dnd(ext="x471", minutes=120)
- query: "I'm about to record a training video at my desk, which is x471, and last time the phone went off three times in one take. Keep it quiet for a while."
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = pbx.dnd(ext="x471", minutes=var_1)
- query: "Are x725's calls being diverted?"
  code: var_1 = pbx.fwd.get(ext="x725")
- query: "x725's calls shouldn't be diverted."
  code: var_1 = pbx.fwd.clear(ext="x725")
- query: "Get vm_883 out of my inbox, but I'll need it as evidence."
  code: var_1 = pbx.vm.save(id="vm_883")
- query: "Get vm_883 out of my inbox, it's only a sales robot and I never want it again."
  code: var_1 = pbx.vm.erase(id="vm_883")
- query: "Delete all the voicemails on x159."
  code: |-
    var_1 = pbx.vm.list(ext="x159")
    for loop_var in var_1:
        temp_1 = pbx.vm.erase(id=loop_var.id)
- query: "Delete any voicemails on x159 that are shorter than 5 seconds."
  code: |-
    var_1 = pbx.vm.list(ext="x159")
    for loop_var in var_1:
        if loop_var.seconds < 5:
            temp_1 = pbx.vm.erase(id=loop_var.id)
- query: "Messages on x894?"
  code: var_1 = pbx.vm.list(ext="x894")
- query: "Messages on x894 that nobody has listened to?"
  code: var_1 = pbx.vm.list(ext="x894", unheard_only=True)
- query: "Forward x266 to x380 until Friday."
  context: "Today is Monday 2024-07-29."
  code: var_1 = pbx.fwd.set(ext="x266", to="x380", until="2024-08-02")
- query: "Forward x266 until Friday."
  context: "Today is Monday 2024-07-29."
  code: |-
    var_1 = ask_user(question="What is the extension to forward to?")
    var_2 = pbx.fwd.set(ext="x266", to=var_1, until="2024-08-02")
- query: "Back in the office at last after my knee operation, and I've no doubt that there's plenty waiting for me. Turn off the divert on x537 and show me its voicemails."
  code: |-
    var_1 = pbx.fwd.clear(ext="x537")
    var_2 = pbx.vm.list(ext="x537")
- query: "Back in the office at last after my knee operation, and I've no doubt that there's plenty waiting for me. Leave the divert on x537 for now and show me its voicemails."
  code: var_1 = pbx.vm.list(ext="x537")
- query: "Reset the voicemail PIN for Gareth Lloyd."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "List the voicemail for Gareth Lloyd."
  code: |-
    var_1 = pbx.ext.find(person="Gareth Lloyd")
    var_2 = pbx.vm.list(ext=var_1)
- query: "Unless x412 is forwarded already, point it at x950."
  code: |-
    var_1 = pbx.fwd.get(ext="x412")
    if not var_1.active:
        temp_1 = pbx.fwd.set(ext="x412", to="x950")
- query: "Whether or not x412 is forwarded already, point it at x950."
  code: var_1 = pbx.fwd.set(ext="x412", to="x950")
- query: "What number do I dial for Ayesha Malik?"
  code: var_1 = pbx.ext.find(person="Ayesha Malik")
- query: "Start a three-way call with Ayesha Malik."
  code: "#Unanswerable_Invalid_Query_Error"
