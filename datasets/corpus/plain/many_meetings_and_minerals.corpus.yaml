tools:
- name: calendar.book_room
  description: "Reserve a meeting room."
  parameters:
    room: {type: string, required: true, description: "The room name."}
    date: {type: string, required: true, description: "The date as YYYY-MM-DD."}
    start: {type: string, required: true, description: "The start time in 24-hour HH:MM."}
    minutes: {type: integer, description: "The duration. Default is 30."}
- name: chat.create_group
  description: "Start a group chat."
  parameters:
    name: {type: string, required: true, description: "The group's name."}
    members: {type: "list[string]", required: true, description: "The usernames to include."}
- name: geology.mineral_property
  description: "Look up one property of a mineral."
  read_only: true
  parameters:
    mineral: {type: string, required: true, description: "The mineral's name."}
    property: {type: string, enum: ["hardness", "density", "luster", "streak"], required: true, description: "The property wanted."}
requests:
- query: "We are interviewing candidates on February 17, 2027. Book the Cedar room at 9 AM, 11 AM and 2 PM. Each slot should be 45 minutes."
  code: |-
    var_1 = calendar.book_room(room="Cedar", date="2027-02-17", start="09:00", minutes=45)
    var_2 = calendar.book_room(room="Cedar", date="2027-02-17", start="11:00", minutes=45)
    var_3 = calendar.book_room(room="Cedar", date="2027-02-17", start="14:00", minutes=45)
- query: "I found a shiny yellow rock and I am trying not to get excited. Look up the hardness, density and streak of both pyrite and gold. Then tell me the easiest way to tell them apart."
  code: |-
    var_1 = geology.mineral_property(mineral="pyrite", property="hardness")
    var_2 = geology.mineral_property(mineral="pyrite", property="density")
    var_3 = geology.mineral_property(mineral="pyrite", property="streak")
    var_4 = geology.mineral_property(mineral="gold", property="hardness")
    var_5 = geology.mineral_property(mineral="gold", property="density")
    var_6 = geology.mineral_property(mineral="gold", property="streak")
- query: "The quarry survey has been approved. Start a chat called Quarry Survey with jlee, mbarros and akim. Reserve Summit for the kickoff on 2027-03-08 at 10:30. I will also need the density of dolomite for my slides."
  code: |-
    var_1 = chat.create_group(name="Quarry Survey", members=["jlee", "mbarros", "akim"])
    var_2 = calendar.book_room(room="Summit", date="2027-03-08", start="10:30")
    var_3 = geology.mineral_property(mineral="dolomite", property="density")
- query: "I am splitting the class into two teams. Create Team Quartz with ana_p and dev22, and Team Calcite with rosa.m and will_t. Then get the hardness of the mineral each team is named after."
  code: |-
    var_1 = chat.create_group(name="Team Quartz", members=["ana_p", "dev22"])
    var_2 = chat.create_group(name="Team Calcite", members=["rosa.m", "will_t"])
    var_3 = geology.mineral_property(mineral="quartz", property="hardness")
    var_4 = geology.mineral_property(mineral="calcite", property="hardness")
- query: "Our workshop needs two breakout spaces on both days. Reserve Maple and Birch on May 4 and May 5, 2027. All bookings start at 1 PM and last two hours."
  code: |-
    var_1 = calendar.book_room(room="Maple", date="2027-05-04", start="13:00", minutes=120)
    var_2 = calendar.book_room(room="Birch", date="2027-05-04", start="13:00", minutes=120)
    var_3 = calendar.book_room(room="Maple", date="2027-05-05", start="13:00", minutes=120)
    var_4 = calendar.book_room(room="Birch", date="2027-05-05", start="13:00", minutes=120)
- query: "I am labeling a display case for the school. It holds galena, talc, fluorite and hematite. What is the luster of each?"
  code: |-
    var_1 = geology.mineral_property(mineral="galena", property="luster")
    var_2 = geology.mineral_property(mineral="talc", property="luster")
    var_3 = geology.mineral_property(mineral="fluorite", property="luster")
    var_4 = geology.mineral_property(mineral="hematite", property="luster")
- query: "The same three people run both events this year: tnguyen, carla_s and pbo. Make a group named Picnic and another named Fundraiser for them. Book Atrium for their first meeting at 4:15 PM on April 12, 2027."
  code: |-
    var_1 = chat.create_group(name="Picnic", members=["tnguyen", "carla_s", "pbo"])
    var_2 = chat.create_group(name="Fundraiser", members=["tnguyen", "carla_s", "pbo"])
    var_3 = calendar.book_room(room="Atrium", date="2027-04-12", start="16:15")
- query: "Reserve Harbor on June 9, 2027 at 8:30 AM for 90 minutes. The clients then move to Skyline at noon for an hour. They sell abrasives, so remind me how hard garnet is."
  code: |-
    var_1 = calendar.book_room(room="Harbor", date="2027-06-09", start="08:30", minutes=90)
    var_2 = calendar.book_room(room="Skyline", date="2027-06-09", start="12:00", minutes=60)
    var_3 = geology.mineral_property(mineral="garnet", property="hardness")
- query: "Three blanks are left on my worksheet. They are the streak of magnetite, the density of barite and the hardness of topaz. Can you fill them in?"
  code: |-
    var_1 = geology.mineral_property(mineral="magnetite", property="streak")
    var_2 = geology.mineral_property(mineral="barite", property="density")
    var_3 = geology.mineral_property(mineral="topaz", property="hardness")
- query: "The email thread about the move has reached 60 messages. It involves gwen, hassan, ivy.r and marco, plus dpark from facilities. Put them all in a chat called Office Move."
  code: |-
    var_1 = chat.create_group(name="Office Move", members=["gwen", "hassan", "ivy.r", "marco", "dpark"])
- query: "I am thinking about an opal ring for everyday wear. The jeweler warned me that it scratches more easily than sapphire. Just how hard is opal?"
  code: |-
    var_1 = geology.mineral_property(mineral="opal", property="hardness")
- query: "The projector in Cedar died during our 10 AM meeting. We tried two cables and three laptops. Please open a repair ticket with IT."
  code: "#Unanswerable_Invalid_Query_Error"
