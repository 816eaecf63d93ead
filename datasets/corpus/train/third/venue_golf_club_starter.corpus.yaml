tools:
- name: MBR_FIND
  description: Member by name or bag tag.
  read_only: true
  parameters:
    key: {type: string, required: true}
  returns: {properties: {no: integer, hcp: number, locker: string}}
- name: TEE_OPEN
  description: "Free starting times on a day, earliest first."
  read_only: true
  parameters:
    day: {type: string, format: date, required: true}
    course: {enum: [links, heath, par3]}
  returns: {type: array, items: {properties: {slot: string, time: string}}}
- name: TEE_TAKE
  description: Put a member on a starting time.
  parameters:
    slot: {type: string, required: true}
    member: {type: integer, required: true, description: Member number}
    guests: {type: integer}
    holes: {type: integer}
    buggy: {type: boolean}
    caddie: {type: boolean}
- name: TEE_HELD
  description: Slots that a member holds.
  read_only: true
  parameters:
    member: {type: integer, required: true}
  returns: {type: array, items: {type: string}}
- name: TEE_DROP
  description: Free a slot in good time; no penalty.
  parameters:
    slot: {type: string, required: true}
- name: TEE_NOSHOW
  description: The player never came; counts as a strike.
  parameters:
    slot: {type: string, required: true}
- name: HCP_SET
  description: Overwrite a handicap.
  parameters:
    member: {type: integer, required: true}
    hcp: {type: number, required: true}
- name: LKR_POP
  description: Spring a locker open remotely.
  parameters:
    locker: {type: string, required: true}
requests:
- query: "Sunil Menon's locked his car keys in with his shoes again"
  code: |-
    var_1 = MBR_FIND(key="Sunil Menon")
    var_2 = LKR_POP(locker=var_1.locker)
- query: "S-0840 never turned up"
  code: var_1 = TEE_NOSHOW(slot="S-0840")
- query: "First off on the heath on Saturday for Birgit Aune plus two visitors. Front nine only, they'll ride, no one to carry."
  context: "Today is Wednesday 2025-07-09."
  code: |-
    var_1 = TEE_OPEN(day="2025-07-12", course="heath")
    var_2 = MBR_FIND(key="Birgit Aune")
    var_3 = TEE_TAKE(slot=var_1[0].slot, member=var_2.no, guests=2, holes=9, buggy=True, caddie=False)
- query: "Book me a lesson with the pro"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Committee has cut Hamish Orr by one and a half shots after his 44 points"
  code: |-
    var_1 = MBR_FIND(key="Hamish Orr")
    var_2 = HCP_SET(member=var_1.no, hcp=var_1.hcp - 1.5)
- query: "Mrs Adeyemi rang to say her husband, Femi Adeyemi, is having his hip done on the 12th and won't be swinging a club for 3 months. Would you clear whatever times he's down for?"
  code: |-
    var_1 = MBR_FIND(key="Femi Adeyemi")
    var_2 = TEE_HELD(member=var_1.no)
    for loop_var in var_2:
        temp_1 = TEE_DROP(slot=loop_var)
- query: "1182 plays off 14.2 now"
  code: var_1 = HCP_SET(member=1182, hcp=14.2)
- messages:
  - {role: user, content: "Swap 407 from S-0900 to S-0930"}
  - role: assistant
    content: |-
      var_1 = TEE_DROP(slot="S-0900")
      var_2 = TEE_TAKE(slot="S-0930", member=407)
  query: |-
    Result of TEE_DROP: null
    Error in TEE_TAKE: S-0930 has gone; the nearest free slot is S-0938
  code: var_1 = TEE_TAKE(slot="S-0938", member=407)
- query: "S-1010 phoned last week to cry off, S-1020 just left us standing there"
  code: |-
    var_1 = TEE_DROP(slot="S-1010")
    var_2 = TEE_NOSHOW(slot="S-1020")
- query: "earliest you can get member 655 out on the links"
  code: |-
    var_1 = ask_user(question="What is the day?")
    var_2 = TEE_OPEN(day=var_1, course="links")
    var_3 = TEE_TAKE(slot=var_2[0].slot, member=655)
- query: "S-0712 for Chloé Vasseur, so long as her handicap is 18 or lower"
  code: |-
    var_1 = MBR_FIND(key="Chloé Vasseur")
    if var_1.hcp <= 18:
        temp_1 = TEE_TAKE(slot="S-0712", member=var_1.no)
- query: "are the greens frozen this morning?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "There's a bag by the first with tag BT-5521, when's its owner due out?"
  code: |-
    var_1 = MBR_FIND(key="BT-5521")
    var_2 = TEE_HELD(member=var_1.no)
- messages:
  - {role: user, content: "free times 2025-05-18"}
  - {role: assistant, content: 'var_1 = TEE_OPEN(day="2025-05-18")'}
  context: 'Result of TEE_OPEN: [{"slot": "S-77", "time": "07:20"}, {"slot": "S-91", "time": "13:40"}]'
  query: "after lunch one, for Ken Ito"
  code: |-
    var_1 = MBR_FIND(key="Ken Ito")
    var_2 = TEE_TAKE(slot="S-91", member=var_1.no)
- query: "open up L-48"
  code: var_1 = LKR_POP(locker="L-48")
- query: "Captain's day is 6 June 2026. Put the first four links times under member 1."
  code: |-
    var_1 = TEE_OPEN(day="2026-06-06", course="links")
    for loop_var in var_1[0:4]:
        temp_1 = TEE_TAKE(slot=loop_var.slot, member=1)
- query: "Amend Rosa Delgado's handicap"
  code: |-
    var_1 = MBR_FIND(key="Rosa Delgado")
    var_2 = ask_user(question="What is the new handicap?")
    var_3 = HCP_SET(member=var_1.no, hcp=var_2)
- query: "what's free on the short course today and tomorrow"
  context: "Today is Friday 2024-08-30."
  code: |-
    var_1 = TEE_OPEN(day="2024-08-30", course="par3")
    var_2 = TEE_OPEN(day="2024-08-31", course="par3")
- query: "Wipe the strike from S-0840, he was in hospital"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "930 on S-1116, walking the full eighteen with someone on the bag"
  code: var_1 = TEE_TAKE(slot="S-1116", member=930, holes=18, buggy=False, caddie=True)
- query: "Give S-1400 to 288 unless she's already holding three or more."
  code: |-
    var_1 = TEE_HELD(member=288)
    if len(var_1) < 3:
        temp_1 = TEE_TAKE(slot="S-1400", member=288)
- messages:
  - {role: user, content: "pop a locker for me"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the locker?")
      var_2 = LKR_POP(locker=var_1)
  query: "dunno the number, it's Walt Jansen's"
  code: |-
    var_1 = MBR_FIND(key="Walt Jansen")
    var_2 = LKR_POP(locker=var_1.locker)
- query: "The twins' records got mixed up. Arjun Rao should have the handicap that Vikram Rao shows."
  code: |-
    var_1 = MBR_FIND(key="Arjun Rao")
    var_2 = MBR_FIND(key="Vikram Rao")
    var_3 = HCP_SET(member=var_1.no, hcp=var_2.hcp)
- query: "Take Nia Pritchard off S-0650 and put her on S-0810"
  code: |-
    var_1 = TEE_DROP(slot="S-0650")
    var_2 = MBR_FIND(key="Nia Pritchard")
    var_3 = TEE_TAKE(slot="S-0810", member=var_2.no)
