tools:
- name: pv.annual_yield
  description: Estimate the electricity that a solar array generates in a year.
  read_only: true
  parameters:
    location: {type: string, required: true, description: "The town and state, formatted like 'Boise, ID'."}
    size_kw: {type: number, required: true, description: "The rated power of the array in kilowatts."}
    facing: {enum: [north, east, south, west], description: "The direction of the panels. South is assumed."}
    tilt: {type: integer, description: "The angle from the horizontal in degrees. 30 is assumed."}
    shading_loss: {type: number, default: 0.0, description: "The share of output lost to shade, as a fraction from 0 to 1."}
requests:
- query: "How many kWh a year from 6.5 kW in Tucson, Arizona?"
  code: var_1 = pv.annual_yield(location="Tucson, AZ", size_kw=6.5)
- query: "Our house in Madison, Wisconsin has a ridge running the wrong way, so the installer proposes 3 kW on the east slope and 4.2 kW on the west one. Both are pitched at 40 degrees. He quoted 17,000 dollars. What would each side produce?"
  code: |-
    var_1 = pv.annual_yield(location="Madison, WI", size_kw=3.0, facing="east", tilt=40)
    var_2 = pv.annual_yield(location="Madison, WI", size_kw=4.2, facing="west", tilt=40)
- query: "What rebates can I get for 5 kW of solar in Austin, Texas?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "800 watts lying flat on my shed in Reno NV, yearly output"
  code: var_1 = pv.annual_yield(location="Reno, NV", size_kw=0.8, tilt=0)
- query: "A 10 kW system in Seattle vs Miami vs Denver"
  code: |-
    var_1 = pv.annual_yield(location="Seattle, WA", size_kw=10.0)
    var_2 = pv.annual_yield(location="Miami, FL", size_kw=10.0)
    var_3 = pv.annual_yield(location="Denver, CO", size_kw=10.0)
- query: "How much would a 5 kW wind turbine make in Amarillo, TX?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The oak takes 25% of my light now and would take 10% if pruned. 7 kW, Raleigh, North Carolina. Generation either way?"
  code: |-
    var_1 = pv.annual_yield(location="Raleigh, NC", size_kw=7.0, shading_loss=0.25)
    var_2 = pv.annual_yield(location="Raleigh, NC", size_kw=7.0, shading_loss=0.1)
- query: "My only free roof looks north. Would 4 kW in Fresno, California give anything?"
  code: var_1 = pv.annual_yield(location="Fresno, CA", size_kw=4.0, facing="north")
- query: "Try 20 and 45 degree racks for a 50 kW ground mount at Bangor, Maine."
  code: |-
    var_1 = pv.annual_yield(location="Bangor, ME", size_kw=50.0, tilt=20)
    var_2 = pv.annual_yield(location="Bangor, ME", size_kw=50.0, tilt=45)
- query: "My inverter shows error 31, what does it mean?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "School gym, Dayton, Ohio: 120 kW, due south, 10° tilt, 5% shading. Annual production for the board paper."
  code: var_1 = pv.annual_yield(location="Dayton, OH", size_kw=120.0, facing="south", tilt=10, shading_loss=0.05)
- query: "Estimate 5.4 kW at my place in Tulsa, Oklahoma, and the same setup at Mom's in Wichita, Kansas."
  code: |-
    var_1 = pv.annual_yield(location="Tulsa, OK", size_kw=5.4)
    var_2 = pv.annual_yield(location="Wichita, KS", size_kw=5.4)
