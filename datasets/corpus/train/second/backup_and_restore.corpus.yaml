tools:
- name: keepsafe_backup_now
  description: "Backs a machine up straight away and waits for it to finish. Only what has changed is copied unless you ask for a full one, e.g. before a risky upgrade."
  parameters:
    machine: {type: string, required: true}
    full: {type: boolean}
    exclude: {type: "list[string]", description: Folders to leave out}
  returns: {properties: {point: string, gb: number}}
- name: keepsafe_points
  description: "Lists the restore points of a machine, the newest first. Give on_or_before to look back from an earlier day."
  read_only: true
  parameters:
    machine: {type: string, required: true}
    on_or_before: {type: string, format: date}
  returns: {properties: {points: {type: array, items: {properties: {point: string, age_hours: integer, verified: boolean}}}}}
- name: keepsafe_restore_files
  description: "Brings back some files or folders. They return to their original place unless into names another folder, and existing files are left alone unless overwrite is set."
  parameters:
    point: {type: string, required: true, description: "e.g. rp-5521"}
    paths: {type: "list[string]", required: true}
    into: {type: string}
    overwrite: {type: boolean}
- name: keepsafe_restore_machine
  description: "Writes a complete disk image onto a machine, replacing all that is on it."
  parameters:
    point: {type: string, required: true}
    onto: {type: string, required: true}
- name: keepsafe_verify
  description: Reads a restore point back and returns whether it is intact.
  parameters:
    point: {type: string, required: true}
  returns: {type: boolean}
- name: keepsafe_lock
  description: "Protects a restore point from deletion until a date, e.g. for a legal case."
  parameters:
    point: {type: string, required: true}
    until: {type: string, format: date, required: true}
- name: keepsafe_set_plan
  description: Sets when a machine is backed up and how many copies are kept.
  parameters:
    machine: {type: string, required: true}
    at: {type: string, format: time, description: "24-hour HH:MM"}
    days: {type: array, items: {enum: [mon, tue, wed, thu, fri, sat, sun]}}
    keep: {type: object, description: "Counts under daily, weekly and monthly", properties: {daily: integer, weekly: integer, monthly: integer}}
requests:
- query: "about to upgrade erp01, take a complete copy first"
  code: var_1 = keepsafe_backup_now(machine="erp01", full=True)
- query: "I deleted /home/zoltan/budget.ods on fs2 by accident, get it back from the latest backup"
  code: |-
    var_1 = keepsafe_points(machine="fs2")
    var_2 = keepsafe_restore_files(point=var_1.points[0].point, paths=["/home/zoltan/budget.ods"])
- query: "The practice is closed at weekends, so there's no point in backing up reception-pc then. Do it on weekdays at half past seven in the evening, once the 3 receptionists have gone, and hold on to 14 dailies and 12 monthlies."
  code: |-
    var_1 = keepsafe_set_plan(machine="reception-pc", at="19:30", days=["mon", "tue", "wed", "thu", "fri"], keep={"daily": 14, "monthly": 12})
- query: "delete rp-100 to free up some space"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "test all the unverified restore points of git01"
  code: |-
    var_1 = keepsafe_points(machine="git01")
    for loop_var in var_1.points:
        if not loop_var.verified:
            temp_1 = keepsafe_verify(point=loop_var.point)
- query: "back up dc1, dc2 and print01"
  code: |-
    var_1 = keepsafe_backup_now(machine="dc1")
    var_2 = keepsafe_backup_now(machine="dc2")
    var_3 = keepsafe_backup_now(machine="print01")
- query: "pull /etc and /opt/app out of rp-7714, put them in /tmp/compare"
  code: var_1 = keepsafe_restore_files(point="rp-7714", paths=["/etc", "/opt/app"], into="/tmp/compare")
