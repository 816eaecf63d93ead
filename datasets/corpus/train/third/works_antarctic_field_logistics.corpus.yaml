tools:
- name: Party_OfPerson
  description: The field party that a scientist travels with.
  read_only: true
  parameters:
    Name: {type: string, required: true}
  returns: {properties: {Sledge: string, NearestDepot: string}}
- name: Party_List
  description: Parties in the field.
  read_only: true
  parameters:
    Science: {enum: [geology, glaciology, biology]}
  returns: {type: array, items: {properties: {Sledge: string, HoursSinceCall: integer, FoodDays: integer}}}
- name: Radio_LogCall
  description: Record a party's daily check-in.
  parameters:
    Sledge: {type: string, required: true, description: "Call sign, e.g. Bravo"}
    WindKt: {type: integer}
    TempC: {type: integer}
    Contrast: {enum: [good, poor, nil], description: How well the snow surface can be seen}
    Travelling: {type: boolean}
- name: Radio_Message
  parameters:
    Sledge: {type: string, required: true}
    Text: {type: string, required: true}
- name: Depot_Stock
  read_only: true
  parameters:
    Depot: {type: string, required: true}
  returns: {properties: {FuelDrums: integer, FoodBoxes: integer}}
- name: Depot_Draw
  description: Record supplies taken from a depot.
  parameters:
    Depot: {type: string, required: true}
    FuelDrums: {type: integer}
    FoodBoxes: {type: integer}
- name: Flight_Resupply
  description: Fly stores to a party that stays out.
  parameters:
    Sledge: {type: string, required: true}
    FoodDays: {type: integer, required: true}
    Mail: {type: boolean}
- name: Flight_Uplift
  description: Fly a party back to base.
  parameters:
    Sledge: {type: string, required: true}
    Date: {type: string, format: date, required: true}
    CargoKg: {type: integer}
requests:
- query: "Kilo's been on, all well"
  code: var_1 = Radio_LogCall(Sledge="Kilo")
- query: "Just had Sledge Echo on the evening schedule, for about 5 minutes. They're lying up in the tent and going nowhere, as it's blowing 45 knots and a total whiteout in which they can't see the ground at all. It's twenty-two below."
  code: var_1 = Radio_LogCall(Sledge="Echo", WindKt=45, TempC=-22, Contrast="nil", Travelling=False)
- query: "pass to Ingrid Håkonsen: \"It's a girl, both doing well\""
  code: |-
    var_1 = Party_OfPerson(Name="Ingrid Håkonsen")
    var_2 = Radio_Message(Sledge=var_1.Sledge, Text="It's a girl, both doing well")
- query: "three weeks' grub out to Tango, and their letters"
  code: var_1 = Flight_Resupply(Sledge="Tango", FoodDays=21, Mail=True)
- query: "are there crevasses on the route to Sky Blu?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The aircraft goes in for its 100 hour check next week and we'll have no way of reaching anybody for a while. Any party, whatever they study, with fewer than ten days of food should be flown another fortnight's worth."
  code: |-
    var_1 = Party_List()
    for loop_var in var_1:
        if loop_var.FoodDays < 10:
            temp_1 = Flight_Resupply(Sledge=loop_var.Sledge, FoodDays=14)
- query: "how much fuel is in the depot closest to Rahul Bose"
  code: |-
    var_1 = Party_OfPerson(Name="Rahul Bose")
    var_2 = Depot_Stock(Depot=var_1.NearestDepot)
- messages:
  - {role: user, content: "log Golf's call and fetch them on 2026-01-20 with 1400 kg"}
  - {role: assistant, content: "var_1 = Radio_LogCall(Sledge=\"Golf\")\nvar_2 = Flight_Uplift(Sledge=\"Golf\", Date=\"2026-01-20\", CargoKg=1400)"}
  query: |-
    Result of Radio_LogCall: null
    Error in Flight_Uplift: 1100 kg is the most that can be lifted at that altitude
  code: var_1 = Flight_Uplift(Sledge="Golf", Date="2026-01-20", CargoKg=1100)
