tools:
- name: Units.Available
  description: Inflatables that are free on a day, smallest first.
  read_only: true
  parameters:
    Day: {type: string, format: date, required: true}
    Style: {enum: [castle, slide, obstacle_course, ball_pit]}
    AdultRated: {type: boolean}
    MaxHeightCm: {type: integer}
    RainCover: {type: boolean}
  returns: {properties: {Units: {type: array, items: {properties: {Unit: string, Rate: number}}}}}
- name: Hires.Create
  parameters:
    Unit: {type: string, required: true}
    Day: {type: string, format: date, required: true}
    Address: {type: string, required: true}
    Surface: {enum: [grass, hard, indoor]}
    Generator: {type: boolean, description: Bring our own power}
    SetUpBy: {type: string, description: "HH:MM"}
  returns: {properties: {Hire: string}}
- name: Hires.OnDay
  read_only: true
  parameters:
    Day: {type: string, format: date, required: true}
  returns: {type: array, items: {properties: {Hire: string, Unit: string, Outdoors: boolean}}}
- name: Hires.AtAddress
  read_only: true
  parameters:
    Address: {type: string, required: true}
  returns: {properties: {Hire: string, Unit: string}}
- name: Hires.Postpone
  parameters:
    Hire: {type: string, required: true}
    Day: {type: string, format: date, required: true}
- name: Hires.Cancel
  parameters:
    Hire: {type: string, required: true}
    KeepDeposit: {type: boolean}
- name: Units.Flag
  description: Note what an inflatable needs before it goes out again.
  parameters:
    Unit: {type: string, required: true}
    Needs: {enum: [cleaning, drying, patching, safety_test], required: true}
- name: Wind.Now
  description: The gust speed at an address at this moment.
  read_only: true
  parameters:
    Address: {type: string, required: true}
  returns: {type: integer, description: Miles per hour}
requests:
- query: "U-6 was rolled up wet and U-11 has a hole in the step"
  code: |-
    var_1 = Units.Flag(Unit="U-6", Needs="drying")
    var_2 = Units.Flag(Unit="U-11", Needs="patching")
- query: "Rugby club want an assault course type thing on 19 July 2025 for about 30 grown men. It has to go under trees, so no taller than three and a half metres, and with a roof in case of showers. What's free?"
  code: var_1 = Units.Available(Day="2025-07-19", Style="obstacle_course", AdultRated=True, MaxHeightCm=350, RainCover=True)
- query: "Birthday boy at 16 Fern Close has chickenpox, they'll have it on 2026-05-23 instead"
  code: |-
    var_1 = Hires.AtAddress(Address="16 Fern Close")
    var_2 = Hires.Postpone(Hire=var_1.Hire, Day="2026-05-23")
- query: "how windy will it be at Hallam Park on Sunday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Storm warning, so every outside hire tomorrow is off. They get their deposits back."
  context: "Today is Friday 2023-10-20."
  code: |-
    var_1 = Hires.OnDay(Day="2023-10-21")
    for loop_var in var_1:
        if loop_var.Outdoors:
            temp_1 = Hires.Cancel(Hire=loop_var.Hire, KeepDeposit=False)
- query: "U-3 to Mill Road Playground on Saturday. It's tarmac, no sockets anywhere, and needs to be up for 1pm."
  context: "Today is Tuesday 2026-09-01."
  code: var_1 = Hires.Create(Unit="U-3", Day="2026-09-05", Address="Mill Road Playground", Surface="hard", Generator=True, SetUpBy="13:00")
- query: "U-9 for 5 Poppy Way, on their lawn"
  code: |-
    var_1 = ask_user(question="What is the day of the hire?")
    var_2 = Hires.Create(Unit="U-9", Day=var_1, Address="5 Poppy Way", Surface="grass")
- query: "feels gusty here at Hallam Park, what's it reading"
  code: var_1 = Wind.Now(Address="Hallam Park")
