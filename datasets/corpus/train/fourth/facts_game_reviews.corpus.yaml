tools:
- name: getGameRating
  description: "Fetch the review scores of a video game."
  read_only: true
  parameters:
    game: {type: string, required: true, description: "The title of the game."}
    platform: {type: string, enum: ["PC", "PlayStation", "Xbox", "Switch"], description: "The platform."}
    source: {type: string, enum: ["critics", "players"], description: "Whose reviews to use. Default is both."}
requests:
- query: "Is Hollow Knight worth playing?"
  code: |-
    var_1 = getGameRating(game="Hollow Knight")
- query: "What did critics think of Starfield on Xbox?"
  code: |-
    var_1 = getGameRating(game="Starfield", platform="Xbox", source="critics")
- query: "Get the game rating for Stardew Valley on the Nintendo Switch."
  code: |-
    var_1 = getGameRating(game="Stardew Valley", platform="Switch")
- query: "Do players like Diablo IV?"
  code: |-
    var_1 = getGameRating(game="Diablo IV", source="players")
- query: "How do I beat the final boss in Hades?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How well was the PS5 version of Returnal received?"
  code: |-
    var_1 = getGameRating(game="Returnal", platform="PlayStation")
- query: "Could you check the review score of a game on PC for me?"
  code: |-
    var_1 = ask_user(question="What is the title of the game?")
    var_2 = getGameRating(game=var_1, platform="PC")
- query: "Check the scores of Celeste and Cuphead on both PC and Switch."
  code: |-
    var_1 = getGameRating(game="Celeste", platform="PC")
    var_2 = getGameRating(game="Celeste", platform="Switch")
    var_3 = getGameRating(game="Cuphead", platform="PC")
    var_4 = getGameRating(game="Cuphead", platform="Switch")
- query: "Show me the critic score and, separately, the player score for Death Stranding."
  code: |-
    var_1 = getGameRating(game="Death Stranding", source="critics")
    var_2 = getGameRating(game="Death Stranding", source="players")
- query: "My nephew's birthday is coming up. He has an Xbox and asked for Forza Horizon 5, Sea of Thieves or Psychonauts 2. I can only afford one. How is each rated on his console?"
  code: |-
    var_1 = getGameRating(game="Forza Horizon 5", platform="Xbox")
    var_2 = getGameRating(game="Sea of Thieves", platform="Xbox")
    var_3 = getGameRating(game="Psychonauts 2", platform="Xbox")
- query: "Which is better reviewed, Portal 2 or Half-Life 2?"
  code: |-
    var_1 = getGameRating(game="Portal 2")
    var_2 = getGameRating(game="Half-Life 2")
- query: "Convert 40 pounds to kilograms."
  code: "#Unanswerable_Invalid_Query_Error"
