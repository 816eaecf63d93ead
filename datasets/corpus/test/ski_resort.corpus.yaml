tools:
- name: getConditions
  description: Gives the measurements on the mountain right now.
  read_only: true
  parameters:
    station: {enum: [base, mid, summit], required: true, description: The weather station to read.}
  returns: {properties: {windKph: integer, tempC: number, freshSnowCm: integer}}
- name: listLifts
  description: Lists the lifts and their state.
  read_only: true
  parameters:
    area: {type: string, description: The name of the ski area to keep.}
  returns: {type: array, items: {properties: {liftId: string, running: boolean, queueMinutes: integer}}}
- name: setLiftState
  description: "Opens, pauses or closes one lift."
  parameters:
    liftId: {type: string, required: true, description: "The ID of the lift, e.g. L4."}
    state: {enum: [open, windHold, closed], required: true, description: The state that the lift goes into.}
- name: sendGroomer
  description: Adds a run to tonight's grooming round.
  parameters:
    run: {type: string, required: true, description: The name of the run.}
- name: findGuest
  description: Finds a guest by their full name.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The guest's first and last name.}
  returns: {properties: {guestId: string, passId: string, bootSize: number}}
- name: sellPass
  description: Sells a lift pass to a guest.
  parameters:
    guestId: {type: string, required: true, description: "The ID of the guest, e.g. GU-77."}
    days: {type: integer, required: true, description: The number of days for which the pass is valid.}
    rate: {enum: [adult, youth, senior], description: The price band.}
    firstDay: {type: string, format: date, description: The day on which the pass starts.}
  returns: {properties: {passId: string}}
- name: blockPass
  description: Stops a pass from opening the gates.
  parameters:
    passId: {type: string, required: true, description: The ID of the pass.}
- name: addRescueCover
  description: Adds mountain rescue insurance to a pass.
  parameters:
    passId: {type: string, required: true, description: The ID of the pass.}
- name: rentBoots
  description: Hires out a pair of boots.
  parameters:
    guestId: {type: string, required: true, description: The ID of the guest.}
    size: {type: number, required: true, description: The Mondopoint size.}
- name: bookLesson
  description: Books a guest into ski school.
  parameters:
    guestId: {type: string, required: true, description: The ID of the pupil.}
    sport: {enum: [ski, snowboard], required: true, description: What the pupil wants to learn.}
    date: {type: string, format: date, required: true, description: The day of the lesson.}
    private: {type: boolean, description: Whether the lesson is one-to-one.}
requests:
- query: "how cold is it right at the top?"
  code: var_1 = getConditions(station="summit")
- query: "Henrik Dahl dropped his pass off the chair somewhere, kill it"
  code: |-
    var_1 = findGuest(name="Henrik Dahl")
    var_2 = blockPass(passId=var_1.passId)
- query: "Patrol have just radioed down that the cloud is on the deck in Raven Bowl and they can't see from one marker pole to the next, maybe 10 metres at best. We're calling it a day over there. Close all the lifts in that area."
  code: |-
    var_1 = listLifts(area="Raven Bowl")
    for loop_var in var_1:
        temp_1 = setLiftState(liftId=loop_var.liftId, state="closed")
- query: "6 day senior pass for GU-310 starting tomorrow"
  context: "Today is Saturday 2026-02-07."
  code: var_1 = sellPass(guestId="GU-310", days=6, rate="senior", firstDay="2026-02-08")
- query: "If the summit wind is above 70 kph put L9 on wind hold"
  code: |-
    var_1 = getConditions(station="summit")
    if var_1.windKph > 70:
        temp_1 = setLiftState(liftId="L9", state="windHold")
- query: "how much snow are we expecting on Thursday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Groom Marmot, Long Tom and Easy Street tonight."
  code: |-
    var_1 = sendGroomer(run="Marmot")
    var_2 = sendGroomer(run="Long Tom")
    var_3 = sendGroomer(run="Easy Street")
- query: "sell GU-52 a 3 day pass with rescue insurance on it"
  code: |-
    var_1 = sellPass(guestId="GU-52", days=3)
    var_2 = addRescueCover(passId=var_1.passId)
- query: "GU-845 needs to hire boots"
  code: |-
    var_1 = ask_user(question="What is the size?")
    var_2 = rentBoots(guestId="GU-845", size=var_1)
- query: "I've got a guest here, GU-199, who has skied for 20 years and has been talked by her teenagers into trying a snowboard. She would rather not fall over in front of a group, so make it one-to-one, on 29 December 2025."
  code: var_1 = bookLesson(guestId="GU-199", sport="snowboard", date="2025-12-29", private=True)
- query: "Boots for Camille Roux, in the size we have on file"
  code: |-
    var_1 = findGuest(name="Camille Roux")
    var_2 = rentBoots(guestId=var_1.guestId, size=var_1.bootSize)
- query: "readings from base and mid please"
  code: |-
    var_1 = getConditions(station="base")
    var_2 = getConditions(station="mid")
- query: "what are the queues like across the resort"
  code: var_1 = listLifts()
- query: "The mechanics have finished de-icing over in Sunnyside and have signed everything off, about 40 minutes later than we'd hoped. People are getting restless at the bottom. Open any lift in that area that isn't running."
  code: |-
    var_1 = listLifts(area="Sunnyside")
    for loop_var in var_1:
        if not loop_var.running:
            temp_1 = setLiftState(liftId=loop_var.liftId, state="open")
- query: "refund the last two days of pass PS-6120, he's twisted his knee"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Ski lesson for GU-401 on 2026-01-12"}
  - {role: assistant, content: 'var_1 = bookLesson(guestId="GU-401", sport="ski", date="2026-01-12")'}
  query: "and another one the following day"
  code: var_1 = bookLesson(guestId="GU-401", sport="ski", date="2026-01-13")
- query: "Book Takumi Ono a ski lesson for today"
  context: "Today is Tuesday 2025-01-28."
  code: |-
    var_1 = findGuest(name="Takumi Ono")
    var_2 = bookLesson(guestId=var_1.guestId, sport="ski", date="2025-01-28")
- query: "PS-3307 wants the insurance after all"
  code: var_1 = addRescueCover(passId="PS-3307")
- query: "block PS-918 and sell GU-66 a new 2-day youth pass"
  code: |-
    var_1 = blockPass(passId="PS-918")
    var_2 = sellPass(guestId="GU-66", days=2, rate="youth")
- query: "We're a party of 12 staying in the village until Sunday, and we'd love to have lunch at the restaurant by the top of the gondola for my husband's birthday. Could you reserve us a table on the terrace for one o'clock?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "more than 15 cm of fresh snow at mid? then add Foxtrot to the grooming round"
  code: |-
    var_1 = getConditions(station="mid")
    if var_1.freshSnowCm > 15:
        temp_1 = sendGroomer(run="Foxtrot")
- query: "26.5 boots for GU-23"
  code: var_1 = rentBoots(guestId="GU-23", size=26.5)
