tools:
- name: spot_slug
  description: Returns the slug of a surf break from its everyday name.
  read_only: true
  parameters:
    name: {type: string, required: true, description: This is the name that locals use.}
- name: favourite_slugs
  description: Returns the list of slugs of the breaks that the user has starred.
  read_only: true
- name: swell_now
  description: Returns the wave height in metres at this moment as a number.
  read_only: true
  parameters:
    slug: {type: string, required: true, description: "A slug looks like pt-0412."}
- name: swell_ahead
  description: Returns the forecast for the coming days.
  read_only: true
  parameters:
    slug: {type: string, required: true, description: This is the break's slug.}
    days: {type: integer, default: 3, description: The forecast covers this many days.}
    units: {enum: [metres, feet], description: Heights are shown in this unit.}
- name: tide_table
  description: Returns the times of high and low water.
  read_only: true
  parameters:
    slug: {type: string, required: true, description: This is the break's slug.}
    date: {type: string, required: true, description: The date is written as YYYYMMDD.}
- name: open_cam
  description: Shows the live beach camera.
  parameters:
    slug: {type: string, required: true, description: This is the break's slug.}
- name: save_session
  description: Adds a surf to the user's journal.
  parameters:
    slug: {type: string, required: true, description: This is where it took place.}
    minutes: {type: integer, required: true, description: This is the time spent in the water.}
    board: {enum: [shortboard, longboard, foamie, bodyboard], description: This is what was ridden.}
    waves: {type: integer, description: This many waves were caught.}
    crowd: {enum: [packed, moderate, empty], description: This is how busy it was.}
    wetsuit: {type: boolean, description: This tells whether a wetsuit was worn.}
- name: wake_me_for
  description: Creates an alert for good conditions.
  parameters:
    slug: {type: string, required: true, description: This break is watched.}
    min_height_m: {type: number, required: true, description: The waves must reach this height.}
    offshore_only: {type: boolean, description: The wind must blow from the land when this is true.}
requests:
- query: "how big is it at Praia do Guincho right now"
  code: |-
    var_1 = spot_slug(name="Praia do Guincho")
    var_2 = swell_now(slug=var_1)
- query: "Best morning in years at ie-0077. In at 6 and stayed two and a quarter hours with not another soul out, took the longboard and caught nineteen. Warm enough for just board shorts, would you believe."
  code: var_1 = save_session(slug="ie-0077", minutes=135, board="longboard", waves=19, crowd="empty", wetsuit=False)
- query: "week ahead for all my starred breaks"
  code: |-
    var_1 = favourite_slugs()
    for loop_var in var_1:
        temp_1 = swell_ahead(slug=loop_var, days=7)
- query: "any sharks spotted at za-0310 lately"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "when's low water tomorrow, fr-0921"
  context: "Today is Thursday 2025-07-31."
  code: var_1 = tide_table(slug="fr-0921", date="20250801")
- query: "let me eyeball au-1150"
  code: var_1 = open_cam(slug="au-1150")
- query: "surfed Mundaka this morning"
  code: |-
    var_1 = spot_slug(name="Mundaka")
    var_2 = ask_user(question="What is the number of minutes in the water?")
    var_3 = save_session(slug=var_1, minutes=var_2)
- query: "nz-0044, what's it doing now and what's coming, in feet for the forecast"
  code: |-
    var_1 = swell_now(slug="nz-0044")
    var_2 = swell_ahead(slug="nz-0044", units="feet")
- messages:
  - {role: user, content: "cam and tides for es-0208 on 9 Feb 2026"}
  - role: assistant
    content: |-
      var_1 = open_cam(slug="es-0208")
      var_2 = tide_table(slug="es-0208", date="2026-02-09")
  query: |-
    Result of open_cam: "showing"
    Error in tide_table: date must be YYYYMMDD
  code: var_1 = tide_table(slug="es-0208", date="20260209")
- query: "drag me out of bed when Thurso East hits a metre and a half with the wind coming off the land"
  code: |-
    var_1 = spot_slug(name="Thurso East")
    var_2 = wake_me_for(slug=var_1, min_height_m=1.5, offshore_only=True)
- query: "I've got a 2 hour window before the school run and don't want to look at a lot of flat sea. Check the present height at each of my favourites and put up the camera for any that's over 1.2 metres."
  code: |-
    var_1 = favourite_slugs()
    for loop_var in var_1:
        temp_1 = swell_now(slug=loop_var)
        if temp_1 > 1.2:
            temp_2 = open_cam(slug=loop_var)
- query: "how big was it at pt-0412 last Tuesday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "size at pt-0412?"
  code: var_1 = swell_now(slug="pt-0412")
- query: "two surfs at mx-0530: 40 min on the soft beginner board, then an hour on the shortboard"
  code: |-
    var_1 = save_session(slug="mx-0530", minutes=40, board="foamie")
    var_2 = save_session(slug="mx-0530", minutes=60, board="shortboard")
- messages:
  - {role: user, content: "5 day outlook for id-0702"}
  - {role: assistant, content: 'var_1 = swell_ahead(slug="id-0702", days=5)'}
  query: "same for Lakey Peak"
  code: |-
    var_1 = spot_slug(name="Lakey Peak")
    var_2 = swell_ahead(slug=var_1, days=5)
- query: "alert me when us-2291 is big enough"
  code: |-
    var_1 = ask_user(question="What is the minimum wave height in metres?")
    var_2 = wake_me_for(slug="us-2291", min_height_m=var_1)
- query: "tides at Côte des Basques on 14 July 2027"
  code: |-
    var_1 = spot_slug(name="Côte des Basques")
    var_2 = tide_table(slug=var_1, date="20270714")
- query: "uk-0063 alert from 80 cm up, don't care about the wind"
  code: var_1 = wake_me_for(slug="uk-0063", min_height_m=0.8)
- query: "hire me a board for Saturday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "if ma-0119 is under half a metre show me the forecast, otherwise the camera"
  code: |-
    var_1 = swell_now(slug="ma-0119")
    if var_1 < 0.5:
        temp_1 = swell_ahead(slug="ma-0119")
    else:
        temp_2 = open_cam(slug="ma-0119")
- query: "tell me when br-0841 is a metre bigger than it is at present"
  code: |-
    var_1 = swell_now(slug="br-0841")
    var_2 = wake_me_for(slug="br-0841", min_height_m=var_1 + 1)
- query: "which breaks did I star"
  code: var_1 = favourite_slugs()
- query: "pe-0015 tides for the 3rd and 4th of May 2024"
  code: |-
    var_1 = tide_table(slug="pe-0015", date="20240503")
    var_2 = tide_table(slug="pe-0015", date="20240504")
- messages:
  - {role: user, content: "slug for Muizenberg"}
  - {role: assistant, content: 'var_1 = spot_slug(name="Muizenberg")'}
  context: 'Result of spot_slug: "za-0288"'
  query: "did half an hour there, shoulder to shoulder with people"
  code: var_1 = save_session(slug="za-0288", minutes=30, crowd="packed")
