tools:
- name: lookupStorm
  description: "Retrieve the track, intensity and damage of a named tropical cyclone."
  read_only: true
  parameters:
    stormName: {type: string, required: true, description: "The storm's given name only, e.g. Irma."}
    year: {type: integer, description: "The year it formed."}
- name: getSeasonSummary
  description: "Summarize a hurricane season."
  read_only: true
  parameters:
    year: {type: integer, required: true, description: "The year."}
    basin: {type: string, enum: ["Atlantic", "Pacific", "Indian"], description: "The ocean basin."}
requests:
- query: "Where did Hurricane Andrew come ashore?"
  code: |-
    var_1 = lookupStorm(stormName="Andrew")
- query: "How busy was the Atlantic in 2005?"
  code: |-
    var_1 = getSeasonSummary(year=2005, basin="Atlantic")
- query: "How fast were the winds of Typhoon Haiyan in 2013?"
  code: |-
    var_1 = lookupStorm(stormName="Haiyan", year=2013)
- query: "How many named storms were there in 1992?"
  code: |-
    var_1 = getSeasonSummary(year=1992)
- query: "Was Sandy still a hurricane when it hit New Jersey?"
  code: |-
    var_1 = lookupStorm(stormName="Sandy")
- query: "What did Maria cost Puerto Rico in 2017?"
  code: |-
    var_1 = lookupStorm(stormName="Maria", year=2017)
- query: "Which was the strongest Pacific storm of 2015?"
  code: |-
    var_1 = getSeasonSummary(year=2015, basin="Pacific")
- query: "Which did more damage, Katrina, Harvey or Ian?"
  code: |-
    var_1 = lookupStorm(stormName="Katrina")
    var_2 = lookupStorm(stormName="Harvey")
    var_3 = lookupStorm(stormName="Ian")
- query: "Summarize the 2019 and 2020 seasons in the Atlantic and Indian basins."
  code: |-
    var_1 = getSeasonSummary(year=2019, basin="Atlantic")
    var_2 = getSeasonSummary(year=2019, basin="Indian")
    var_3 = getSeasonSummary(year=2020, basin="Atlantic")
    var_4 = getSeasonSummary(year=2020, basin="Indian")
- query: "My family has lived on the Gulf for decades. My mother remembers Camille in 1969, and I remember Ivan in 2004. Could you look up both? I'd also like a recap of the whole 2004 Atlantic season."
  code: |-
    var_1 = lookupStorm(stormName="Camille", year=1969)
    var_2 = lookupStorm(stormName="Ivan", year=2004)
    var_3 = getSeasonSummary(year=2004, basin="Atlantic")
- query: "Compare the Dorian of 2013 with the Dorian of 2019."
  code: |-
    var_1 = lookupStorm(stormName="Dorian", year=2013)
    var_2 = lookupStorm(stormName="Dorian", year=2019)
- query: "File a flood claim with my insurer."
  code: "#Unanswerable_Invalid_Query_Error"