- query: "Delta have finished and want to come home"
  code: |-
    var_1 = ask_user(question="What is the date of the flight?")
    var_2 = Flight_Uplift(Sledge="Delta", Date=var_1)
- query: "took half a dozen drums at Fossil Bluff and 2 food boxes at Castle"
  code: |-
    var_1 = Depot_Draw(Depot="Fossil Bluff", FuelDrums=6)
    var_2 = Depot_Draw(Depot="Castle", FoodBoxes=2)
- query: "which of the rock people are out"
  code: var_1 = Party_List(Science="geology")
- query: "Berkner depot is being closed after 15 seasons because it's drifting towards the ice front. The traverse has loaded up everything that was there, both fuel and food, so please book the whole stock out."
  code: |-
    var_1 = Depot_Stock(Depot="Berkner")
    var_2 = Depot_Draw(Depot="Berkner", FuelDrums=var_1.FuelDrums, FoodBoxes=var_1.FoodBoxes)
- query: "when does the ship get in"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Get Camila Soto's lot back the day after tomorrow, with half a tonne of cores"
  context: "Today is Thursday 2027-12-30."
  code: |-
    var_1 = Party_OfPerson(Name="Camila Soto")
    var_2 = Flight_Uplift(Sledge=var_1.Sledge, Date="2028-01-01", CargoKg=500)
- messages:
  - {role: user, content: "list the ice teams"}
  - {role: assistant, content: 'var_1 = Party_List(Science="glaciology")'}
  context: 'Result of Party_List: [{"Sledge": "India", "HoursSinceCall": 3, "FoodDays": 30}, {"Sledge": "Oscar", "HoursSinceCall": 31, "FoodDays": 18}]'
  query: "send 'Call base now' to the ones who've gone quiet"
  code: var_1 = Radio_Message(Sledge="Oscar", Text="Call base now")
- query: "what's left at Three Ronnes and at Haag"
  code: |-
    var_1 = Depot_Stock(Depot="Three Ronnes")
    var_2 = Depot_Stock(Depot="Haag")
- query: "Kenji Mori's team are getting short of food"
  code: |-
    var_1 = Party_OfPerson(Name="Kenji Mori")
    var_2 = ask_user(question="What is the number of days of food?")
    var_3 = Flight_Resupply(Sledge=var_1.Sledge, FoodDays=var_2)
- query: "tell all the penguin and seal folk \"Bird flu protocol from today\""
  code: |-
    var_1 = Party_List(Science="biology")
    for loop_var in var_1:
        temp_1 = Radio_Message(Sledge=loop_var.Sledge, Text="Bird flu protocol from today")
- query: "Sledge Lima want to detour 40 km to refuel at Korff, but I won't send them all that way for nothing. If there are at least four drums there, tell them \"Go to Korff\", and if not, tell them \"Stay on route\"."
  code: |-
    var_1 = Depot_Stock(Depot="Korff")
    if var_1.FuelDrums >= 4:
        temp_1 = Radio_Message(Sledge="Lima", Text="Go to Korff")
    else:
        temp_2 = Radio_Message(Sledge="Lima", Text="Stay on route")
- query: "Tango's skidoo has thrown a track, how do they fix it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Bravo checked in, on the move, surface clear as anything"
  code: var_1 = Radio_LogCall(Sledge="Bravo", Contrast="good", Travelling=True)
- messages:
  - {role: user, content: "10 days' food to Mike, no post"}
  - {role: assistant, content: 'var_1 = Flight_Resupply(Sledge="Mike", FoodDays=10, Mail=False)'}
  query: "November likewise"
  code: var_1 = Flight_Resupply(Sledge="November", FoodDays=10, Mail=False)
- query: "who is Thandeka Zulu out with"
  code: var_1 = Party_OfPerson(Name="Thandeka Zulu")
- query: "Romeo out on 5 Feb 2025"
  code: var_1 = Flight_Uplift(Sledge="Romeo", Date="2025-02-05")
