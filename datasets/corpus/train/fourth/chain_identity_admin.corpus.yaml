tools:
- name: getUserByEmail
  description: "Finds a directory user by email."
  parameters:
    email: {type: string, required: true, description: "Email address."}
  returns: {properties: {userId: string, managerId: string, failedLogins: integer}}
- name: getGroupByName
  description: "Finds a group by name."
  parameters:
    name: {type: string, required: true, description: "Group name."}
  returns: {properties: {groupId: string, ownerId: string}}
- name: listUsers
  description: "Lists directory users."
  parameters:
    department: {type: string, description: "Department."}
    employment: {enum: ["employee", "contractor"], description: "Worker type."}
    mfaEnabled: {type: boolean, description: "Whether two-factor login is on."}
    inactiveDays: {type: integer, description: "Least days since last login."}
  returns: {type: array, items: {properties: {userId: string, email: string}}}
- name: createUser
  description: "Creates a user."
  parameters:
    email: {type: string, required: true, description: "Email address."}
    fullName: {type: string, required: true, description: "Full name."}
    managerId: {type: string, description: "Manager's user ID."}
  returns: {properties: {userId: string}}
- name: addToGroup
  description: "Adds a user to a group."
  parameters:
    groupId: {type: string, required: true, description: "Group ID."}
    userId: {type: string, required: true, description: "User ID."}
  returns: {properties: {memberCount: integer}}
- name: resetPassword
  description: "Emails a password reset link."
  parameters:
    userId: {type: string, required: true, description: "User ID."}
  returns: {properties: {expiresAt: string}}
- name: deactivateUser
  description: "Disables an account."
  parameters:
    userId: {type: string, required: true, description: "User ID."}
  returns: {properties: {status: string}}
requests:
- query: "Reset the password of user 00u8fk2Lq."
  code: |-
    var_1 = resetPassword(userId="00u8fk2Lq")
- query: "Create an account for Beatriz Lima with the email b.lima@example.com."
  code: |-
    var_1 = createUser(email="b.lima@example.com", fullName="Beatriz Lima")
- query: "00u31xZ into 00gA77p"
  code: |-
    var_1 = addToGroup(groupId="00gA77p", userId="00u31xZ")
- query: "Add r.osei@example.com to the VPN Users group."
  code: |-
    var_1 = getUserByEmail(email="r.osei@example.com")
    var_2 = getGroupByName(name="VPN Users")
    var_3 = addToGroup(groupId=var_2.groupId, userId=var_1.userId)
- query: "We have a new hire starting on the 3rd at desk 214, and Facilities already has his chair sorted out. Create Colin Shaw, c.shaw@example.com, with the same manager as m.ito@example.com, and put him in group 00gE12s."
  code: |-
    var_1 = getUserByEmail(email="m.ito@example.com")
    var_2 = createUser(email="c.shaw@example.com", fullName="Colin Shaw", managerId=var_1.managerId)
    var_3 = addToGroup(groupId="00gE12s", userId=var_2.userId)
- query: "offboard temp_044@example.org, disable the account"
  code: |-
    var_1 = getUserByEmail(email="temp_044@example.org")
    var_2 = deactivateUser(userId=var_1.userId)
- query: "Add the owner of Data Stewards to group 00gR55k."
  code: |-
    var_1 = getGroupByName(name="Data Stewards")
    var_2 = addToGroup(groupId="00gR55k", userId=var_1.ownerId)
- query: "Disable all contractors who haven't signed in for 90 days."
  code: |-
    var_1 = listUsers(employment="contractor", inactiveDays=90)
    for loop_var in var_1:
        temp_1 = deactivateUser(userId=loop_var.userId)
- query: "Within Accounting, everyone without two-factor should be added to 00gM09f."
  code: |-
    var_1 = listUsers(department="Accounting", mfaEnabled=False)
    for loop_var in var_1:
        temp_1 = addToGroup(groupId="00gM09f", userId=loop_var.userId)
- query: "If p.vance@example.com has more than 5 failed logins, send a password reset."
  code: |-
    var_1 = getUserByEmail(email="p.vance@example.com")
    if var_1.failedLogins > 5:
        temp_1 = resetPassword(userId=var_1.userId)
- query: "Deactivate 00u90Tt and list the people in Legal."
  code: |-
    var_1 = deactivateUser(userId="00u90Tt")
    var_2 = listUsers(department="Legal")
- query: "Install the printer driver on my laptop."
  code: "#Unanswerable_Invalid_Query_Error"
