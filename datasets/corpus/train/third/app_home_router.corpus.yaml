tools:
- name: get_client_mac
  description: Returns the MAC address of the device with this display name.
  read_only: true
  parameters:
    display_name: {type: string, required: true, description: "The name is the one shown in the app, e.g. Kitchen tablet."}
- name: get_profile_macs
  description: Returns the list of MAC addresses of all devices that belong to a family member.
  read_only: true
  parameters:
    person: {type: string, required: true, description: This is the family member's first name.}
- name: pause_client
  description: Cuts a device off from the internet for a while.
  parameters:
    mac: {type: string, required: true, description: The device is identified by its MAC address.}
    minutes: {type: integer, description: The pause lasts until it is lifted if this is omitted.}
- name: resume_client
  description: Lifts a pause.
  parameters:
    mac: {type: string, required: true, description: The device is identified by its MAC address.}
- name: ban_client
  description: Throws a device off the network permanently.
  parameters:
    mac: {type: string, required: true, description: The device is identified by its MAC address.}
- name: prioritise_client
  description: Gives a device first claim on the bandwidth.
  parameters:
    mac: {type: string, required: true, description: The device is identified by its MAC address.}
    use: {enum: [downloads, gaming, video_calls, streaming], description: Traffic is tuned for this activity.}
- name: block_sites
  description: Stops a family member from opening some websites.
  parameters:
    person: {type: string, required: true, description: This is the family member's first name.}
    domains: {type: "list[string]", required: true, description: "Each is a bare domain, without https:// or a path."}
- name: configure_guest_network
  description: Changes the visitors' network.
  parameters:
    enabled: {type: boolean, required: true, description: This switches the network on or off.}
    ssid: {type: string, description: This is the name of the network.}
    band: {enum: ["2.4", "5", "6"], description: This is the radio band in GHz.}
    cap_mbps: {type: integer, description: Visitors are limited to this speed.}
    hidden: {type: boolean, description: The name is not broadcast when this is true.}
    lan_access: {type: boolean, description: Visitors can reach the household's own devices when this is true.}
- name: run_speed_test
  description: Measures the line now and returns the download speed in Mbps as a number.
  read_only: true
- name: restart_router
  description: Turns the router off and on again.
requests:
- query: "Homework time. Nothing of Eitan's gets online for an hour and a half"
  code: |-
    var_1 = get_profile_macs(person="Eitan")
    for loop_var in var_1:
        temp_1 = pause_client(mac=loop_var, minutes=90)
- query: "3C:9A:77:0E:B1:42 is the neighbour freeloading. Out, for ever."
  code: var_1 = ban_client(mac="3C:9A:77:0E:B1:42")
- query: "job interview on Zoom in ten minutes, Work ThinkPad must not stutter"
  code: |-
    var_1 = get_client_mac(display_name="Work ThinkPad")
    var_2 = prioritise_client(mac=var_1, use="video_calls")
- query: "what websites has Lark been visiting"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're renting out the spare room for 12 nights, so switch the visitors' wifi on and call it Casa_Azul-Guest with no more than 40 megabits. It should show up in their list normally, but they must not be able to get at our printer or anything else of ours."
  code: var_1 = configure_guest_network(enabled=True, ssid="Casa_Azul-Guest", cap_mbps=40, hidden=False, lan_access=False)
- query: "power-cycle the box if we're getting under 20"
  code: |-
    var_1 = run_speed_test()
    if var_1 < 20:
        temp_1 = restart_router()
- query: "keep Mateus off https://clips.example.com/feed and chat-4u.example"
  code: var_1 = block_sites(person="Mateus", domains=["clips.example.com", "chat-4u.example"])
- query: "there's a site I don't want Priya on"
  code: |-
    var_1 = ask_user(question="What is the domain to block?")
    var_2 = block_sites(person="Priya", domains=[var_1])
- query: "a0:11:5e:c2:09:fd can come back on, a0:11:5e:c2:77:10 off for half an hour"
  code: |-
    var_1 = resume_client(mac="a0:11:5e:c2:09:fd")
    var_2 = pause_client(mac="a0:11:5e:c2:77:10", minutes=30)
- messages:
  - {role: user, content: "guest wifi off, and pause PlayStation"}
  - role: assistant
    content: |-
      var_1 = configure_guest_network(enabled=False)
      var_2 = get_client_mac(display_name="PlayStation")
      var_3 = pause_client(mac=var_2)
  query: |-
    Result of configure_guest_network: "ok"
    Error in get_client_mac: no such name. The closest is "PlayStation 5"
  code: |-
    var_1 = get_client_mac(display_name="PlayStation 5")
    var_2 = pause_client(mac=var_1)
- query: "room's tidy, Den Switch has earned its internet back"
  code: |-
    var_1 = get_client_mac(display_name="Den Switch")
    var_2 = resume_client(mac=var_1)
- query: "upgrade us to the gigabit package"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "everything feels like treacle, what are we actually getting?"
  code: var_1 = run_speed_test()
- query: "bets.example is out of bounds for both Jun and Hana"
  code: |-
    var_1 = block_sites(person="Jun", domains=["bets.example"])
    var_2 = block_sites(person="Hana", domains=["bets.example"])
- query: "I sold a laptop last week to a chap who lives two doors down, and it still hops on to our wifi whenever he's in his garden. It shows up as Old MacBook and I never want it connecting again."
  code: |-
    var_1 = get_client_mac(display_name="Old MacBook")
    var_2 = ban_client(mac=var_1)
- messages:
  - {role: user, content: "which devices are Sasha's"}
  - {role: assistant, content: 'var_1 = get_profile_macs(person="Sasha")'}
  context: 'Result of get_profile_macs: ["5E:02:AA:41:9C:03", "D8:6B:10:F7:22:8E"]'
  query: "second one offline for 2 hours"
  code: var_1 = pause_client(mac="D8:6B:10:F7:22:8E", minutes=120)
- query: "guests have gone home, shut their network"
  code: var_1 = configure_guest_network(enabled=False)
- query: "Oona's no longer grounded"
  code: |-
    var_1 = get_profile_macs(person="Oona")
    for loop_var in var_1:
        temp_1 = resume_client(mac=loop_var)
- query: "film night, F4:30:B9:6D:00:C7 goes to the front of the queue"
  code: var_1 = prioritise_client(mac="F4:30:B9:6D:00:C7", use="streaming")
- query: "remind me what the main wifi password is"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "give one of the devices a 20 min time-out"
  code: |-
    var_1 = ask_user(question="What is the MAC address of the device?")
    var_2 = pause_client(mac=var_1, minutes=20)
- query: "measure the speed, but reboot first"
  code: |-
    var_1 = restart_router()
    var_2 = run_speed_test()
- query: "Bedroom TV offline till I say otherwise"
  code: |-
    var_1 = get_client_mac(display_name="Bedroom TV")
    var_2 = pause_client(mac=var_1)
- messages:
  - {role: user, content: "turn on the guest network"}
  - {role: assistant, content: 'var_1 = configure_guest_network(enabled=True)'}
  query: "Gran's tablet is ancient and only does the lowest band, use that"
  code: var_1 = configure_guest_network(enabled=True, band="2.4")
