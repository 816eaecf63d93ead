tools:
- name: load.current
  description: Demand in a zone at this moment.
  read_only: true
  parameters:
    zone: {type: string, required: true, description: The zone is given by name.}
  returns: {properties: {mw: number, reserve_mw: number}}
- name: load.forecast
  description: Expected demand in a zone on a coming day.
  read_only: true
  parameters:
    zone: {type: string, required: true, description: The zone is given by name.}
    day: {type: string, format: date, required: true, description: The day must lie in the future.}
    scenario: {enum: [base, heatwave, cold_snap], default: base, description: The weather assumption shapes the forecast.}
  returns: {properties: {peak_mw: number, peak_time: string}}
- name: load.history
  description: Metered demand in a zone on a past day.
  read_only: true
  parameters:
    zone: {type: string, required: true, description: The zone is given by name.}
    day: {type: string, format: date, required: true, description: The day must be over.}
  returns: {properties: {peak_mw: number, energy_mwh: number}}
- name: units.list
  description: "Generating units, cheapest first."
  read_only: true
  parameters:
    zone: {type: string, description: Only units in this zone are listed.}
    fuel: {enum: [gas, hydro, wind, solar, nuclear], description: Only units of this kind are listed.}
  returns: {type: array, items: {properties: {unit: string, output_mw: number, max_mw: number}}}
- name: units.setpoint
  description: Instruct a generating unit to run at an output.
  parameters:
    unit: {type: string, required: true, description: "The unit is given by its code, such as GT-2."}
    mw: {type: number, required: true, description: The target output is in megawatts.}
    ramp_mw_per_min: {type: number, description: The output changes no faster than this.}
- name: battery.schedule
  description: Book a storage site to take or deliver power.
  parameters:
    site: {type: string, required: true, description: The site is given by name.}
    mode: {enum: [charge, discharge], required: true, description: The mode says which way the power flows.}
    mw: {type: number, required: true, description: The power is in megawatts.}
    start: {type: string, format: time, description: "The start is HH:MM, and is now if left out."}
    minutes: {type: integer, description: The booking lasts this long.}
- name: outages.request
  description: Apply to take equipment out of service for work.
  parameters:
    equipment: {type: string, required: true, description: "The line, transformer or unit is given by its code."}
    window: {type: object, required: true, properties: {from: string, to: string}, description: The window has ISO dates under from and to.}
    recallable: {type: boolean, description: A recallable outage can be ended early in an emergency.}
requests:
- query: "what's Coastal drawing at the moment"
  code: var_1 = load.current(zone="Coastal")
- query: "How high did Metro peak yesterday, and how high will it go tomorrow?"
  context: "Today is Thursday 2025-07-17."
  code: |-
    var_1 = load.history(zone="Metro", day="2025-07-16")
    var_2 = load.forecast(zone="Metro", day="2025-07-18")
- query: "NUC-1 to 1.2 GW, no faster than 10 MW a minute"
  code: var_1 = units.setpoint(unit="NUC-1", mw=1200.0, ramp_mw_per_min=10.0)
- query: "run the cheapest gas unit in Valley flat out"
  code: |-
    var_1 = units.list(zone="Valley", fuel="gas")
    var_2 = units.setpoint(unit=var_1[0].unit, mw=var_1[0].max_mw)
- query: "what's the wholesale price for tonight?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The storm front is arriving about 2 hours sooner than we were told, with gusts well over the turbines' rating of 25 m/s. I would rather do this in an orderly way, so take all the wind in Highlands down to zero."
  code: |-
    var_1 = units.list(zone="Highlands", fuel="wind")
    for loop_var in var_1:
        temp_1 = units.setpoint(unit=loop_var.unit, mw=0.0)
- query: "soak up 40 MW at Salt Flats from noon for three hours"
  code: |-
    var_1 = battery.schedule(site="Salt Flats", mode="charge", mw=40.0, start="12:00", minutes=180)
- query: "If reserve in Eastern is under 150 MW, have Quarry Lane deliver 60."
  code: |-
    var_1 = load.current(zone="Eastern")
    if var_1.reserve_mw < 150:
        temp_1 = battery.schedule(site="Quarry Lane", mode="discharge", mw=60.0)
