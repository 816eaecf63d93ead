tools:
- name: resetPassword
  description: "Send a user a password reset link."
  parameters:
    username: {type: string, required: true, description: "The account name, e.g. jdoe."}
  returns:
    type: object
    properties:
      sent: {type: boolean}
- name: unlockAccount
  description: "Unlock a locked user account."
  parameters:
    username: {type: string, required: true, description: "The account name."}
  returns:
    type: object
    properties:
      unlocked: {type: boolean}
- name: createUser
  description: "Create a user account."
  parameters:
    fullName: {type: string, required: true, description: "The person's name."}
    department: {type: string, description: "The department, e.g. Sales."}
  returns:
    type: object
    properties:
      username: {type: string}
- name: addToGroup
  description: "Add a user to an access group."
  parameters:
    username: {type: string, required: true, description: "The account name."}
    group: {type: string, required: true, description: "The group, e.g. admins."}
  returns:
    type: object
    properties:
      added: {type: boolean}
- name: locateRailcar
  description: "Find a freight railcar."
  read_only: true
  parameters:
    carId: {type: string, required: true, description: "The reporting mark and number."}
  returns:
    type: object
    properties:
      yard: {type: string}
      loaded: {type: boolean}
- name: getYardCapacity
  description: "Get the free track space of a rail yard."
  read_only: true
  parameters:
    yard: {type: string, required: true, description: "The yard name."}
  returns:
    type: object
    properties:
      freeSlots: {type: integer}
- name: listRailDelays
  description: "List current freight rail delays."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      delays: {type: "list[string]"}
requests:
- query: "User k.obrien_2 forgot her password."
  code: |-
    var_1 = resetPassword(username="k.obrien_2")
- query: "Where is railcar TTGX 974410?"
  code: |-
    var_1 = locateRailcar(carId="TTGX 974410")
- query: "Unlock the account svc-etl-07x."
  code: |-
    var_1 = unlockAccount(username="svc-etl-07x")
- query: "Is there any room left at Corwith yard?"
  code: |-
    var_1 = getYardCapacity(yard="Corwith")
- query: "Set up an account for our new hire, Mateo Ibarra."
  code: |-
    var_1 = createUser(fullName="Mateo Ibarra")
- query: "Are any freight trains running late?"
  code: |-
    var_1 = listRailDelays()
- query: "Add plindgren to the group GRP_Dispatch_RW."
  code: |-
    var_1 = addToGroup(username="plindgren", group="GRP_Dispatch_RW")
- query: "First, create an account for Alice Tran in Operations. Then add her new account to yard-leads. Finally, list the rail delays."
  code: |-
    var_1 = createUser(fullName="Alice Tran", department="Operations")
    var_2 = addToGroup(username=var_1.username, group="yard-leads")
    var_3 = listRailDelays()
- query: "Unlock bwest. After that, send him a password reset link. Additionally, locate car UTLX66021. Lastly, check the capacity at Roseville."
  code: |-
    var_1 = unlockAccount(username="bwest")
    var_2 = resetPassword(username="bwest")
    var_3 = locateRailcar(carId="UTLX66021")
    var_4 = getYardCapacity(yard="Roseville")
- query: "Show the current delays. Next, get the free space at Selkirk. Get it for Conway as well."
  code: |-
    var_1 = listRailDelays()
    var_2 = getYardCapacity(yard="Selkirk")
    var_3 = getYardCapacity(yard="Conway")
- query: "Find railcar GATX20983. Create a user for Noor Haddad. Put the existing user rsingh in vpn-users. Reset the password of tm4410. Finally, unlock guest03."
  code: |-
    var_1 = locateRailcar(carId="GATX20983")
    var_2 = createUser(fullName="Noor Haddad")
    var_3 = addToGroup(username="rsingh", group="vpn-users")
    var_4 = resetPassword(username="tm4410")
    var_5 = unlockAccount(username="guest03")
- query: "Give cyoung access to the billing group. Once done, track down car BNSF471102. Then make an account for Greg Pohl in Legal."
  code: |-
    var_1 = addToGroup(username="cyoung", group="billing")
    var_2 = locateRailcar(carId="BNSF471102")
    var_3 = createUser(fullName="Greg Pohl", department="Legal")