- query: "put kiosk3 back entirely to how it was last Friday"
  context: "Today is Monday 2026-03-09."
  code: |-
    var_1 = keepsafe_points(machine="kiosk3", on_or_before="2026-03-06")
    var_2 = keepsafe_restore_machine(point=var_1.points[0].point, onto="kiosk3")
- query: "rp-61 mustn't be deleted for a while"
  code: |-
    var_1 = ask_user(question="What is the date until which it is locked?")
    var_2 = keepsafe_lock(point="rp-61", until=var_1)
- query: "is rp-902 actually readable?"
  code: var_1 = keepsafe_verify(point="rp-902")
- query: "if mail01's newest backup is more than a day old, take one"
  code: |-
    var_1 = keepsafe_points(machine="mail01")
    if var_1.points[0].age_hours > 24:
        temp_1 = keepsafe_backup_now(machine="mail01")
- query: "which tape is in the drive"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Counsel has written to us regarding case 24-118. We are to capture the present state of hr-share in a full backup, and to ensure that this copy cannot be removed by anyone before 31 December 2028."
  code: |-
    var_1 = keepsafe_backup_now(machine="hr-share", full=True)
    var_2 = keepsafe_lock(point=var_1.point, until="2028-12-31")
- query: "image lab-a and lab-b from rp-3000"
  code: |-
    var_1 = keepsafe_restore_machine(point="rp-3000", onto="lab-a")
    var_2 = keepsafe_restore_machine(point="rp-3000", onto="lab-b")
- messages:
  - {role: user, content: "restore /srv/site/index.php from rp-88"}
  - {role: assistant, content: 'var_1 = keepsafe_restore_files(point="rp-88", paths=["/srv/site/index.php"])'}
  query: "nothing changed, the broken one's still there. replace it"
  code: var_1 = keepsafe_restore_files(point="rp-88", paths=["/srv/site/index.php"], overwrite=True)
- query: "quick backup of edit-bay, skip /cache and /proxies"
  code: var_1 = keepsafe_backup_now(machine="edit-bay", exclude=["/cache", "/proxies"])
- query: "The replacement server, sql-new, has arrived and is completely blank. I'd like rp-4419 written onto it, but that takes about 5 hours and I don't want to waste them, so check the restore point first and only go on if it's intact."
  code: |-
    var_1 = keepsafe_verify(point="rp-4419")
    if var_1:
        temp_1 = keepsafe_restore_machine(point="rp-4419", onto="sql-new")
- query: "what do we have for cad01 from 2023 or earlier"
  code: var_1 = keepsafe_points(machine="cad01", on_or_before="2023-12-31")
- query: "clone pos-1 as it is right now onto pos-2"
  code: |-
    var_1 = keepsafe_backup_now(machine="pos-1")
    var_2 = keepsafe_restore_machine(point=var_1.point, onto="pos-2")
- query: "search inside all backups for files mentioning 'Project Heron'"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "stagger them: vm-a at 1am, vm-b at 3am"
  code: |-
    var_1 = keepsafe_set_plan(machine="vm-a", at="01:00")
    var_2 = keepsafe_set_plan(machine="vm-b", at="03:00")
- query: "check that the oldest restore point of archive01 still reads"
  code: |-
    var_1 = keepsafe_points(machine="archive01")
    var_2 = keepsafe_verify(point=var_1.points[-1].point)
- query: "my laptop only needs doing on Sundays"
  context: "Today is Thursday 2024-06-13. The user's laptop is lt-imani."
  code: var_1 = keepsafe_set_plan(machine="lt-imani", days=["sun"])
- messages:
  - {role: user, content: "back up wiki01 and verify it"}
  - role: assistant
    content: |-
      var_1 = keepsafe_backup_now(machine="wiki01")
      var_2 = keepsafe_verify(point=var_1.point_id)
  query: |-
    Result of keepsafe_backup_now: {"point": "rp-9130", "gb": 3.4}
    Error: var_1 has no field 'point_id'
  code: var_1 = keepsafe_verify(point="rp-9130")
