tools:
- name: tile_word_score
  description: Add up the points for a word in a crossword tile game.
  parameters:
    word: {type: string, required: true, description: The word played in lower case.}
    word_multiplier: {type: integer, default: 1, description: The factor of the premium square that applies to the whole word.}
    blanks: {type: array, items: {type: string}, description: The lower-case letters that were played with blank tiles.}
    all_tiles_used: {type: boolean, description: Whether the player emptied the rack and earns the bonus.}
    language: {enum: [en, fr, de, es], default: en, description: The language of the tile set.}
requests:
- query: "quartz on a triple word, the z was a blank"
  code: var_1 = tile_word_score(word="quartz", word_multiplier=3, blanks=["z"])
- query: "Gran is 34 points ahead and it's my last turn. I could put down jinx, vixen or foxy, and any of them would cross the double word square. What would each bring in?"
  code: |-
    var_1 = tile_word_score(word="jinx", word_multiplier=2)
    var_2 = tile_word_score(word="vixen", word_multiplier=2)
    var_3 = tile_word_score(word="foxy", word_multiplier=2)
- query: What does the word zarf mean?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We own an English, a French and a German set, and the letter values differ. Out of curiosity, what's the word taxi worth in each?"
  code: |-
    var_1 = tile_word_score(word="taxi", language="en")
    var_2 = tile_word_score(word="taxi", language="fr")
    var_3 = tile_word_score(word="taxi", language="de")
- query: "Played jirafas with the Spanish tiles and cleared my whole rack! Points?"
  code: var_1 = tile_word_score(word="jirafas", all_tiles_used=True, language="es")
- query: "Which words can I build from the letters a, e, r, t, s, l and n?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We forgot to write down round 5. Kofi laid plough, Mei laid wizards using all seven of her tiles, and I laid khaki with a blank for the h. Score all three."
  code: |-
    var_1 = tile_word_score(word="plough")
    var_2 = tile_word_score(word="wizards", all_tiles_used=True)
    var_3 = tile_word_score(word="khaki", blanks=["h"])
- query: I hit the triple word square! What do I score?
  code: |-
    var_1 = ask_user(question="What is the word?")
    var_2 = tile_word_score(word=var_1, word_multiplier=3)
- query: "Score gazebo and mimic, doubled and tripled respectively."
  code: |-
    var_1 = tile_word_score(word="gazebo", word_multiplier=2)
    var_2 = tile_word_score(word="mimic", word_multiplier=3)
- query: How much paint do I need for a 12 square metre ceiling?
  code: "#Unanswerable_Invalid_Query_Error"
- query: how many points is OXYGEN
  code: var_1 = tile_word_score(word="oxygen")
- query: "Is it worth spending my blanks? Compare equinox played wholly with real tiles against equinox with blanks for the q and the u. Either way it uses up the rack."
  code: |-
    var_1 = tile_word_score(word="equinox", all_tiles_used=True)
    var_2 = tile_word_score(word="equinox", blanks=["q", "u"], all_tiles_used=True)
