tools:
- name: cgm-latest
  description: The sensor's newest reading.
  read_only: true
  returns: {properties: {mmol: number, trend: string, sensor_days_left: integer}}
- name: cgm-range
  description: Stored readings for a period.
  read_only: true
  parameters:
    from: {type: string, format: date, required: true}
    to: {type: string, format: date, required: true}
    view: {enum: [graph, table, summary]}
- name: log-fingerprick
  description: Record a blood test done by hand.
  parameters:
    mmol: {type: number, required: true}
    moment: {enum: [fasting, after_meal, bedtime, exercise]}
    time: {type: string, description: "24-hour HH:MM"}
    calibrate: {type: boolean, description: Use it to correct the sensor}
- name: log-insulin
  description: Record an injection that was given. It does not deliver insulin.
  parameters:
    units: {type: number, required: true}
    type: {enum: [rapid, long], required: true}
    site: {enum: [arm, abdomen, thigh]}
- name: food-carbs
  description: Carbohydrate in one serving of a food.
  read_only: true
  parameters:
    food: {type: string, required: true}
  returns: {type: number, description: Grams}
- name: log-carbs
  parameters:
    grams: {type: number, required: true}
- name: followers
  description: People who can see the readings.
  read_only: true
  parameters:
    name: {type: string}
  returns: {type: array, items: {properties: {fid: string, active: boolean}}}
- name: follower-invite
  parameters:
    email: {type: string, required: true}
    low_alerts: {type: boolean}
    high_alerts: {type: boolean}
    expires_days: {type: integer}
- name: follower-remove
  parameters:
    fid: {type: string, required: true}
- name: supplies-order
  parameters:
    product: {enum: [strips, lancets, sensors, needles], required: true}
    boxes: {type: integer, default: 1}
requests:
- query: "6.5 of the fast stuff, in the tummy"
  code: var_1 = log-insulin(units=6.5, type="rapid", site="abdomen")
- query: "ate two servings of jollof rice"
  code: |-
    var_1 = food-carbs(food="jollof rice")
    var_2 = log-carbs(grams=var_1 * 2)
- query: "how many units should I take for this pizza"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm walking the coast path for three weeks with a friend, about 20 km a day, and I'd feel safer if she could see my numbers for that long. She's gwen_ap.rhys@example.org and should be warned when I go low, but not when I'm high."
  code: var_1 = follower-invite(email="gwen_ap.rhys@example.org", low_alerts=True, high_alerts=False, expires_days=21)
- query: "where am I at"
  code: var_1 = cgm-latest()
- query: "Kacper and I split up. He doesn't get to watch any more."
  code: |-
    var_1 = followers(name="Kacper")
    var_2 = follower-remove(fid=var_1[0].fid)
- query: "get another box of sensors if this one has under 3 days to go"
  code: |-
    var_1 = cgm-latest()
    if var_1.sensor_days_left < 3:
        temp_1 = supplies-order(product="sensors", boxes=1)
- query: "did my long-acting"
  code: |-
    var_1 = ask_user(question="What is the number of units?")
    var_2 = log-insulin(units=var_1, type="long")
- query: "45 g carbs, 4 rapid"
  code: |-
    var_1 = log-carbs(grams=45.0)
    var_2 = log-insulin(units=4.0, type="rapid")
- query: "meter says 5.8 at ten to seven this morning, nothing eaten yet. sensor's way off so correct it with that"
  code: var_1 = log-fingerprick(mmol=5.8, moment="fasting", time="06:50", calibrate=True)
- messages:
  - {role: user, content: "log 18 long and order 10 boxes of needles"}
  - role: assistant
    content: |-
      var_1 = log-insulin(units=18.0, type="long")
      var_2 = supplies-order(product="needles", boxes=10)
  query: |-
    Result of log-insulin: null
    Error in supplies-order: the prescription covers 4 boxes at a time
  code: var_1 = supplies-order(product="needles", boxes=4)
- query: "plot the whole of November 2026"
  code: var_1 = cgm-range(from="2026-11-01", to="2026-11-30", view="graph")
- query: "tell my pump to give 2 units"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I've handed out access to all sorts of people over the years, school nurses and old flatmates, and most never open the app. Go down the list and throw out whoever is no longer active."
  code: |-
    var_1 = followers()
    for loop_var in var_1:
        if not loop_var.active:
            temp_1 = follower-remove(fid=loop_var.fid)
- query: "which is heavier on carbs, naan or chapati"
  code: |-
    var_1 = food-carbs(food="naan")
    var_2 = food-carbs(food="chapati")
- query: "had a croissant and a latte, put them in as one entry"
  code: |-
    var_1 = food-carbs(food="croissant")
    var_2 = food-carbs(food="latte")
    var_3 = log-carbs(grams=var_1 + var_2)
- messages:
  - {role: user, content: "carbs in a mango?"}
  - {role: assistant, content: 'var_1 = food-carbs(food="mango")'}
  context: 'Result of food-carbs: 46.0'
  query: "I ate half"
  code: var_1 = log-carbs(grams=23.0)
- query: "fl-3 out"
  code: var_1 = follower-remove(fid="fl-3")
- query: "low on test strips (3 boxes) and the little finger-pricker blades (2)"
  code: |-
    var_1 = supplies-order(product="strips", boxes=3)
    var_2 = supplies-order(product="lancets", boxes=2)
- query: "let my sister see my readings"
  code: |-
    var_1 = ask_user(question="What is the email address?")
    var_2 = follower-invite(email=var_1)
- query: "how did I do yesterday"
  context: "Today is Thursday 2024-08-01."
  code: var_1 = cgm-range(from="2024-07-31", to="2024-07-31")
- query: "what was my last HbA1c from the lab"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "just had a pain au chocolat"
  code: |-
    var_1 = food-carbs(food="pain au chocolat")
    var_2 = log-carbs(grams=var_1)
- messages:
  - {role: user, content: "record a finger test, about to turn in for the night"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the reading in mmol?")
      var_2 = log-fingerprick(mmol=var_1, moment="bedtime")
  query: "seven point two"
  code: var_1 = log-fingerprick(mmol=7.2, moment="bedtime")
