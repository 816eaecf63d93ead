tools:
- name: climate.set_temperature
  description: "Set the target temperature."
  parameters:
    degrees: {type: number, required: true, description: "The target."}
    zone: {type: string, description: "Zone name. Defaults to the whole house."}
    unit: {type: string, enum: ["F", "C"], description: "Default is F."}
    hold_hours: {type: integer, description: "Return to the schedule after this long."}
- name: climate.set_mode
  description: "Change the system mode."
  parameters:
    mode: {type: string, enum: ["heat", "cool", "eco", "off"], required: true, description: "The mode."}
    zone: {type: string, description: "Zone name."}
- name: climate.energy_usage
  description: "Report energy use."
  read_only: true
  parameters:
    period: {type: string, enum: ["day", "week", "month"], description: "Default is week."}
    show_cost: {type: boolean, description: "Include the cost."}
requests:
- query: "Make it 72 in here."
  code: |-
    var_1 = climate.set_temperature(degrees=72)
- query: "Set the upstairs to 20.5 Celsius."
  code: |-
    var_1 = climate.set_temperature(degrees=20.5, zone="upstairs", unit="C")
- query: "We're going out for a while. Hold it at 62 for four hours."
  code: |-
    var_1 = climate.set_temperature(degrees=62, hold_hours=4)
- query: "Turn on the air conditioning."
  code: |-
    var_1 = climate.set_mode(mode="cool")
- query: "How much energy did we use this month, and what did it cost?"
  code: |-
    var_1 = climate.energy_usage(period="month", show_cost=True)
- query: "Nobody is using the basement, so put it in eco mode."
  code: |-
    var_1 = climate.set_mode(mode="eco", zone="basement")
- query: "Show me my energy report."
  code: |-
    var_1 = climate.energy_usage()
- query: "I want 67 in the bedroom, 70 in the office and 73 in the nursery."
  code: |-
    var_1 = climate.set_temperature(degrees=67, zone="bedroom")
    var_2 = climate.set_temperature(degrees=70, zone="office")
    var_3 = climate.set_temperature(degrees=73, zone="nursery")
- query: "Switch to heat and set it to 69 Fahrenheit."
  code: |-
    var_1 = climate.set_mode(mode="heat")
    var_2 = climate.set_temperature(degrees=69, unit="F")
- query: "Shut off the sunroom and the loft, then show the day's usage."
  code: |-
    var_1 = climate.set_mode(mode="off", zone="sunroom")
    var_2 = climate.set_mode(mode="off", zone="loft")
    var_3 = climate.energy_usage(period="day")
- query: "Give me both the weekly and monthly usage."
  code: |-
    var_1 = climate.energy_usage(period="week")
    var_2 = climate.energy_usage(period="month")
- query: "Send a technician to fix my furnace."
  code: "#Unanswerable_Invalid_Query_Error"