- messages:
  - {role: user, content: "Cancel BH-4 and book U-2 for 8 Lime St on 2025-06-07"}
  - role: assistant
    content: |-
      var_1 = Hires.Cancel(Hire="BH-4")
      var_2 = Hires.Create(Unit="U-2", Day="2025-06-07", Address="8 Lime St")
  query: |-
    Result of Hires.Cancel: null
    Error in Hires.Create: U-2 is taken that day; its twin U-12 is free
  code: var_1 = Hires.Create(Unit="U-12", Day="2025-06-07", Address="8 Lime St")
- query: "smallest ball pit we have free on 2027-01-16, inside St Anne's Hall"
  code: |-
    var_1 = Units.Available(Day="2027-01-16", Style="ball_pit")
    var_2 = Hires.Create(Unit=var_1.Units[0].Unit, Day="2027-01-16", Address="St Anne's Hall", Surface="indoor")
- query: "BH-88 pulled out with an hour's notice. They're not getting their money back."
  code: var_1 = Hires.Cancel(Hire="BH-88", KeepDeposit=True)
- query: "the one that's at 2 Coppice End is covered in cake and face paint"
  code: |-
    var_1 = Hires.AtAddress(Address="2 Coppice End")
    var_2 = Units.Flag(Unit=var_1.Unit, Needs="cleaning")
- query: "they'd like a magician too"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Call off BH-140 if it's blowing more than 24 at Cliff Top Green"
  code: |-
    var_1 = Wind.Now(Address="Cliff Top Green")
    if var_1 > 24:
        temp_1 = Hires.Cancel(Hire="BH-140")
- query: "BH-51 over to Sunday"
  context: "Today is Thursday 2024-08-08."
  code: var_1 = Hires.Postpone(Hire="BH-51", Day="2024-08-11")
- messages:
  - {role: user, content: "slides free 2026-08-15?"}
  - {role: assistant, content: 'var_1 = Units.Available(Day="2026-08-15", Style="slide")'}
  context: 'Result of Units.Available: {"Units": [{"Unit": "U-20", "Rate": 95.0}, {"Unit": "U-24", "Rate": 160.0}]}'
  query: "she'll go for the 160 one, 31 Damson Grove"
  code: var_1 = Hires.Create(Unit="U-24", Day="2026-08-15", Address="31 Damson Grove")
- query: "It poured all day yesterday, so everything that went out needs airing"
  context: "Today is Monday 2025-05-26."
  code: |-
    var_1 = Hires.OnDay(Day="2025-05-25")
    for loop_var in var_1:
        temp_1 = Units.Flag(Unit=loop_var.Unit, Needs="drying")
- query: "for 2026-04-04 show me what's booked and what's still free, any style"
  code: |-
    var_1 = Hires.OnDay(Day="2026-04-04")
    var_2 = Units.Available(Day="2026-04-04")
- query: "9 Abbots Way want a different day"
  code: |-
    var_1 = Hires.AtAddress(Address="9 Abbots Way")
    var_2 = ask_user(question="What is the new day?")
    var_3 = Hires.Postpone(Hire=var_1.Hire, Day=var_2)
- query: "U-15's annual inspection is due"
  code: var_1 = Units.Flag(Unit="U-15", Needs="safety_test")
- query: "school wants a copy of our insurance"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "party at 70 Tennyson Road isn't happening"
  code: |-
    var_1 = Hires.AtAddress(Address="70 Tennyson Road")
    var_2 = Hires.Cancel(Hire=var_1.Hire)
- messages:
  - {role: user, content: "adult castles on 2025-09-13"}
  - {role: assistant, content: 'var_1 = Units.Available(Day="2025-09-13", Style="castle", AdultRated=True)'}
  query: "and a week later?"
  code: var_1 = Units.Available(Day="2025-09-20", Style="castle", AdultRated=True)
- query: "gusts right now at Riverside Rec and at Beacon Field"
  code: |-
    var_1 = Wind.Now(Address="Riverside Rec")
    var_2 = Wind.Now(Address="Beacon Field")
