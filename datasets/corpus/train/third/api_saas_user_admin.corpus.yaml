tools:
- name: users.lookup
  description: Find a member by full name or e-mail address.
  read_only: true
  parameters:
    q: {type: string, required: true}
  returns: {properties: {uid: string, manager_uid: string, mfa_enabled: boolean, quota_gb: integer}}
- name: users.list
  read_only: true
  parameters:
    role: {enum: [owner, admin, member, guest]}
    idle_days: {type: integer, description: Not seen for at least this long}
    suspended: {type: boolean}
  returns: {type: array, items: {properties: {uid: string, mfa_enabled: boolean}}}
- name: users.invite
  parameters:
    email: {type: string, required: true}
    role: {enum: [owner, admin, member, guest], default: member}
    locale: {type: string, description: Two-letter language code}
    send_welcome: {type: boolean}
    expires: {type: string, format: date}
  returns: {properties: {uid: string}}
- name: users.suspend
  description: Block sign-in. The data stays.
  parameters:
    uid: {type: string, required: true}
- name: users.sessions.revoke
  description: Sign someone out on all devices. They can sign in again.
  parameters:
    uid: {type: string, required: true}
- name: users.quota.set
  parameters:
    uid: {type: string, required: true}
    gb: {type: integer, required: true}
- name: teams.byName
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {team_id: string, member_uids: "list[string]"}}
- name: teams.addMembers
  parameters:
    team_id: {type: string, required: true}
    uids: {type: "list[string]", required: true}
- name: content.reassign
  description: Make another member the owner of all of someone's documents.
  parameters:
    from: {type: string, required: true, description: uid}
    to: {type: string, required: true, description: uid}
requests:
- query: "u_771 left his laptop on a train. log him out everywhere"
  code: var_1 = users.sessions.revoke(uid="u_771")
- query: "Today is Svetlana Orlova's last day after 6 years with us. Please sign her out of everything, block her from getting back in, and pass her documents to her manager."
  code: |-
    var_1 = users.lookup(q="Svetlana Orlova")
    var_2 = users.sessions.revoke(uid=var_1.uid)
    var_3 = users.suspend(uid=var_1.uid)
    var_4 = content.reassign(from=var_1.uid, to=var_1.manager_uid)
- query: "Bring in m.dubois-ext@example.com as a guest, interface in French, no welcome mail, access ending 31 March 2027. She's doing 2 days a week."
  code: var_1 = users.invite(email="m.dubois-ext@example.com", role="guest", locale="fr", send_welcome=False, expires="2027-03-31")
- query: "20 more gigs for Kwame Boateng"
  code: |-
    var_1 = users.lookup(q="Kwame Boateng")
    var_2 = users.quota.set(uid=var_1.uid, gb=var_1.quota_gb + 20)
- query: "tell me u_40's password"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "block any admin who hasn't got two-factor on"
  code: |-
    var_1 = users.list(role="admin")
    for loop_var in var_1:
        if not loop_var.mfa_enabled:
            temp_1 = users.suspend(uid=loop_var.uid)
- query: "u_3, u_8 and u_21 into t_55"
  code: var_1 = teams.addMembers(team_id="t_55", uids=["u_3", "u_8", "u_21"])
- messages:
  - {role: user, content: "invite teo@example.org and put him in t_9"}
  - role: assistant
    content: |-
      var_1 = users.invite(email="teo@example.org")
      var_2 = teams.addMembers(team_id="t_9", uids=[var_1.uid])
  query: "Error in users.invite: already a member as u_602"
  code: var_1 = teams.addMembers(team_id="t_9", uids=["u_602"])
- query: "Invite our new designer and add her to the Brand team"
  code: |-
    var_1 = ask_user(question="What is the email address?")
    var_2 = users.invite(email=var_1)
    var_3 = teams.byName(name="Brand")
    var_4 = teams.addMembers(team_id=var_3.team_id, uids=[var_2.uid])
- query: "which guests haven't shown up for eight weeks? leave out the blocked ones"
  code: var_1 = users.list(role="guest", idle_days=56, suspended=False)
- query: "Kwame Boateng's storage should be 20 GB"
  code: |-
    var_1 = users.lookup(q="Kwame Boateng")
    var_2 = users.quota.set(uid=var_1.uid, gb=20)
- query: "take u_8 out of the Legal team"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "invite ana@example.net and raj@example.net, as admin and guest respectively"
  code: |-
    var_1 = users.invite(email="ana@example.net", role="admin")
    var_2 = users.invite(email="raj@example.net", role="guest")
- query: "everybody in Video gets 500 GB"
  code: |-
    var_1 = teams.byName(name="Video")
    for loop_var in var_1.member_uids:
        temp_1 = users.quota.set(uid=loop_var, gb=500)
- query: "After the reorganisation we announced on the 12th, both Émile Roche and Sun Li will be working on checkout, so they need to be in the Payments team from now on. Could you see to it?"
  code: |-
    var_1 = users.lookup(q="Émile Roche")
    var_2 = users.lookup(q="Sun Li")
    var_3 = teams.byName(name="Payments")
    var_4 = teams.addMembers(team_id=var_3.team_id, uids=[var_1.uid, var_2.uid])
- messages:
  - {role: user, content: "look up Dara Quinn"}
  - {role: assistant, content: var_1 = users.lookup(q="Dara Quinn")}
  context: 'Result of users.lookup: {"uid": "u_90", "manager_uid": "u_12", "mfa_enabled": true, "quota_gb": 15}'
  query: "double that allowance"
  code: var_1 = users.quota.set(uid="u_90", gb=30)
- query: "I inherit everything u_318 wrote"
  context: "Today is Thursday 2023-11-09. The user's uid is u_5."
  code: var_1 = content.reassign(from="u_318", to="u_5")
- query: "change the storage limit on u_64"
  code: |-
    var_1 = ask_user(question="What is the quota in GB?")
    var_2 = users.quota.set(uid="u_64", gb=var_1)
- query: "fold the people of Growth into Marketing too"
  code: |-
    var_1 = teams.byName(name="Growth")
    var_2 = teams.byName(name="Marketing")
    var_3 = teams.addMembers(team_id=var_2.team_id, uids=var_1.member_uids)
- query: "how much are we paying per seat"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "u_14 only needs signing out; u_15 must not be able to sign in at all"
  code: |-
    var_1 = users.sessions.revoke(uid="u_14")
    var_2 = users.suspend(uid="u_15")
- query: "Add Ibrahim Sow to t_2 provided he has MFA set up"
  code: |-
    var_1 = users.lookup(q="Ibrahim Sow")
    if var_1.mfa_enabled:
        temp_1 = teams.addMembers(team_id="t_2", uids=[var_1.uid])
- messages:
  - {role: user, content: "list the owners"}
  - {role: assistant, content: var_1 = users.list(role="owner")}
  query: "unrelated, who's in Support?"
  code: var_1 = teams.byName(name="Support")
- query: "everyone with an account, any role"
  code: var_1 = users.list()
