tools:
- name: ReservoirLevel
  description: How full a service reservoir is and which pumps feed it.
  read_only: true
  parameters:
    reservoir: {type: string, required: true, description: Use the reservoir's name.}
  returns: {properties: {percentFull: number, pumps: "list[string]"}}
- name: RunPump
  description: Starts a pump or changes its speed.
  parameters:
    tag: {type: string, required: true, description: "Use the pump's tag in capitals, such as P-101."}
    speedPct: {type: integer, minimum: 30, maximum: 100, description: Use this to set the drive speed in percent.}
    stopAfterMin: {type: integer, description: Use this to have it stop by itself after so many minutes.}
- name: StopPump
  description: Stops a pump.
  parameters:
    tag: {type: string, required: true, description: Use the pump's tag in capitals.}
- name: ZoneReadings
  description: Live figures for a supply zone.
  read_only: true
  parameters:
    zone: {type: string, required: true, description: Use the zone's name.}
  returns: {properties: {pressureBar: number, nightFlowLps: number, inletValve: string, reservoir: string}}
- name: SetValvePressure
  description: Sets the outlet pressure of a pressure-reducing valve.
  parameters:
    tag: {type: string, required: true, description: "Use the valve's tag in capitals, such as PRV-7."}
    bar: {type: number, required: true, description: Use bar as the unit. One bar is 100 kPa.}
    period: {enum: [day, night, always], default: always, description: Use this to say when the setting applies.}
- name: OrderSample
  description: Asks the laboratory to test the water in a zone.
  parameters:
    zone: {type: string, required: true, description: Use the zone's name.}
    tests: {type: array, required: true, items: {enum: [chlorine, turbidity, coliforms, lead, ph]}, description: Use one entry for each thing to measure.}
    date: {type: string, format: date, description: Use this to choose the day of sampling.}
- name: OrderLeakSurvey
  description: Sends a crew to listen for leaks.
  parameters:
    zone: {type: string, required: true, description: Use the zone's name.}
    urgency: {enum: [routine, this_week, same_day], description: Use this to say how soon they should go.}
requests:
- query: "how much is left in Windmill Hill"
  code: var_1 = ReservoirLevel(reservoir="Windmill Hill")
- query: "p-204 at three quarter speed for 2 hours"
  code: var_1 = RunPump(tag="P-204", speedPct=75, stopAfterMin=120)
- query: "We've had 9 calls from the Old Town zone since breakfast saying that the water is cloudy, and one from a nursery that's worried about the lead pipes in its building. Please get both of those things tested tomorrow."
  context: "Today is Tuesday 2025-11-04."
  code: var_1 = OrderSample(zone="Old Town", tests=["turbidity", "lead"], date="2025-11-05")
- query: "Crow's Nest is about to overflow, stop everything that feeds it"
  code: |-
    var_1 = ReservoirLevel(reservoir="Crow's Nest")
    for loop_var in var_1.pumps:
        temp_1 = StopPump(tag=loop_var)
- query: "why is my water bill so high"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "PRV-12: 4 bar in the daytime, 2.8 overnight"
  code: |-
    var_1 = SetValvePressure(tag="PRV-12", bar=4.0, period="day")
    var_2 = SetValvePressure(tag="PRV-12", bar=2.8, period="night")
- query: "ease the pressure in Riverside down by half a bar"
  code: |-
    var_1 = ZoneReadings(zone="Riverside")
    var_2 = SetValvePressure(tag=var_1.inletValve, bar=var_1.pressureBar - 0.5)
- query: "have the lab check Eastfield"
  code: |-
    var_1 = ask_user(question="What are the tests?")
    var_2 = OrderSample(zone="Eastfield", tests=var_1)
- query: "water bubbling up through the road in Millgate, get the leak people there today"
  code: var_1 = OrderLeakSurvey(zone="Millgate", urgency="same_day")
- query: "if night flow in Upper Common is above 6 l/s, order a leak survey for this week"
  code: |-
    var_1 = ZoneReadings(zone="Upper Common")
    if var_1.nightFlowLps > 6:
        temp_1 = OrderLeakSurvey(zone="Upper Common", urgency="this_week")
- query: "The festival brings about 15,000 extra people into the Showground zone this weekend and the forecast is hot. I'd sleep better knowing the level of whichever reservoir supplies that zone. Could you find out?"
  code: |-
    var_1 = ZoneReadings(zone="Showground")
    var_2 = ReservoirLevel(reservoir=var_1.reservoir)
- query: "what did last week's coliform sample for Old Town show?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "duty swap: P-11 on, P-12 off"
  code: |-
    var_1 = RunPump(tag="P-11")
    var_2 = StopPump(tag="P-12")
- query: "prv-3 to 350 kPa"
  code: var_1 = SetValvePressure(tag="PRV-3", bar=3.5)
- messages:
  - {role: user, content: "level at Three Oaks?"}
  - {role: assistant, content: var_1 = ReservoirLevel(reservoir="Three Oaks")}
  context: 'Result of ReservoirLevel: {"percentFull": 22.0, "pumps": ["P-61", "P-62"]}'
  query: "yikes. both pumps, full speed"
  code: |-
    var_1 = RunPump(tag="P-61", speedPct=100)
    var_2 = RunPump(tag="P-62", speedPct=100)
- query: "top up Larch Wood using its first pump for 45 minutes"
  code: |-
    var_1 = ReservoirLevel(reservoir="Larch Wood")
    var_2 = RunPump(tag=var_1.pumps[0], stopAfterMin=45)
- query: "Electricity is cheap until 6, so this is the time to fill up, but there's no sense in pumping into a full tank. Run P-330 if Stone Cross is under 85 percent, and if it's not, make sure that pump is stopped."
  code: |-
    var_1 = ReservoirLevel(reservoir="Stone Cross")
    if var_1.percentFull < 85:
        temp_1 = RunPump(tag="P-330")
    else:
        temp_2 = StopPump(tag="P-330")
- query: "showers are feeble in Hillcrest apparently, what's the pressure"
  code: var_1 = ZoneReadings(zone="Hillcrest")
- query: "send a boil-water notice to everyone in Millgate"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "chlorine and pH for both Docklands and Priory"
  code: |-
    var_1 = OrderSample(zone="Docklands", tests=["chlorine", "ph"])
    var_2 = OrderSample(zone="Priory", tests=["chlorine", "ph"])
- query: "night pressure for the Canal Side zone should be 2.2"
  code: |-
    var_1 = ZoneReadings(zone="Canal Side")
    var_2 = SetValvePressure(tag=var_1.inletValve, bar=2.2, period="night")
- query: "P-8 is making a horrible noise, turn it off"
  code: var_1 = StopPump(tag="P-8")
- query: "set PRV-20 to the pressure that Westgate has now"
  code: |-
    var_1 = ZoneReadings(zone="Westgate")
    var_2 = SetValvePressure(tag="PRV-20", bar=var_1.pressureBar)
- messages:
  - {role: user, content: "leak survey for Fernlea, no rush"}
  - {role: assistant, content: 'var_1 = OrderLeakSurvey(zone="Fernlea", urgency="routine")'}
  query: "same for Brook End"
  code: var_1 = OrderLeakSurvey(zone="Brook End", urgency="routine")
