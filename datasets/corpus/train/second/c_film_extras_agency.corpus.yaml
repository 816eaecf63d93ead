tools:
- name: artisteByName
  description: "Looks up one background artiste on our books, by real or stage name."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {artisteId: string}}
- name: searchArtistes
  description: "Searches our books for people who fit a brief."
  read_only: true
  parameters:
    skill: {enum: [horse_riding, dancing, military, swimming, driving]}
    minHeightCm: {type: integer}
  returns: {type: array, items: {properties: {artisteId: string, name: string}}}
- name: checkAvailability
  description: "Tells whether an artiste is free on a day."
  read_only: true
  parameters:
    artisteId: {type: string, required: true, description: "An ID in the form AR-12345"}
    date: {type: string, format: date, required: true}
  returns: {type: boolean}
- name: bookArtiste
  description: "Books an artiste for a shoot day."
  parameters:
    artisteId: {type: string, required: true, description: "An ID in the form AR-12345"}
    shootId: {type: string, required: true, description: "An ID in the form SD-100"}
    ownCostume: {type: boolean, description: They bring their own clothes}
  returns: {type: boolean}
- name: releaseArtiste
  description: "Lets an artiste go from a shoot day."
  parameters:
    artisteId: {type: string, required: true, description: "An ID in the form AR-12345"}
    shootId: {type: string, required: true, description: "An ID in the form SD-100"}
  returns: {type: boolean}
- name: shootCast
  description: "Lists who is booked for a shoot day."
  read_only: true
  parameters:
    shootId: {type: string, required: true, description: "An ID in the form SD-100"}
  returns: {properties: {cast: {type: array, items: {properties: {artisteId: string, confirmed: boolean}}}}}
- name: sendCallTime
  description: "Texts an artiste the time to be on set."
  parameters:
    artisteId: {type: string, required: true, description: "An ID in the form AR-12345"}
    time: {type: string, required: true, description: "24-hour HH:MM"}
  returns: {type: boolean}
requests:
- query: "We need people who can do a waltz for the ballroom scene."
  code: var_1 = searchArtistes(skill="dancing")
- query: "We need people who have served in the army for the parade scene."
  code: var_1 = searchArtistes(skill="military")
- query: "Book Cleo Vance for SD-482."
  code: |-
    var_1 = artisteByName(name="Cleo Vance")
    var_2 = bookArtiste(artisteId=var_1.artisteId, shootId="SD-482")
- query: "Book AR-70316 for SD-482."
  code: var_1 = bookArtiste(artisteId="AR-70316", shootId="SD-482")
- query: "anyone 1.9 m or taller?"
  code: var_1 = searchArtistes(minHeightCm=190)
- query: "anyone 185 cm or taller?"
  code: var_1 = searchArtistes(minHeightCm=185)
- query: "Is AR-2958 free on Thursday?"
  context: "Today is Monday 2025-07-14."
  code: var_1 = checkAvailability(artisteId="AR-2958", date="2025-07-17")
- query: "Is AR-2958 free?"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = checkAvailability(artisteId="AR-2958", date=var_1)
- query: "The second assistant director has just rung to say that they're now shooting the pub scene at dusk instead of in the morning. Tell everyone on SD-637 to be there at half past four in the afternoon."
  code: |-
    var_1 = shootCast(shootId="SD-637")
    for loop_var in var_1.cast:
        temp_1 = sendCallTime(artisteId=loop_var.artisteId, time="16:30")
- query: "The second assistant director has just rung to say that they're now shooting the pub scene at dusk instead of in the morning. Tell the barman, AR-637, to be there at half past four in the afternoon."
  code: var_1 = sendCallTime(artisteId="AR-637", time="16:30")
- query: "Production no longer wants AR-8841 on SD-215."
  code: var_1 = releaseArtiste(artisteId="AR-8841", shootId="SD-215")
- query: "Production now wants AR-8841 on SD-215."
  code: var_1 = bookArtiste(artisteId="AR-8841", shootId="SD-215")
- query: "AR-5174 for SD-906, wearing a suit from his own wardrobe."
  code: var_1 = bookArtiste(artisteId="AR-5174", shootId="SD-906", ownCostume=True)
- query: "AR-5174 for SD-906, playing a commuter."
  code: var_1 = bookArtiste(artisteId="AR-5174", shootId="SD-906")
- query: "Put AR-3620 on SD-358 and text her a 6am call."
  code: |-
    var_1 = bookArtiste(artisteId="AR-3620", shootId="SD-358")
    var_2 = sendCallTime(artisteId="AR-3620", time="06:00")
- query: "Put AR-3620 on SD-358, call times aren't out yet."
  code: var_1 = bookArtiste(artisteId="AR-3620", shootId="SD-358")
- query: "The director liked AR-9407 in the market scene last week and has asked for the same face again, for continuity. If he's free tomorrow, book him on SD-771."
  context: "Today is Wednesday 2026-09-30."
  code: |-
    var_1 = checkAvailability(artisteId="AR-9407", date="2026-10-01")
    if var_1:
        temp_1 = bookArtiste(artisteId="AR-9407", shootId="SD-771")
- query: "The director liked AR-9407 in the market scene last week and has asked for the same face again, for continuity. He's told me he's free tomorrow, so book him on SD-771."
  context: "Today is Wednesday 2026-09-30."
  code: var_1 = bookArtiste(artisteId="AR-9407", shootId="SD-771")
- query: "Pay everybody who's on SD-549."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "List everybody who's on SD-549."
  code: var_1 = shootCast(shootId="SD-549")
- query: "Who on SD-163 hasn't confirmed?"
  code: var_1 = shootCast(shootId="SD-163")
- query: "Drop anyone on SD-163 who hasn't confirmed."
  code: |-
    var_1 = shootCast(shootId="SD-163")
    for loop_var in var_1.cast:
        if not loop_var.confirmed:
            temp_1 = releaseArtiste(artisteId=loop_var.artisteId, shootId="SD-163")
- query: "Check whether AR-4085 is available on 2024-04-09."
  code: var_1 = checkAvailability(artisteId="AR-4085", date="2024-04-09")
- query: "Mark AR-4085 as unavailable on 2024-04-09."
  code: "#Unanswerable_Invalid_Query_Error"
