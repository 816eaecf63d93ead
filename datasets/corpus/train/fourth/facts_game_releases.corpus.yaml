tools:
- name: videogame_details
  description: "Get the developer, release date, platforms and age rating of a video game."
  read_only: true
  parameters:
    title: {type: string, required: true, description: "The game's title."}
    region: {type: string, enum: ["US", "Europe", "Japan"], description: "The release region."}
requests:
- query: "Who made Shadow of the Colossus?"
  code: |-
    var_1 = videogame_details(title="Shadow of the Colossus")
- query: "When did Final Fantasy VII come out in Europe?"
  code: |-
    var_1 = videogame_details(title="Final Fantasy VII", region="Europe")
- query: "Is Splatoon 3 OK for a seven-year-old?"
  code: |-
    var_1 = videogame_details(title="Splatoon 3")
- query: "Can I play Baldur's Gate 3 on a Mac?"
  code: |-
    var_1 = videogame_details(title="Baldur's Gate 3")
- query: "My controller won't pair with the console. Can you fix it?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What year did players in Japan first get Dragon Quest?"
  code: |-
    var_1 = videogame_details(title="Dragon Quest", region="Japan")
- query: "Which studio is behind Outer Wilds, and what else have they done?"
  code: |-
    var_1 = videogame_details(title="Outer Wilds")
- query: "Get the US and Japan release details for Pokemon Gold and Super Metroid."
  code: |-
    var_1 = videogame_details(title="Pokemon Gold", region="US")
    var_2 = videogame_details(title="Pokemon Gold", region="Japan")
    var_3 = videogame_details(title="Super Metroid", region="US")
    var_4 = videogame_details(title="Super Metroid", region="Japan")
- query: "Which is older, Doom or Myst?"
  code: |-
    var_1 = videogame_details(title="Doom")
    var_2 = videogame_details(title="Myst")
- query: "My kids handed me their wish list. It has Among Us, Rocket League, It Takes Two and Grand Theft Auto V on it. I don't know any of them. Could you check the age rating of each?"
  code: |-
    var_1 = videogame_details(title="Among Us")
    var_2 = videogame_details(title="Rocket League")
    var_3 = videogame_details(title="It Takes Two")
    var_4 = videogame_details(title="Grand Theft Auto V")
- query: "Look up Ico for Europe and Katamari Damacy for the US."
  code: |-
    var_1 = videogame_details(title="Ico", region="Europe")
    var_2 = videogame_details(title="Katamari Damacy", region="US")
- query: "What is the interest rate on a 30-year mortgage?"
  code: "#Unanswerable_Invalid_Query_Error"
