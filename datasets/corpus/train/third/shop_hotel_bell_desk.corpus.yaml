tools:
- name: GuestFolio
  description: An in-house guest, by last name.
  read_only: true
  parameters:
    LastName: {type: string, required: true}
  returns: {properties: {Room: integer, Tier: string}}
- name: CheckBags
  description: Take luggage into the bell closet.
  parameters:
    Room: {type: integer, required: true}
    Pieces: {type: integer, required: true}
    Fragile: {type: boolean}
    Chilled: {type: boolean}
    Until: {type: string, format: time, description: "HH:MM"}
  returns: {type: string, description: Claim tag}
- name: TagsForRoom
  description: Claim tags of what is being kept for a room.
  read_only: true
  parameters:
    Room: {type: integer, required: true}
  returns: {type: array, items: {type: string}}
- name: BagsUp
  description: Have stored luggage carried to the guest's room.
  parameters:
    Tag: {type: string, required: true}
- name: BagsOut
  description: Give stored luggage back over the desk.
  parameters:
    Tag: {type: string, required: true}
- name: BagsDown
  description: Send a porter to fetch luggage from a room.
  parameters:
    Room: {type: integer, required: true}
    Trolley: {type: boolean}
- name: HailCar
  parameters:
    To: {type: string, required: true}
    Vehicle: {enum: [taxi, limousine, minivan, wheelchair_van]}
    Passengers: {type: integer}
    At: {type: string, format: time, description: "HH:MM; now if left out"}
    ChargeRoom: {type: integer}
    ChildSeat: {type: boolean}
- name: WakeUp
  description: Set a morning call.
  parameters:
    Room: {type: integer, required: true}
    At: {type: string, format: time, required: true, description: "HH:MM"}
- name: WakeUpClear
  parameters:
    Room: {type: integer, required: true}
- name: Lend
  parameters:
    Room: {type: integer, required: true}
    Item: {enum: [umbrella, adapter, stroller, bicycle], required: true}
- name: SlipUnderDoor
  description: Deliver a written message.
  parameters:
    Room: {type: integer, required: true}
    Message: {type: string, required: true}
- name: GroupRooms
  description: The rooms of a tour group or crew.
  read_only: true
  parameters:
    Group: {type: string, required: true}
  returns: {properties: {Rooms: "list[integer]", LeaderRoom: integer}}
requests:
- query: "1408, quarter to six in the morning"
  code: var_1 = WakeUp(Room=1408, At="05:45")
- query: "The lady in 722 has a 7 o'clock table at Osteria Bellini and wants to leave at 6.30 this evening. There are four of them, her mother stays in her wheelchair for the ride, and the toddler needs a proper seat. Put it on her bill."
  code: var_1 = HailCar(To="Osteria Bellini", Vehicle="wheelchair_van", Passengers=4, At="18:30", ChargeRoom=722, ChildSeat=True)
- query: "Haugland's room is ready, everything we're holding can go up"
  code: |-
    var_1 = GuestFolio(LastName="Haugland")
    var_2 = TagsForRoom(Room=var_1.Room)
    for loop_var in var_2:
        temp_1 = BagsUp(Tag=loop_var)
- query: "B-301 is standing here wanting his, B-305 wants hers upstairs"
  code: |-
    var_1 = BagsOut(Tag="B-301")
    var_2 = BagsUp(Tag="B-305")
- query: "get 915 two tickets for the opera tonight"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Mr Al-Rashid's plug doesn't fit our sockets"
  code: |-
    var_1 = GuestFolio(LastName="Al-Rashid")
    var_2 = Lend(Room=var_1.Room, Item="adapter")
- query: "whole Nordic Air crew need ringing at half four am"
  code: |-
    var_1 = GroupRooms(Group="Nordic Air")
    for loop_var in var_1.Rooms:
        temp_1 = WakeUp(Room=loop_var, At="04:30")
- query: "cab for two please"
  code: |-
    var_1 = ask_user(question="What is the destination?")
    var_2 = HailCar(To=var_1, Vehicle="taxi", Passengers=2)
- query: "504 is leaving one box with us till 5pm, it's cheese so in the fridge, nothing breakable"
  code: var_1 = CheckBags(Room=504, Pieces=1, Fragile=False, Chilled=True, Until="17:00")
- messages:
  - {role: user, content: "stroller for 310 and a 7am call for 3110"}
  - role: assistant
    content: |-
      var_1 = Lend(Room=310, Item="stroller")
      var_2 = WakeUp(Room=3110, At="07:00")
  query: |-
    Result of Lend: null
    Error in WakeUp: switchboard busy, try once more
  code: var_1 = WakeUp(Room=3110, At="07:00")
- query: "Note for whoever leads Sakura Tours: \"Coach moved to the side entrance\""
  code: |-
    var_1 = GroupRooms(Group="Sakura Tours")
    var_2 = SlipUnderDoor(Room=var_1.LeaderRoom, Message="Coach moved to the side entrance")
- query: "1102's packed and ready, loads of it, take the cart"
  code: var_1 = BagsDown(Room=1102, Trolley=True)
- query: "airline lost 618's suitcase, find out where it is"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Ms Fontaine needs to get to Terminal 2. Limo if her tier is gold, ordinary cab otherwise."
  code: |-
    var_1 = GuestFolio(LastName="Fontaine")
    if var_1.Tier == "gold":
        temp_1 = HailCar(To="Terminal 2", Vehicle="limousine")
    else:
        temp_2 = HailCar(To="Terminal 2", Vehicle="taxi")
- query: "209 fancies a lie-in after all, don't ring"
  code: var_1 = WakeUpClear(Room=209)
- messages:
  - {role: user, content: "anything stored for 830"}
  - {role: assistant, content: var_1 = TagsForRoom(Room=830)}
  context: 'Result of TagsForRoom: ["B-417"]'
  query: "handing it to him now"
  code: var_1 = BagsOut(Tag="B-417")
- query: "are we holding anything for Okonkwo"
  code: |-
    var_1 = GuestFolio(LastName="Okonkwo")
    var_2 = TagsForRoom(Room=var_1.Room)
- query: "it's chucking it down and 411 is heading out, and 415 wants to cycle round the lake regardless"
  code: |-
    var_1 = Lend(Room=411, Item="umbrella")
    var_2 = Lend(Room=415, Item="bicycle")
- query: "Petrov would like a morning call"
  code: |-
    var_1 = GuestFolio(LastName="Petrov")
    var_2 = ask_user(question="What is the time of the call?")
    var_3 = WakeUp(Room=var_1.Room, At=var_2)
- query: "Tag these 5 cases for 1601 and get them taken straight up"
  code: |-
    var_1 = CheckBags(Room=1601, Pieces=5)
    var_2 = BagsUp(Tag=var_1)
- query: "cancel the limo I ordered for 722"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "\"Your parcel is at the desk\" to 305"}
  - {role: assistant, content: 'var_1 = SlipUnderDoor(Room=305, Message="Your parcel is at the desk")'}
  query: "Delacroix has one too"
  code: |-
    var_1 = GuestFolio(LastName="Delacroix")
    var_2 = SlipUnderDoor(Room=var_1.Room, Message="Your parcel is at the desk")
- query: "which rooms are the Leeds Youth Choir in"
  code: var_1 = GroupRooms(Group="Leeds Youth Choir")
- query: "wake 640 at 6 and 642 at ten past seven"
  context: "Today is Sunday 2026-11-08. The time zone is Europe/Lisbon."
  code: |-
    var_1 = WakeUp(Room=640, At="06:00")
    var_2 = WakeUp(Room=642, At="07:10")
