tools:
- name: dev_resolve
  description: Device ID for a hostname.
  read_only: true
  parameters:
    hostname: {type: string, required: true}
  returns: {type: string}
- name: snap_ls
  description: A device's snapshots, newest first.
  read_only: true
  parameters:
    dev: {type: string, required: true, description: "Device ID (d-0a1b), not the hostname"}
    since: {type: string, format: date}
  returns: {type: array, items: {properties: {snap: string, corrupt: boolean}}}
- name: snap_take
  description: Back a device up now.
  parameters:
    dev: {type: string, required: true, description: "Device ID (d-0a1b), not the hostname"}
    mode: {enum: [full, incremental]}
  returns: {properties: {snap: string}}
- name: snap_verify
  description: Test that a snapshot can be read.
  read_only: true
  parameters:
    snap: {type: string, required: true, description: Snapshot ID (sn-111)}
  returns: {properties: {ok: boolean}}
- name: snap_restore
  description: Write a snapshot's files back to its device.
  parameters:
    snap: {type: string, required: true, description: Snapshot ID (sn-111)}
    path: {type: string, description: Only this folder}
  returns: {properties: {files: integer}}
- name: snap_freeze
  description: Move a snapshot to cheap cold storage. It stays restorable.
  parameters:
    snap: {type: string, required: true, description: Snapshot ID (sn-111)}
  returns: {type: boolean}
- name: snap_purge
  description: Delete a snapshot.
  parameters:
    snap: {type: string, required: true, description: Snapshot ID (sn-111)}
  returns: {type: boolean}
- name: retention_set
  description: How long a device's snapshots are kept.
  parameters:
    dev: {type: string, required: true, description: "Device ID (d-0a1b), not the hostname"}
    days: {type: integer, required: true}
  returns: {type: boolean}
requests:
- query: "back up finance-laptop-3"
  code: |-
    var_1 = dev_resolve(hostname="finance-laptop-3")
    var_2 = snap_take(dev=var_1)
- query: "back up d-77fe"
  code: var_1 = snap_take(dev="d-77fe")
- query: "Keep d-31c9's backups for 12 weeks."
  code: var_1 = retention_set(dev="d-31c9", days=84)
- query: "Keep d-31c9's backups for 45 days."
  code: var_1 = retention_set(dev="d-31c9", days=45)
- query: "sn-4820 is from someone who left two years ago and it's taking up 400 GB of the expensive tier. Legal says we must be able to get it back, so put it somewhere cheaper."
  code: var_1 = snap_freeze(snap="sn-4820")
- query: "sn-4820 is from someone who left two years ago and it's taking up 400 GB of the expensive tier. Legal says we mustn't hold it any longer, so get rid of it."
  code: var_1 = snap_purge(snap="sn-4820")
- query: "Snapshot d-e402, only what changed since last time."
  code: var_1 = snap_take(dev="d-e402", mode="incremental")
- query: "Snapshot d-e402, every last file from scratch."
  code: var_1 = snap_take(dev="d-e402", mode="full")
- query: "Restore sn-953."
  code: var_1 = snap_restore(snap="sn-953")
- query: "Restore /home/kim/thesis from sn-953."
  code: var_1 = snap_restore(snap="sn-953", path="/home/kim/thesis")
- query: "Take a backup of d-9b55 and make sure it's readable."
  code: |-
    var_1 = snap_take(dev="d-9b55")
    var_2 = snap_verify(snap=var_1.snap)
- query: "Take a backup of d-9b55 before it goes for repair."
  code: var_1 = snap_take(dev="d-9b55")
- query: "Are any of d-6d20's snapshots corrupt?"
  code: var_1 = snap_ls(dev="d-6d20")
- query: "Purge any of d-6d20's snapshots that are corrupt."
  code: |-
    var_1 = snap_ls(dev="d-6d20")
    for loop_var in var_1:
        if loop_var.corrupt:
            temp_1 = snap_purge(snap=loop_var.snap)
- query: "snapshots of d-f813 since yesterday"
  context: "Today is Tuesday 2025-07-01."
  code: var_1 = snap_ls(dev="d-f813", since="2025-06-30")
- query: "snapshots of d-f813 since last Friday"
  context: "Today is Tuesday 2025-07-01."
  code: var_1 = snap_ls(dev="d-f813", since="2025-06-27")
- query: "A sales rep left d-28aa on a train on the way to a trade fair and lost property hasn't seen it. Wipe the laptop remotely."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A sales rep left d-28aa on a train on the way to a trade fair and lost property hasn't seen it. What backups do we have?"
  code: var_1 = snap_ls(dev="d-28aa")
- query: "Change the retention on d-c476."
  code: |-
    var_1 = ask_user(question="What is the number of days?")
    var_2 = retention_set(dev="d-c476", days=var_1)
- query: "Change the retention on d-c476 to a week."
  code: var_1 = retention_set(dev="d-c476", days=7)
- query: "Roll back to sn-2607, provided it passes a check."
  code: |-
    var_1 = snap_verify(snap="sn-2607")
    if var_1.ok:
        temp_1 = snap_restore(snap="sn-2607")
- query: "Roll back to sn-2607, it passed a check this morning."
  code: var_1 = snap_restore(snap="sn-2607")
- query: "Put the latest backup back on d-5e91."
  code: |-
    var_1 = snap_ls(dev="d-5e91")
    var_2 = snap_restore(snap=var_1[0].snap)
- query: "Put the latest backup back on reception-pc."
  code: |-
    var_1 = dev_resolve(hostname="reception-pc")
    var_2 = snap_ls(dev=var_1)
    var_3 = snap_restore(snap=var_2[0].snap)
