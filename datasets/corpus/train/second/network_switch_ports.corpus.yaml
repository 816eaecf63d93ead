tools:
- name: sh_int
  description: Show the interfaces of a switch.
  read_only: true
  parameters:
    sw: {type: string, required: true, description: Switch host name}
    link: {enum: [up, down]}
    vlan: {type: integer}
  returns: {type: array, items: {properties: {port: integer, crc_errors: integer, idle_days: integer}}}
- name: loc_host
  description: Find the switch port that a device is plugged into.
  read_only: true
  parameters:
    host: {type: string, required: true, description: Device name}
  returns: {properties: {sw: string, port: integer, vlan: integer}}
- name: vlan_id
  description: Number of the VLAN with this name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: integer}
- name: set_acc
  description: Make a port an access port in one VLAN.
  parameters:
    sw: {type: string, required: true}
    port: {type: integer, required: true}
    vlan: {type: integer, required: true}
- name: set_trk
  description: Make a port a trunk that carries several VLANs.
  parameters:
    sw: {type: string, required: true}
    port: {type: integer, required: true}
    allowed: {type: "list[integer]", required: true}
    native: {type: integer, description: The untagged VLAN}
- name: cfg_int
  description: Change a port's other settings.
  parameters:
    sw: {type: string, required: true}
    port: {type: integer, required: true}
    shut: {type: boolean, description: "true disables the port, false enables it"}
    spd: {type: integer, description: Speed in Mbit/s}
    mtu: {type: integer}
    descr: {type: string, description: Label}
- name: poe_cyc
  description: "Cut and restore power over Ethernet, which reboots the attached device."
  parameters:
    sw: {type: string, required: true}
    port: {type: integer, required: true}
- name: tdr
  description: Test the cable on a port.
  read_only: true
  parameters:
    sw: {type: string, required: true}
    port: {type: integer, required: true}
  returns: {properties: {ok: boolean, fault_at_m: number}}
- name: wr_mem
  description: Save the running configuration so that it survives a restart.
  parameters:
    sw: {type: string, required: true}
requests:
- query: "the camera cam-lobby is frozen, reboot it"
  code: |-
    var_1 = loc_host(host="cam-lobby")
    var_2 = poe_cyc(sw=var_1.sw, port=var_1.port)
- query: "core-1 port 48: trunk 10, 20 and 30, with 10 untagged"
  code: var_1 = set_trk(sw="core-1", port=48, allowed=[10, 20, 30], native=10)
- query: "The new storage box arrived this morning and is racked in position 22. It's cabled to port 7 of tor-b. Please fix that port at 10 gig with an MTU of 9000, and label it 'nas02 data' so nobody unplugs it."
  code: var_1 = cfg_int(sw="tor-b", port=7, spd=10000, mtu=9000, descr="nas02 data")
- query: "what's the guest wifi password"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "on floor2-sw, disable any port that's been idle for more than 90 days"
  code: |-
    var_1 = sh_int(sw="floor2-sw")
    for loop_var in var_1:
        if loop_var.idle_days > 90:
            temp_1 = cfg_int(sw="floor2-sw", port=loop_var.port, shut=True)
- query: "ports 3, 4, 5 of lab-sw into vlan 66"
  code: |-
    var_1 = set_acc(sw="lab-sw", port=3, vlan=66)
    var_2 = set_acc(sw="lab-sw", port=4, vlan=66)
    var_3 = set_acc(sw="lab-sw", port=5, vlan=66)
- query: "move prn-finance to the Printers VLAN"
  code: |-
    var_1 = loc_host(host="prn-finance")
    var_2 = vlan_id(name="Printers")
    var_3 = set_acc(sw=var_1.sw, port=var_1.port, vlan=var_2)
- query: "which ports have no link on edge-4"
  code: var_1 = sh_int(sw="edge-4", link="down")
- query: "check the cable on port 19"
  code: |-
    var_1 = ask_user(question="What is the switch?")
    var_2 = tdr(sw=var_1, port=19)
- query: "re-enable 12 on annex-sw"
  code: var_1 = cfg_int(sw="annex-sw", port=12, shut=False)
- query: "Builders were drilling in the corridor all of yesterday and now one desk keeps dropping off the network. Test the wiring on port 31 of west-3, and if it's not okay, label the port 'bad cable'."
  code: |-
    var_1 = tdr(sw="west-3", port=31)
    if not var_1.ok:
        temp_1 = cfg_int(sw="west-3", port=31, descr="bad cable")
- query: "add a static route to 10.8.0.0/16 on core-1"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "save config on dist-a and dist-b"
  code: |-
    var_1 = wr_mem(sw="dist-a")
    var_2 = wr_mem(sw="dist-b")
- query: "put port 9 on hall-sw in the same vlan as till-01, and make it stick after a reboot"
  code: |-
    var_1 = loc_host(host="till-01")
    var_2 = set_acc(sw="hall-sw", port=9, vlan=var_1.vlan)
    var_3 = wr_mem(sw="hall-sw")
- messages:
  - {role: user, content: "live ports on dock-sw"}
  - {role: assistant, content: 'var_1 = sh_int(sw="dock-sw", link="up")'}
  context: 'Result of sh_int: [{"port": 2, "crc_errors": 0, "idle_days": 0}, {"port": 14, "crc_errors": 8841, "idle_days": 0}, {"port": 24, "crc_errors": 0, "idle_days": 0}]'
  query: "force the one with errors down to 100 meg"
  code: var_1 = cfg_int(sw="dock-sw", port=14, spd=100)
- query: "where's ap-canteen plugged in"
  code: var_1 = loc_host(host="ap-canteen")
- query: "The desk phones only pick up their new provisioning server when they boot, and I'm not walking round to 35 desks. They're all in VLAN 200 on sales-sw and powered from the switch. Restart the lot."
  code: |-
    var_1 = sh_int(sw="sales-sw", vlan=200)
    for loop_var in var_1:
        temp_1 = poe_cyc(sw="sales-sw", port=loop_var.port)
- query: "what number is the Cameras vlan"
  code: var_1 = vlan_id(name="Cameras")
- query: "uplink 24 on shed-sw has to carry the VLANs named Staff and Guest"
  code: |-
    var_1 = vlan_id(name="Staff")
    var_2 = vlan_id(name="Guest")
    var_3 = set_trk(sw="shed-sw", port=24, allowed=[var_1, var_2])
- query: "update the firmware on edge-4 tonight"
  context: "Today is Saturday 2025-09-06."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "gym-sw: bounce power on 6, cable test on 8"
  code: |-
    var_1 = poe_cyc(sw="gym-sw", port=6)
    var_2 = tdr(sw="gym-sw", port=8)
- query: "laptop-hr7 is flooding the network, cut its port off"
  code: |-
    var_1 = loc_host(host="laptop-hr7")
    var_2 = cfg_int(sw=var_1.sw, port=var_1.port, shut=True)
- query: "vlan 15 for lib-sw's port 40"
  code: var_1 = set_acc(sw="lib-sw", port=40, vlan=15)
- messages:
  - {role: user, content: "trunk 100 and 110 on port 1 of agg-2"}
  - {role: assistant, content: 'var_1 = set_trk(sw="agg-2", port=1, allowed=[100, 110])'}
  query: "it needs 120 on top of those"
  code: var_1 = set_trk(sw="agg-2", port=1, allowed=[100, 110, 120])
