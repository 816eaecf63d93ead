tools:
- name: directory.users.getByEmail
  description: Fetch an account by its sign-in address.
  read_only: true
  parameters:
    email: {type: string, required: true}
  returns: {properties: {id: string, managerId: string, mfaEnrolled: boolean, groupIds: "list[string]"}}
- name: directory.users.create
  description: Provision an account.
  parameters:
    email: {type: string, required: true}
    name.given: {type: string, required: true}
    name.family: {type: string, required: true}
    employment.type: {enum: [staff, contractor, intern]}
    employment.country: {type: string, description: ISO 3166 two-letter code}
    expiresOn: {type: string, format: date}
  returns: {properties: {id: string}}
- name: directory.users.setStatus
  description: Suspend an account or bring it back. Data is kept either way.
  parameters:
    userId: {type: string, required: true}
    status: {enum: [active, suspended], required: true}
- name: directory.sessions.revoke
  description: Sign a user out on every device.
  parameters:
    userId: {type: string, required: true}
- name: directory.credentials.reset
  description: Mail the user a link to set a credential up anew.
  parameters:
    userId: {type: string, required: true}
    credential: {enum: [password, authenticator, passkey], required: true}
    linkValidHours: {type: integer, default: 24}
- name: directory.groups.search
  read_only: true
  parameters:
    q: {type: string, required: true, description: Group name}
  returns: {type: array, items: {properties: {id: string, memberIds: "list[string]"}}}
- name: directory.groups.addMembers
  parameters:
    groupId: {type: string, required: true, description: "e.g. g-204"}
    userIds: {type: "list[string]", required: true}
- name: directory.groups.removeMember
  parameters:
    groupId: {type: string, required: true}
    userId: {type: string, required: true}
requests:
- query: "farid@example.com forgot his password again"
  code: |-
    var_1 = directory.users.getByEmail(email="farid@example.com")
    var_2 = directory.credentials.reset(userId=var_1.id, credential="password")
- query: "We have a summer intern starting in the Lisbon office, Portugal, on the 2nd floor with the design team. Her name is Beatriz Salgado and she'll sign in as bsalgado@example.com. The account should stop working on 29 August."
  context: "Today is Tuesday 2025-05-27."
  code: var_1 = directory.users.create(email="bsalgado@example.com", name.given="Beatriz", name.family="Salgado", employment.type="intern", employment.country="PT", expiresOn="2025-08-29")
- query: "u-310 left a laptop on the train, log them out everywhere"
  code: var_1 = directory.sessions.revoke(userId="u-310")
- query: "put u-4, u-9 and u-15 in g-88"
  code: var_1 = directory.groups.addMembers(groupId="g-88", userIds=["u-4", "u-9", "u-15"])
- query: "Where did u-72 last sign in from?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Strip gwen@example.org of all her group memberships"
  code: |-
    var_1 = directory.users.getByEmail(email="gwen@example.org")
    for loop_var in var_1.groupIds:
        temp_1 = directory.groups.removeMember(groupId=loop_var, userId=var_1.id)
- query: "add jun.park@example.net to Release Managers"
  code: |-
    var_1 = directory.users.getByEmail(email="jun.park@example.net")
    var_2 = directory.groups.search(q="Release Managers")
    var_3 = directory.groups.addMembers(groupId=var_2[0].id, userIds=[var_1.id])
- query: "u-51 is back from sabbatical and u-66 starts one today, so unfreeze the first and freeze the second"
  code: |-
    var_1 = directory.users.setStatus(userId="u-51", status="active")
    var_2 = directory.users.setStatus(userId="u-66", status="suspended")
- query: "Make an account for Idris Bello"
  code: |-
    var_1 = ask_user(question="What is the email?")
    var_2 = directory.users.create(email=var_1, name.given="Idris", name.family="Bello")
- query: "new phone for u-208, her code app is gone. link should last 3 days"
  code: var_1 = directory.credentials.reset(userId="u-208", credential="authenticator", linkValidHours=72)
- query: "If oleg@example.com has no MFA set up, send him an authenticator link."
  code: |-
    var_1 = directory.users.getByEmail(email="oleg@example.com")
    if not var_1.mfaEnrolled:
        temp_1 = directory.credentials.reset(userId=var_1.id, credential="authenticator")
- query: "create a group called Data Stewards"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who is in VPN Users"
  code: var_1 = directory.groups.search(q="VPN Users")
- query: "As part of the reorganisation announced on the 6th, the people in Mobile QA are all going to work with the wider quality team. They keep their present group, but every one of them should be added to g-512 as well."
  code: |-
    var_1 = directory.groups.search(q="Mobile QA")
    var_2 = directory.groups.addMembers(groupId="g-512", userIds=var_1[0].memberIds)
- query: "Move u-17 out of g-3 and into g-4"
  code: |-
    var_1 = directory.groups.removeMember(groupId="g-3", userId="u-17")
    var_2 = directory.groups.addMembers(groupId="g-4", userIds=["u-17"])
- messages:
  - {role: user, content: "Set up Noor Haddad, noor@example.org, contractor, and add her to g-70"}
  - role: assistant
    content: |-
      var_1 = directory.users.create(email="noor@example.org", name.given="Noor", name.family="Haddad", employment.type="contractor")
      var_2 = directory.groups.addMembers(groupId="g-70", userIds=[var_1.id])
  query: |-
    Result of directory.users.create: {"id": "u-1093"}
    Error in directory.groups.addMembers: g-70 was merged into g-71; use that group
  code: var_1 = directory.groups.addMembers(groupId="g-71", userIds=["u-1093"])
- query: "The agency's contract ended at midnight and procurement has confirmed it won't be renewed, at least not before Q3. Please suspend everybody in the group Brightside Temps. Don't erase anything, since some may come back."
  code: |-
    var_1 = directory.groups.search(q="Brightside Temps")
    for loop_var in var_1[0].memberIds:
        temp_1 = directory.users.setStatus(userId=loop_var, status="suspended")
- query: "does lucia@example.com have two-factor on?"
  code: var_1 = directory.users.getByEmail(email="lucia@example.com")
- query: "tariq@example.net's manager needs to be in g-19"
  code: |-
    var_1 = directory.users.getByEmail(email="tariq@example.net")
    var_2 = directory.groups.addMembers(groupId="g-19", userIds=[var_1.managerId])
- query: "u-33 got married, change her surname to Lindqvist"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "take u-80 and u-81 out of g-6"
  code: |-
    var_1 = directory.groups.removeMember(groupId="g-6", userId="u-80")
    var_2 = directory.groups.removeMember(groupId="g-6", userId="u-81")
- query: "sign me out of everything"
  context: "Today is Thursday 2027-06-10. The user's address is pilar@example.com."
  code: |-
    var_1 = directory.users.getByEmail(email="pilar@example.com")
    var_2 = directory.sessions.revoke(userId=var_1.id)
- query: "New permanent employee in Japan - family name Mori, given name Haruto, hmori@example.com"
  code: var_1 = directory.users.create(email="hmori@example.com", name.given="Haruto", name.family="Mori", employment.type="staff", employment.country="JP")
- messages:
  - {role: user, content: "passkey reset for u-140"}
  - {role: assistant, content: 'var_1 = directory.credentials.reset(userId="u-140", credential="passkey")'}
  query: "he missed it, send again and let it last two days"
  code: var_1 = directory.credentials.reset(userId="u-140", credential="passkey", linkValidHours=48)
