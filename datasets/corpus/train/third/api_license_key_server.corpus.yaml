tools:
- name: licensee.get
  read_only: true
  parameters:
    email: {type: string, required: true, description: The address with which the software was bought.}
  returns: {properties: {id: string, keys: {type: "list[string]", description: Newest first}}}
- name: licensee.create
  parameters:
    email: {type: string, required: true, description: The address of the new buyer.}
    company: {type: string, description: The name of the buyer's firm.}
  returns: {properties: {id: string}}
- name: key.issue
  parameters:
    licensee: {type: string, required: true, description: The ID of the buyer.}
    edition: {enum: [home, pro, student, site], required: true, description: The edition that the key unlocks.}
    machines: {type: integer, description: How many computers may use the key at once.}
    months: {type: integer, description: How long the key lasts. It never expires if this is left out.}
    offline: {type: boolean, description: Whether it works without an internet connection.}
  returns: {type: string, description: The key}
- name: key.inspect
  read_only: true
  parameters:
    key: {type: string, required: true, description: The licence key.}
  returns: {properties: {edition: string, machines: integer, expired: boolean, activations: {type: array, items: {properties: {machine_id: string, idle_days: integer}}}}}
- name: key.renew
  parameters:
    key: {type: string, required: true, description: The licence key.}
    months: {type: integer, required: true, description: The number of months to add.}
- name: key.resize
  parameters:
    key: {type: string, required: true, description: The licence key.}
    machines: {type: integer, required: true, description: The new total of computers.}
- name: key.revoke
  description: Kills a key permanently.
  parameters:
    key: {type: string, required: true, description: The licence key.}
- name: key.deliver
  description: Mails a key to its owner.
  parameters:
    key: {type: string, required: true, description: The licence key.}
- name: machine.release
  description: Frees the slot that one computer takes up.
  parameters:
    machine_id: {type: string, required: true, description: The ID of the computer.}
requests:
- query: "7HQ2-MM0P is all over a pirate forum"
  code: var_1 = key.revoke(key="7HQ2-MM0P")
- query: "f.abara@example.org lost the mail with her latest key"
  code: |-
    var_1 = licensee.get(email="f.abara@example.org")
    var_2 = key.deliver(key=var_1.keys[0])
- query: "Purchase order 5521 has arrived from a firm that has never bought from us, Fenwick Survey, contact it@fenwick.example.com. They take the pro edition on 8 computers for two years. Set it all up and send them the key."
  code: |-
    var_1 = licensee.create(email="it@fenwick.example.com", company="Fenwick Survey")
    var_2 = key.issue(licensee=var_1.id, edition="pro", machines=8, months=24)
    var_3 = key.deliver(key=var_2)
- query: "reinstate 7HQ2-MM0P, I revoked the wrong one"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "free up the computers on AC11-90ZX that have been unused for more than 90 days"
  code: |-
    var_1 = key.inspect(key="AC11-90ZX")
    for loop_var in var_1.activations:
        if loop_var.idle_days > 90:
            temp_1 = machine.release(machine_id=loop_var.machine_id)
- query: "another year on K1-AA, half a year on K2-BB"
  code: |-
    var_1 = key.renew(key="K1-AA", months=12)
    var_2 = key.renew(key="K2-BB", months=6)
- query: "L-40 is an undergraduate doing fieldwork with no internet. One laptop, nine months."
  code: var_1 = key.issue(licensee="L-40", edition="student", machines=1, months=9, offline=True)
- query: "make a key for noel@example.net"
  code: |-
    var_1 = licensee.get(email="noel@example.net")
    var_2 = ask_user(question="What is the edition?")
    var_3 = key.issue(licensee=var_1.id, edition=var_2)
- messages:
  - {role: user, content: "register ida@example.com and give her a home key"}
  - {role: assistant, content: "var_1 = licensee.create(email=\"ida@example.com\")\nvar_2 = key.issue(licensee=var_1.id, edition=\"home\")"}
  query: "Error in licensee.create: this address belongs to L-218"
  code: var_1 = key.issue(licensee="L-218", edition="home")
- query: "ZP40-11RD needs room for 2 extra PCs"
  code: |-
    var_1 = key.inspect(key="ZP40-11RD")
    var_2 = key.resize(key="ZP40-11RD", machines=var_1.machines + 2)
- query: "m_e91c was sold on eBay"
  code: var_1 = machine.release(machine_id="m_e91c")
- query: "chargeback from scam.buyer@example.com, kill whatever they hold"
  code: |-
    var_1 = licensee.get(email="scam.buyer@example.com")
    for loop_var in var_1.keys:
        temp_1 = key.revoke(key=loop_var)
- query: "where do I download the Mac installer"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The newest key of v.rossi@example.org leaked in a screen share. Issue a replacement of the same edition and number of computers, mail it, and then cancel the leaked one."
  code: |-
    var_1 = licensee.get(email="v.rossi@example.org")
    var_2 = key.inspect(key=var_1.keys[0])
    var_3 = key.issue(licensee=var_1.id, edition=var_2.edition, machines=var_2.machines)
    var_4 = key.deliver(key=var_3)
    var_5 = key.revoke(key=var_1.keys[0])
- query: "ZP41-22SE should cover 2 PCs"
  code: var_1 = key.resize(key="ZP41-22SE", machines=2)
- messages:
  - {role: user, content: "check QQ-17"}
  - {role: assistant, content: var_1 = key.inspect(key="QQ-17")}
  context: 'Result of key.inspect: {"edition": "home", "machines": 2, "expired": false, "activations": [{"machine_id": "m_1", "idle_days": 0}, {"machine_id": "m_6", "idle_days": 400}]}'
  query: "drop the dead one"
  code: var_1 = machine.release(machine_id="m_6")
- query: "give RX-55 a month's grace if it has run out"
  code: |-
    var_1 = key.inspect(key="RX-55")
    if var_1.expired:
        temp_1 = key.renew(key="RX-55", months=1)
- query: "extend TT-802"
  code: |-
    var_1 = ask_user(question="What is the number of months?")
    var_2 = key.renew(key="TT-802", months=var_1)
- query: "L-7 gets one pro key and one home key, neither ever expiring"
  code: |-
    var_1 = key.issue(licensee="L-7", edition="pro")
    var_2 = key.issue(licensee="L-7", edition="home")
- query: "which computers is the latest key of dev_ops@example.net running on"
  code: |-
    var_1 = licensee.get(email="dev_ops@example.net")
    var_2 = key.inspect(key=var_1.keys[0])
- query: "refund the purchase of K1-AA"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "is BB09-X7 still good?"
  context: "Today is Monday 2028-01-10."
  code: var_1 = key.inspect(key="BB09-X7")
- messages:
  - {role: user, content: "site licence for L-90"}
  - {role: assistant, content: 'var_1 = key.issue(licensee="L-90", edition="site")'}
  context: 'Result of key.issue: "ST88-4KD1"'
  query: "send it over to them"
  code: var_1 = key.deliver(key="ST88-4KD1")
- query: "ten separate student keys for L-300, for a class"
  code: |-
    for loop_var in range(10):
        temp_1 = key.issue(licensee="L-300", edition="student")
