tools:
- name: FindUser
  description: "Finds a coworker by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Display name."}
  returns: {properties: {userId: string, timezone: string, online: boolean}}
- name: FindChannel
  description: "Finds a channel by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Channel name."}
  returns: {properties: {channelId: string, ownerId: string}}
- name: SearchUsers
  description: "Lists coworkers."
  read_only: true
  parameters:
    department: {type: string, description: "Department."}
    office: {type: string, description: "Office city."}
    role: {enum: ["member", "guest", "admin"], description: "Workspace role."}
  returns: {type: array, items: {properties: {userId: string, name: string}}}
- name: CreateChannel
  description: "Creates a channel."
  parameters:
    name: {type: string, required: true, description: "Channel name."}
    private: {type: boolean, description: "Invitation only."}
  returns: {properties: {channelId: string}}
- name: InviteUser
  description: "Adds someone to a channel."
  parameters:
    channelId: {type: string, required: true, description: "Channel ID."}
    userId: {type: string, required: true, description: "User ID."}
  returns: {properties: {memberCount: integer}}
- name: PostMessage
  description: "Posts to a channel or a person."
  parameters:
    targetId: {type: string, required: true, description: "Channel or user ID."}
    text: {type: string, required: true, description: "Message text."}
  returns: {properties: {messageId: string}}
- name: PinMessage
  description: "Pins a message."
  parameters:
    messageId: {type: string, required: true, description: "Message ID."}
  returns: {properties: {pinned: boolean}}
requests:
- query: "Post \"Deploy finished\" in channel C04HT9."
  code: |-
    var_1 = PostMessage(targetId="C04HT9", text="Deploy finished")
- query: "Add U7731Q to C0BB12."
  code: |-
    var_1 = InviteUser(channelId="C0BB12", userId="U7731Q")
- query: "Create a channel called book-club."
  code: |-
    var_1 = CreateChannel(name="book-club")
- query: "Invite Sam Petrov to design-crit."
  code: |-
    var_1 = FindUser(name="Sam Petrov")
    var_2 = FindChannel(name="design-crit")
    var_3 = InviteUser(channelId=var_2.channelId, userId=var_1.userId)
- query: "Post \"Office closed Monday\" in announcements and pin it."
  code: |-
    var_1 = FindChannel(name="announcements")
    var_2 = PostMessage(targetId=var_1.channelId, text="Office closed Monday")
    var_3 = PinMessage(messageId=var_2.messageId)
- query: "DM the owner of data-eng: Can I get access?"
  code: |-
    var_1 = FindChannel(name="data-eng")
    var_2 = PostMessage(targetId=var_1.ownerId, text="Can I get access?")
- query: "Paula turns 40 on the 12th and she can't find out about this. Set up a private channel named cake-plans and bring in Tom Ibarra."
  code: |-
    var_1 = CreateChannel(name="cake-plans", private=True)
    var_2 = FindUser(name="Tom Ibarra")
    var_3 = InviteUser(channelId=var_1.channelId, userId=var_2.userId)
- query: "Add everyone in Finance at the Chicago office to C09FN3."
  code: |-
    var_1 = SearchUsers(department="Finance", office="Chicago")
    for loop_var in var_1:
        temp_1 = InviteUser(channelId="C09FN3", userId=loop_var.userId)
- query: "Austin administrators should each get the message \"Badge audit is Friday\"."
  code: |-
    var_1 = SearchUsers(office="Austin", role="admin")
    for loop_var in var_1:
        temp_1 = PostMessage(targetId=loop_var.userId, text="Badge audit is Friday")
- query: "If Nora Blake is online, send her \"Got a minute?\""
  code: |-
    var_1 = FindUser(name="Nora Blake")
    if var_1.online:
        temp_1 = PostMessage(targetId=var_1.userId, text="Got a minute?")
- query: "Pin message M-66120 and find out Luis Ortega's time zone."
  code: |-
    var_1 = PinMessage(messageId="M-66120")
    var_2 = FindUser(name="Luis Ortega")
- query: "Can you make a new private channel for me?"
  code: |-
    var_1 = ask_user(question="What is the channel name?")
    var_2 = CreateChannel(name=var_1, private=True)
