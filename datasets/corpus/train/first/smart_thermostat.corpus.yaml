tools:
- name: GetZone
  description: Reads the present state of one heating zone.
  read_only: true
  parameters:
    Zone: {type: string, required: true, description: "The name of the zone, as the household calls it."}
  returns: {properties: {TempC: number, TargetC: number, Humidity: integer, WindowOpen: boolean}}
- name: ListZones
  description: Returns the names of the heating zones.
  read_only: true
  parameters:
    Floor: {type: integer, description: "Only zones on this floor are returned. The ground floor is 0 and the basement is -1."}
  returns: {type: array, items: {type: string}}
- name: SetTarget
  description: Sets the temperature that a zone should reach.
  parameters:
    Zone: {type: string, required: true, description: This is the name of the zone to change.}
    Celsius: {type: number, required: true, description: The wanted temperature is given in degrees Celsius.}
    HoldMinutes: {type: integer, description: The schedule takes over again after this many minutes.}
- name: SetMode
  description: Chooses what the system does in a zone.
  parameters:
    Zone: {type: string, required: true, description: This is the name of the zone to change.}
    Mode: {enum: [heat, cool, dry, fan, "off"], required: true, description: The dry mode takes moisture out of the air.}
- name: AddScheduleBlock
  description: Adds a weekly repeating period to a zone.
  parameters:
    Zone: {type: string, required: true, description: The block applies to this zone.}
    Days: {type: array, items: {enum: [Mon, Tue, Wed, Thu, Fri, Sat, Sun]}, required: true, description: The block repeats on these days.}
    Start: {type: string, required: true, description: "The block starts at this time, written as 24-hour HH:MM."}
    Celsius: {type: number, required: true, description: This temperature is kept during the block.}
- name: PlanAbsence
  description: Keeps the whole house at frost protection between two dates.
  parameters:
    Leave: {type: string, format: date, required: true, description: This is the day of departure.}
    Back: {type: string, format: date, required: true, description: This is the day of return.}
    Preheat: {type: boolean, default: false, description: "If true, the house is warmed before the return."}
- name: BoostHotWater
  description: Heats the water tank outside its schedule.
  parameters:
    Minutes: {type: integer, default: 30, description: The boost lasts for this many minutes.}
requests:
- query: "bit nippy in the snug, two degrees up from whatever it's set to"
  code: |-
    var_1 = GetZone(Zone="snug")
    var_2 = SetTarget(Zone="snug", Celsius=var_1.TargetC + 2)
- query: "tank's gone cold and i want a bath"
  code: var_1 = BoostHotWater()
- query: "We fly to Lisbon this Saturday for my sister's 40th and get home exactly a week later. No point heating an empty house, but I really don't want to walk into a fridge when we get back."
  context: "Today is Wednesday 2025-01-15."
  code: var_1 = PlanAbsence(Leave="2025-01-18", Back="2025-01-25", Preheat=True)
- query: "shut off everything in the basement"
  code: |-
    var_1 = ListZones(Floor=-1)
    for loop_var in var_1:
        temp_1 = SetMode(Zone=loop_var, Mode="off")
- query: "what's the boiler pressure at"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "nursery and office to 19.5 and 21 respectively"
  code: |-
    var_1 = SetTarget(Zone="nursery", Celsius=19.5)
    var_2 = SetTarget(Zone="office", Celsius=21.0)
- query: "weekends i want the kitchen at 20 from half eight in the morning"
  code: |-
    var_1 = AddScheduleBlock(Zone="kitchen", Days=["Sat", "Sun"], Start="08:30", Celsius=20.0)
- query: "set the guest room to whatever the lounge is set to"
  code: |-
    var_1 = GetZone(Zone="lounge")
    var_2 = SetTarget(Zone="guest room", Celsius=var_1.TargetC)
- query: "change the temperature in the den"
  code: |-
    var_1 = ask_user(question="What is the temperature in Celsius?")
    var_2 = SetTarget(Zone="den", Celsius=var_1)
- query: "I've hung 2 loads of washing in the utility room because it won't stop raining and I'm worried about mould again. If the humidity in there is over 65, start pulling the damp out of the air."
  code: |-
    var_1 = GetZone(Zone="utility room")
    if var_1.Humidity > 65:
        temp_1 = SetMode(Zone="utility room", Mode="dry")
- query: "Wie warm ist es gerade im Schlafzimmer?"
  code: var_1 = GetZone(Zone="Schlafzimmer")
- messages:
  - {role: user, content: "hot water for an hour and put the loft on 32"}
  - {role: assistant, content: "var_1 = BoostHotWater(Minutes=60)\nvar_2 = SetTarget(Zone=\"loft\", Celsius=32.0)"}
  query: |-
    Result of BoostHotWater: null
    Error in SetTarget: the highest allowed target is 28 degrees
  code: var_1 = SetTarget(Zone="loft", Celsius=28.0)
- query: "hold the conservatory at the temperature it actually is right now for 3 hrs"
  code: |-
    var_1 = GetZone(Zone="conservatory")
    var_2 = SetTarget(Zone="conservatory", Celsius=var_1.TempC, HoldMinutes=180)
- query: "delete the tuesday morning block from the office schedule"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "aircon on in the gym, just the fan in the hall, and 45 min of hot water"
  code: |-
    var_1 = SetMode(Zone="gym", Mode="cool")
    var_2 = SetMode(Zone="hall", Mode="fan")
    var_3 = BoostHotWater(Minutes=45)
- query: "My father-in-law is visiting from Ohio and he insists that he can't take his nap unless the annex is at 68 Fahrenheit. Humour him, but only for an hour and a half, then back to normal."
  code: var_1 = SetTarget(Zone="annex", Celsius=20.0, HoldMinutes=90)
- query: "go round the house and turn off any zone with a window open"
  code: |-
    var_1 = ListZones()
    for loop_var in var_1:
        temp_1 = GetZone(Zone=loop_var)
        if temp_1.WindowOpen:
            temp_2 = SetMode(Zone=loop_var, Mode="off")
- query: "there's only one zone on floor 3, forget its name. how's it doing"
  code: |-
    var_1 = ListZones(Floor=3)
    var_2 = GetZone(Zone=var_1[0])
- query: "away from tmrw til the 2nd"
  context: "Today is Thursday 2027-12-23."
  code: var_1 = PlanAbsence(Leave="2027-12-24", Back="2028-01-02")
- query: "is it going to freeze outside tonight"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how warm are the pantry and the porch"
  code: |-
    var_1 = GetZone(Zone="pantry")
    var_2 = GetZone(Zone="porch")
- messages:
  - {role: user, content: "bathroom 23 at 6am mondays"}
  - {role: assistant, content: 'var_1 = AddScheduleBlock(Zone="bathroom", Days=["Mon"], Start="06:00", Celsius=23.0)'}
  query: "same for wednesdays and fridays but 20 mins later"
  code: |-
    var_1 = AddScheduleBlock(Zone="bathroom", Days=["Wed", "Fri"], Start="06:20", Celsius=23.0)
- query: "I like the setting that the studio has at the moment and I'd like it to be like that for my pottery evenings. Take its current target and make that repeat there every Thursday from 7 pm."
  code: |-
    var_1 = GetZone(Zone="studio")
    var_2 = AddScheduleBlock(Zone="studio", Days=["Thu"], Start="19:00", Celsius=var_1.TargetC)
- query: "what zones have we got on the ground floor"
  code: var_1 = ListZones(Floor=0)
