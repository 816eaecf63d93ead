tools:
- name: hosts_in
  description: Host names in an inventory group.
  read_only: true
  parameters:
    group: {type: string, required: true}
  returns: {type: "list[string]"}
- name: unit_state
  description: Whether a service is running now and whether it starts at boot.
  read_only: true
  parameters:
    host: {type: string, required: true}
    unit: {type: string, required: true}
  returns: {properties: {active: boolean, enabled: boolean}}
- name: control_unit
  description: Act on a service now; reload rereads its config without stopping it.
  parameters:
    host: {type: string, required: true}
    unit: {type: string, required: true}
    verb: {enum: [start, stop, restart, reload], required: true}
- name: set_autostart
  description: Choose whether a service starts at boot.
  parameters:
    host: {type: string, required: true}
    unit: {type: string, required: true}
    enabled: {type: boolean, required: true}
- name: failed_units
  description: Names of the services that have crashed.
  read_only: true
  parameters:
    host: {type: string, required: true}
  returns: {type: "list[string]"}
- name: journal
  description: Recent log lines.
  read_only: true
  parameters:
    host: {type: string, required: true}
    unit: {type: string}
    lines: {type: integer, default: 50}
    min_level: {enum: [debug, info, warning, error]}
    grep: {type: string}
  returns: {type: "list[string]"}
- name: disk_used_pct
  description: How full a file system is.
  read_only: true
  parameters:
    host: {type: string, required: true}
    mount: {type: string, default: /}
  returns: {type: number}
- name: install_packages
  description: Install system packages.
  parameters:
    host: {type: string, required: true}
    names: {type: "list[string]", required: true}
- name: reboot
  description: Restart a whole machine.
  parameters:
    host: {type: string, required: true}
    delay_minutes: {type: integer, default: 0}
    notice: {type: string}
requests:
- query: "I edited the nginx config on web3, make it pick that up without dropping anyone"
  code: var_1 = control_unit(host="web3", unit="nginx", verb="reload")
- query: "put htop and tmux on all the builders"
  context: "Today is Monday 2024-08-19. The inventory groups are builders, web and db."
  code: |-
    var_1 = hosts_in(group="builders")
    for loop_var in var_1:
        temp_1 = install_packages(host=loop_var, names=["htop", "tmux"])
- query: "The kernel update on shell1 has been waiting for 19 days, but people leave editors open on that box. Give them half an hour before it goes down and comes back, and show them the words 'Rebooting for updates, save your work'."
  code: var_1 = reboot(host="shell1", delay_minutes=30, notice="Rebooting for updates, save your work")
- query: "create a login for Yasmin on shell1"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "show me the log of whatever crashed on mq2"
  code: |-
    var_1 = failed_units(host="mq2")
    for loop_var in var_1:
        temp_1 = journal(host="mq2", unit=loop_var)
- query: "space on /var and /home, host nas"
  code: |-
    var_1 = disk_used_pct(host="nas", mount="/var")
    var_2 = disk_used_pct(host="nas", mount="/home")
- query: "errors only, last 200, postfix on mx1"
  code: var_1 = journal(host="mx1", unit="postfix", lines=200, min_level="error")
- query: "get chrony onto edge7, running now and after every boot"
  code: |-
    var_1 = install_packages(host="edge7", names=["chrony"])
    var_2 = control_unit(host="edge7", unit="chrony", verb="start")
    var_3 = set_autostart(host="edge7", unit="chrony", enabled=True)
- query: "restart gunicorn"
  code: |-
    var_1 = ask_user(question="What is the host?")
    var_2 = control_unit(host=var_1, unit="gunicorn", verb="restart")
- query: "start mosquitto on hub if it's down"
  code: |-
    var_1 = unit_state(host="hub", unit="mosquitto")
    if not var_1.active:
        temp_1 = control_unit(host="hub", unit="mosquitto", verb="start")
- query: "leave cups running on desk4 for now, but it shouldn't come up next boot"
  code: var_1 = set_autostart(host="desk4", unit="cups", enabled=False)
- query: "which process is hogging the CPU on db2"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We built app9 in a hurry as a twin of app1, and I can't remember what we decided about the service sidekiq back in 2023. Whether or not it starts at boot on app1, make it the same on app9."
  code: |-
    var_1 = unit_state(host="app1", unit="sidekiq")
    var_2 = set_autostart(host="app9", unit="sidekiq", enabled=var_1.enabled)
- query: "halt celery on w1 and w2"
  code: |-
    var_1 = control_unit(host="w1", unit="celery", verb="stop")
    var_2 = control_unit(host="w2", unit="celery", verb="stop")
- messages:
  - {role: user, content: "anything broken on files2?"}
  - {role: assistant, content: var_1 = failed_units(host="files2")}
  context: 'Result of failed_units: ["smbd", "logrotate"]'
  query: "restart the samba one"
  code: var_1 = control_unit(host="files2", unit="smbd", verb="restart")
- query: "any mention of 'I/O error' in backup1's logs"
  code: var_1 = journal(host="backup1", grep="I/O error")
- query: "as a canary, reboot only the first host in the group cache"
  code: |-
    var_1 = hosts_in(group="cache")
    var_2 = reboot(host=var_1[0])
- query: "is haproxy alive on lb0"
  code: var_1 = unit_state(host="lb0", unit="haproxy")
- query: "uninstall telnet from gw"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "is sshd up on pi4, and how full is its disk"
  code: |-
    var_1 = unit_state(host="pi4", unit="sshd")
    var_2 = disk_used_pct(host="pi4")
- query: "I've been asked to sign off the weekly checklist, item 6 of which is about the reporting machine. It's the sole member of the inventory group reporting, and its name changes whenever it's rebuilt. How full is /data on it?"
  code: |-
    var_1 = hosts_in(group="reporting")
    var_2 = disk_used_pct(host=var_1[0], mount="/data")
- query: "which machines count as staging"
  code: var_1 = hosts_in(group="staging")
- query: "restart varnish on fe2 then show me its last 20 lines"
  code: |-
    var_1 = control_unit(host="fe2", unit="varnish", verb="restart")
    var_2 = journal(host="fe2", unit="varnish", lines=20)
- messages:
  - {role: user, content: "install jq on ci1"}
  - {role: assistant, content: 'var_1 = install_packages(host="ci1", names=["jq"])'}
  query: "ci2 needs it as well, plus rsync"
  code: var_1 = install_packages(host="ci2", names=["jq", "rsync"])