- query: "Transmission maintenance hereby requests that transformer TX-14 be released for a bushing replacement from 6 to 10 October 2026. The crew of 5 can restore it early should the system require, and the application should say so."
  code: |-
    var_1 = outages.request(equipment="TX-14", window={"from": "2026-10-06", "to": "2026-10-10"}, recallable=True)
- query: "redispatch HY-3"
  code: |-
    var_1 = ask_user(question="What is the target output in megawatts?")
    var_2 = units.setpoint(unit="HY-3", mw=var_1)
- query: "Discharge 25 MW from Old Mill starting at the time Metro is expected to peak tomorrow"
  context: "Today is Sunday 2028-01-09."
  code: |-
    var_1 = load.forecast(zone="Metro", day="2028-01-10")
    var_2 = battery.schedule(site="Old Mill", mode="discharge", mw=25.0, start=var_1.peak_time)
- query: "open breaker 52-7 at the Millbrook substation"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "GT-4 90 MW, GT-5 75.5"
  code: |-
    var_1 = units.setpoint(unit="GT-4", mw=90.0)
    var_2 = units.setpoint(unit="GT-5", mw=75.5)
- query: "all our dams and what they're producing"
  code: var_1 = units.list(fuel="hydro")
- messages:
  - {role: user, content: "Northern demand outlook for Monday"}
  - {role: assistant, content: 'var_1 = load.forecast(zone="Northern", day="2023-12-18")'}
  context: "Today is Friday 2023-12-15."
  query: "and if it turns really freezing?"
  code: var_1 = load.forecast(zone="Northern", day="2023-12-18", scenario="cold_snap")
- query: "take 20 MW off the most expensive unit in Delta"
  code: |-
    var_1 = units.list(zone="Delta")
    var_2 = units.setpoint(unit=var_1[-1].unit, mw=var_1[-1].output_mw - 20)
- query: "The export cable has been derated until further notice. Cap the solar units in Plains: any that's making more than 50 MW goes down to 50, and the smaller ones can be left just as they are."
  code: |-
    var_1 = units.list(zone="Plains", fuel="solar")
    for loop_var in var_1:
        if loop_var.output_mw > 50:
            temp_1 = units.setpoint(unit=loop_var.unit, mw=50.0)
- query: "how much energy did Islands use on New Year's Day 2024"
  code: var_1 = load.history(zone="Islands", day="2024-01-01")
- query: "my lights went out, when will power be back on Cedar Ave"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Fill Red Hill at 30 MW at 02:00, then empty it at the same rate at 6pm, two hours each"
  code: |-
    var_1 = battery.schedule(site="Red Hill", mode="charge", mw=30.0, start="02:00", minutes=120)
    var_2 = battery.schedule(site="Red Hill", mode="discharge", mw=30.0, start="18:00", minutes=120)
- query: "set DG-1 to cover a tenth of what Harbour is using now"
  code: |-
    var_1 = load.current(zone="Harbour")
    var_2 = units.setpoint(unit="DG-1", mw=var_1.mw / 10)
- query: "apply for an outage on the nuclear unit in Lakeside, 2027-04-01 to 2027-05-15"
  code: |-
    var_1 = units.list(zone="Lakeside", fuel="nuclear")
    var_2 = outages.request(equipment=var_1[0].unit, window={"from": "2027-04-01", "to": "2027-05-15"})
- query: "Beacon Point: inject 500 kW for 45 min"
  code: var_1 = battery.schedule(site="Beacon Point", mode="discharge", mw=0.5, minutes=45)
- messages:
  - {role: user, content: "GT-7 to 110 and GT-8 to 140"}
  - role: assistant
    content: |-
      var_1 = units.setpoint(unit="GT-7", mw=110.0)
      var_2 = units.setpoint(unit="GT-8", mw=140.0)
  query: |-
    Result of units.setpoint: null
    Error in units.setpoint: GT-8 is limited to 128 MW today
  code: var_1 = units.setpoint(unit="GT-8", mw=128.0)
