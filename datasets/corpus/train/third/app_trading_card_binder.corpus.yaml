tools:
- name: card_lookup
  description: Catalogue entry of a card, by its printed name.
  read_only: true
  parameters:
    name: {type: string, required: true}
    set: {type: string, description: Upper-case set code}
  returns: {properties: {card_no: string, price: number, owned: integer, banned: boolean}}
- name: binder_add
  description: Copies that have joined the collection.
  parameters:
    card_no: {type: string, required: true, description: Like EMB-042}
    copies: {type: integer, default: 1}
    foil: {type: boolean}
    wear: {enum: [near_mint, played, damaged]}
    lang: {type: string, description: Two-letter language code}
- name: binder_remove
  description: Copies that have left the collection.
  parameters:
    card_no: {type: string, required: true}
    copies: {type: integer, default: 1}
- name: set_gaps
  description: Cards of a set that the user lacks, cheapest first.
  read_only: true
  parameters:
    set: {type: string, required: true, description: Upper-case set code}
    rarity: {enum: [common, uncommon, rare, mythic]}
  returns: {type: array, items: {properties: {card_no: string, price: number}}}
- name: wants_add
  parameters:
    card_no: {type: string, required: true}
- name: deck_find
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {type: integer, description: Deck number}
- name: deck_new
  parameters:
    title: {type: string, required: true}
    public: {type: boolean}
  returns: {type: integer, description: Deck number}
- name: deck_put
  parameters:
    deck: {type: integer, required: true}
    card_no: {type: string, required: true}
    copies: {type: integer, default: 1}
    sideboard: {type: boolean}
- name: match_record
  parameters:
    deck: {type: integer, required: true}
    result: {enum: [win, loss, draw], required: true}
    opponent: {type: string}
requests:
- query: "deck 4 got flattened by Yannick"
  code: var_1 = match_record(deck=4, result="loss", opponent="Yannick")
- query: "three Ashen Courier into Goblin Post"
  code: |-
    var_1 = card_lookup(name="Ashen Courier")
    var_2 = deck_find(title="Goblin Post")
    var_3 = deck_put(deck=var_2, card_no=var_1.card_no, copies=3)
- query: "My cousin brought back 6 packs from Osaka, and in them were two of TID-117, Japanese text of course, the shiny kind. Sadly he'd kept them in his back pocket and both have a crease right across, so they count as damaged."
  code: var_1 = binder_add(card_no="TID-117", copies=2, foil=True, wear="damaged", lang="ja")
- query: "is this card a fake"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "whatever I'm missing from emb goes on my wants, any rarity"
  code: |-
    var_1 = set_gaps(set="EMB")
    for loop_var in var_1:
        temp_1 = wants_add(card_no=loop_var.card_no)
- query: "swapped my FRO-009 for her FRO-131"
  code: |-
    var_1 = binder_remove(card_no="FRO-009")
    var_2 = binder_add(card_no="FRO-131")
- query: "sold every Mire Witch I had"
  code: |-
    var_1 = card_lookup(name="Mire Witch")
    var_2 = binder_remove(card_no=var_1.card_no, copies=var_1.owned)
- query: "played a game with Sky Pirates tonight, note it"
  code: |-
    var_1 = deck_find(title="Sky Pirates")
    var_2 = ask_user(question="What is the result of the match?")
    var_3 = match_record(deck=var_1, result=var_2)
- query: "what's the tid printing of Æther Lantern going for"
  code: var_1 = card_lookup(name="Æther Lantern", set="TID")
- query: "Fresh brew called Frog Tax, for my eyes only, starting with 4 FRO-050"
  code: |-
    var_1 = deck_new(title="Frog Tax", public=False)
    var_2 = deck_put(deck=var_1, card_no="FRO-050", copies=4)
- messages:
  - {role: user, content: "new deck Rats!, six of EMB-201"}
  - role: assistant
    content: |-
      var_1 = deck_new(title="Rats!")
      var_2 = deck_put(deck=var_1, card_no="EMB-201", copies=6)
  query: |-
    Result of deck_new: 23
    Error in deck_put: no more than 4 copies of a card
  code: var_1 = deck_put(deck=23, card_no="EMB-201", copies=4)
- query: "sign me up for Friday's tournament"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I got disqualified last season over exactly this and I am not going through it again in front of 60 people. Put 2 Hourglass Thief in the side of deck 11, as long as the card isn't banned."
  code: |-
    var_1 = card_lookup(name="Hourglass Thief")
    if not var_1.banned:
        temp_1 = deck_put(deck=11, card_no=var_1.card_no, copies=2, sideboard=True)
- query: "which mythics do I still need in VAL and in FRO"
  code: |-
    var_1 = set_gaps(set="VAL", rarity="mythic")
    var_2 = set_gaps(set="FRO", rarity="mythic")
- query: "on the lookout for VAL-077"
  code: var_1 = wants_add(card_no="VAL-077")
- messages:
  - {role: user, content: "deck 9 beat Sunita"}
  - {role: assistant, content: 'var_1 = match_record(deck=9, result="win", opponent="Sunita")'}
  query: "then ran out of time against Bo, all square"
  code: var_1 = match_record(deck=9, result="draw", opponent="Bo")
- query: "five wins on the trot with deck 2"
  code: |-
    for loop_var in range(5):
        temp_1 = match_record(deck=2, result="win")
- query: "want-list the least expensive rare I lack from TID"
  code: |-
    var_1 = set_gaps(set="TID", rarity="rare")
    var_2 = wants_add(card_no=var_1[0].card_no)
- query: "what am I missing?"
  code: |-
    var_1 = ask_user(question="What is the set code?")
    var_2 = set_gaps(set=var_1)
- query: "dog ate EMB-003"
  code: var_1 = binder_remove(card_no="EMB-003")
- query: "what beats a dragon deck"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "deck 7: 3 VAL-010 main, 1 VAL-088 side"
  code: |-
    var_1 = deck_put(deck=7, card_no="VAL-010", copies=3, sideboard=False)
    var_2 = deck_put(deck=7, card_no="VAL-088", copies=1, sideboard=True)
- query: "pulled a plain non-shiny Glass Heron"
  code: |-
    var_1 = card_lookup(name="Glass Heron")
    var_2 = binder_add(card_no=var_1.card_no, foil=False)
- messages:
  - {role: user, content: "look up Salt Golem"}
  - {role: assistant, content: 'var_1 = card_lookup(name="Salt Golem")'}
  context: 'Result of card_lookup: {"card_no": "TID-064", "price": 0.4, "owned": 11, "banned": false}'
  query: "kept four and gave the rest to my nephew"
  code: var_1 = binder_remove(card_no="TID-064", copies=7)
