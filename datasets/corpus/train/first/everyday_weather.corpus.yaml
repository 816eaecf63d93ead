tools:
- name: wx.now
  description: Conditions at this moment.
  read_only: true
  parameters:
    loc: {type: string, required: true, description: "US place as City, ST (e.g. Tulsa, OK)"}
    units: {enum: [imperial, metric], default: imperial}
  returns: {properties: {temp: number, wind: number, raining: boolean}}
- name: wx.day
  description: Forecast for one coming day.
  read_only: true
  parameters:
    loc: {type: string, required: true, description: "City, ST"}
    date: {type: string, required: true, description: MM/DD/YYYY}
  returns: {properties: {high: number, low: number, rain_pct: integer}}
- name: wx.hourly
  description: Hour-by-hour forecast from now on.
  read_only: true
  parameters:
    loc: {type: string, required: true, description: "City, ST"}
    hours: {type: integer, default: 12, maximum: 72}
    fields: {type: array, items: {enum: [temp, precip, wind, uv, humidity]}}
- name: wx.past
  description: What was recorded on an earlier day.
  read_only: true
  parameters:
    loc: {type: string, required: true, description: "City, ST"}
    date: {type: string, required: true, description: MM/DD/YYYY}
- name: wx.pollen
  read_only: true
  parameters:
    zip: {type: string, required: true}
  returns: {type: number, description: Index from 0 to 12}
- name: me.profile
  description: The user's home and favourite places.
  read_only: true
  returns: {properties: {home_loc: string, home_zip: string, favorites: "list[string]"}}
- name: alerts.subscribe
  description: Get a push message when a hazard is announced.
  parameters:
    loc: {type: string, required: true, description: "City, ST"}
    hazards: {type: array, items: {enum: [frost, heat, flood, tornado, lightning, snow]}, required: true}
requests:
- query: "whats it like in boise idaho rn"
  code: var_1 = wx.now(loc="Boise, ID")
- query: "will i need a brolly at home tomorrow"
  context: "Today is Tuesday 2026-03-31."
  code: |-
    var_1 = me.profile()
    var_2 = wx.day(loc=var_1.home_loc, date="04/01/2026")
- query: "My insurance company is saying there was no storm on the day our fence came down, and they're refusing the 2,300 dollar claim. It was the 14th of June 2023, in Wichita, Kansas. What was the weather actually doing?"
  code: var_1 = wx.past(loc="Wichita, KS", date="06/14/2023")
- query: "when's high tide in santa cruz"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "both days this weekend in Asheville NC"
  context: "Today is Wednesday 2024-07-17."
  code: |-
    var_1 = wx.day(loc="Asheville, NC", date="07/20/2024")
    var_2 = wx.day(loc="Asheville, NC", date="07/21/2024")
- query: "current temps in all my favorite spots, celsius"
  code: |-
    var_1 = me.profile()
    for loop_var in var_1.favorites:
        temp_1 = wx.now(loc=loop_var, units="metric")
- query: "cant stop sneezing. is it bad where i live"
  code: |-
    var_1 = me.profile()
    var_2 = wx.pollen(zip=var_1.home_zip)
- query: "hour by hour wind and rain for the next two days, Duluth Minnesota"
  code: var_1 = wx.hourly(loc="Duluth, MN", hours=48, fields=["wind", "precip"])
- messages:
  - {role: user, content: "weather in Portland, Oregon"}
  - {role: assistant, content: 'var_1 = wx.now(loc="Portland, OR")'}
  query: "oops i meant the maine one"
  code: var_1 = wx.now(loc="Portland, ME")
- query: "I planted out 18 tomato seedlings this afternoon, probably too early, and I'd hate to lose them. If Friday's low in Madison, Wisconsin is going to be under 40, sign me up for frost warnings there."
  context: "Today is Monday 2025-04-21."
  code: |-
    var_1 = wx.day(loc="Madison, WI", date="04/25/2025")
    if var_1.low < 40:
        temp_1 = alerts.subscribe(loc="Madison, WI", hazards=["frost"])
- query: "pollen 30305 vs 37203"
  code: |-
    var_1 = wx.pollen(zip="30305")
    var_2 = wx.pollen(zip="37203")
- query: "warn me about twisters and flooding in Norman, Oklahoma"
  code: var_1 = alerts.subscribe(loc="Norman, OK", hazards=["tornado", "flood"])
- query: "stop the snow notifications, too many"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "my buddy's on a trip, is it raining where he is"
  code: |-
    var_1 = ask_user(question="What is the location?")
    var_2 = wx.now(loc=var_1)
- query: "how strong's the sun gonna be at my place over the next 6 hrs"
  code: |-
    var_1 = me.profile()
    var_2 = wx.hourly(loc=var_1.home_loc, hours=6, fields=["uv"])
- query: "¿Qué temperatura hace ahora en El Paso, Texas? En grados centígrados"
  code: var_1 = wx.now(loc="El Paso, TX", units="metric")
- query: "if it's raining in Tacoma WA show me the precip for the next 3 hours"
  code: |-
    var_1 = wx.now(loc="Tacoma, WA")
    if var_1.raining:
        temp_1 = wx.hourly(loc="Tacoma, WA", hours=3, fields=["precip"])
- query: "My grandmother is 91 and won't ever admit that she's too hot. Her town is the first one in my favorites. I'd like my phone to tell me whenever a heatwave is announced there, so I can call her."
  code: |-
    var_1 = me.profile()
    var_2 = alerts.subscribe(loc=var_1.favorites[0], hazards=["heat"])
- query: "Reno, NV yesterday and tomorrow"
  context: "Today is Sunday 2023-12-31."
  code: |-
    var_1 = wx.past(loc="Reno, NV", date="12/30/2023")
    var_2 = wx.day(loc="Reno, NV", date="01/01/2024")
- query: "which places have i got saved"
  code: var_1 = me.profile()
- query: "any chance of seeing the northern lights from fairbanks, what's the kp index"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "forecast for Mobile, AL on 2 May 2027"}
  - {role: assistant, content: 'var_1 = wx.day(loc="Mobile, AL", date="2027-05-02")'}
  query: "Error in wx.day: date is not in the expected format"
  code: var_1 = wx.day(loc="Mobile, AL", date="05/02/2027")
- query: "did it snow at home on christmas day 2022"
  code: |-
    var_1 = me.profile()
    var_2 = wx.past(loc=var_1.home_loc, date="12/25/2022")
- query: "We've got 120 people coming to an outdoor wedding in Savannah, Georgia a week from today, and I have to tell the tent company by 5 whether we want the sides on. How is that day looking?"
  context: "Today is Saturday 2028-09-09."
  code: var_1 = wx.day(loc="Savannah, GA", date="09/16/2028")
