tools:
- name: wb_in
  description: Open a ticket for an empty lorry that arrives to be loaded.
  parameters:
    reg: {type: string, required: true, description: "Number plate, upper case, no spaces"}
    acct: {type: string, required: true, description: Customer account code}
    mat: {enum: [dust, gravel, subbase, armour], required: true, description: "dust is fine powder, gravel is for drives and drains, subbase goes under roads, armour is boulders for sea defence"}
    po: {type: string, description: The buyer's order number}
    wsh: {type: boolean, description: Washed stone}
  returns: {type: string, description: The ticket number}
- name: wb_out
  description: Finish a ticket with the loaded weight as the lorry leaves.
  parameters:
    tkt: {type: string, required: true}
    gw: {type: integer, required: true, description: Gross weight in kg}
    prn: {type: boolean, description: Print a paper copy}
- name: tk_vd
  description: Void a ticket for good.
  parameters:
    tkt: {type: string, required: true}
    rsn: {type: string, description: Reason}
- name: tk_ls
  description: "A customer's tickets, newest first."
  read_only: true
  parameters:
    acct: {type: string, required: true}
    st: {enum: [open, done, void]}
    d0: {type: string, format: date, description: First day}
    d1: {type: string, format: date, description: Last day}
  returns: {type: array, items: {properties: {tkt: string, net_kg: integer}}}
- name: cu_q
  description: Find a customer by trading name.
  read_only: true
  parameters:
    nm: {type: string, required: true}
  returns: {properties: {acct: string, limit: integer, owed: number, email: string}}
- name: cu_lim
  description: Set a customer's credit limit.
  parameters:
    acct: {type: string, required: true}
    amt: {type: integer, required: true, description: Pounds}
- name: tk_em
  description: Mail a copy of one ticket.
  parameters:
    tkt: {type: string, required: true}
    to: {type: string, required: true}
requests:
- query: "T8812 rolling off at 31.4 tonnes"
  code: var_1 = wb_out(tkt="T8812", gw=31400)
- query: "Empty eight-wheeler at the gate for Okafor Groundworks, plate yk21 bdf, after the stuff that goes under a road"
  code: |-
    var_1 = cu_q(nm="Okafor Groundworks")
    var_2 = wb_in(reg="YK21BDF", acct=var_1.acct, mat="subbase")
- query: "how much armour stone is left in the stockpile?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Their accounts lady has rung 3 times now. Please get a copy of T7046 over to s.ni-bhriain+ap@example.org before she rings again."
  code: var_1 = tk_em(tkt="T7046", to="s.ni-bhriain+ap@example.org")
- query: "Give Delacroix Paving another 2500 of credit"
  code: |-
    var_1 = cu_q(nm="Delacroix Paving")
    var_2 = cu_lim(acct=var_1.acct, amt=var_1.limit + 2500)
- query: "T9003 is loaded and leaving"
  code: |-
    var_1 = ask_user(question="What is the gross weight?")
    var_2 = wb_out(tkt="T9003", gw=var_1)
- query: "everything for account HB40 in February"
  context: "Today is Monday 2025-03-03."
  code: var_1 = tk_ls(acct="HB40", d0="2025-02-01", d1="2025-02-28")
- query: "Scrap all of KM12's unfinished tickets"
  code: |-
    var_1 = tk_ls(acct="KM12", st="open")
    for loop_var in var_1:
        temp_1 = tk_vd(tkt=loop_var.tkt)
- messages:
  - {role: user, content: "T410 out at 28000 kg and mail it to yard@example.con"}
  - role: assistant
    content: |-
      var_1 = wb_out(tkt="T410", gw=28000)
      var_2 = tk_em(tkt="T410", to="yard@example.con")
  query: |-
    Result of wb_out: null
    Error in tk_em: unknown domain, did you mean yard@example.com?
  code: var_1 = tk_em(tkt="T410", to="yard@example.com")
- query: "Morning. The harbour job has started, 14 loads expected this week. First wagon is here now, PX70 LLA, on account CW07 against their order 55/1902-B. They want the big boulders for the sea wall, and straight from the face is fine, no need to rinse them."
  code: var_1 = wb_in(reg="PX70LLA", acct="CW07", mat="armour", po="55/1902-B", wsh=False)
- query: "T51 and T52 left at 18 t and 26.5 t respectively, both drivers want paper"
  code: |-
    var_1 = wb_out(tkt="T51", gw=18000, prn=True)
    var_2 = wb_out(tkt="T52", gw=26500, prn=True)
- query: "I voided T6630 by accident, bring it back"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What has Tanaka Civils had finished today?"
  context: "Today is Thursday 2026-05-14."
  code: |-
    var_1 = cu_q(nm="Tanaka Civils")
    var_2 = tk_ls(acct=var_1.acct, st="done", d0="2026-05-14", d1="2026-05-14")
- query: "DP03 can run up to twelve thousand from now on"
  code: var_1 = cu_lim(acct="DP03", amt=12000)
- query: "Book in MJ19 TTE for gravel on the Brightwell Homes account, but only if they owe under 8000."
  code: |-
    var_1 = cu_q(nm="Brightwell Homes")
    if var_1.owed < 8000:
        temp_1 = wb_in(reg="MJ19TTE", acct=var_1.acct, mat="gravel")
- messages:
  - {role: user, content: "AB12CDE in for dust, account F9"}
  - {role: assistant, content: 'var_1 = wb_in(reg="AB12CDE", acct="F9", mat="dust")'}
  query: "same for the one behind, GN68 ROO"
  code: var_1 = wb_in(reg="GN68ROO", acct="F9", mat="dust")
- query: "send Müller Tiefbau their latest ticket"
  code: |-
    var_1 = cu_q(nm="Müller Tiefbau")
    var_2 = tk_ls(acct=var_1.acct)
    var_3 = tk_em(tkt=var_2[0].tkt, to=var_1.email)
- query: "Kill T733, reason 'keyed twice', and T734 goes out at 19,860 kg with no printout"
  code: |-
    var_1 = tk_vd(tkt="T733", rsn="keyed twice")
    var_2 = wb_out(tkt="T734", gw=19860, prn=False)
- query: "Lorry waiting for Singh Landscapes, wants driveway stone"
  code: |-
    var_1 = cu_q(nm="Singh Landscapes")
    var_2 = ask_user(question="What is the number plate?")
    var_3 = wb_in(reg=var_2, acct=var_1.acct, mat="gravel")
- query: "The computer was down for 40 minutes so I have one on a scrap of paper that needs putting through from start to finish. It was SV66 HKP for account R21, took fine powder, and weighed 24,120 kilos on the way out."
  code: |-
    var_1 = wb_in(reg="SV66HKP", acct="R21", mat="dust")
    var_2 = wb_out(tkt=var_1, gw=24120)
- query: "Schedule Friday's blast on the north bench for noon"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "what's still open for L88"}
  - {role: assistant, content: 'var_1 = tk_ls(acct="L88", st="open")'}
  context: 'Result of tk_ls: [{"tkt": "T2209", "net_kg": 0}, {"tkt": "T2174", "net_kg": 0}]'
  query: "the older one never got loaded, bin it"
  code: var_1 = tk_vd(tkt="T2174")
- query: "what do Abara Plant and Costa & Filhos owe us"
  code: |-
    var_1 = cu_q(nm="Abara Plant")
    var_2 = cu_q(nm="Costa & Filhos")
- query: "Any completed load for V30 above 20 tonnes net should be copied to audit_desk@example.net"
  code: |-
    var_1 = tk_ls(acct="V30", st="done")
    for loop_var in var_1:
        if loop_var.net_kg > 20000:
            temp_1 = tk_em(tkt=loop_var.tkt, to="audit_desk@example.net")
