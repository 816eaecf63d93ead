tools:
- name: calculate_bmi
  description: "Calculate body mass index."
  read_only: true
  parameters:
    weight_kg: {type: number, required: true, description: "Weight in kilograms."}
    height_m: {type: number, required: true, description: "Height in meters."}
- name: next_departures
  description: "Get the next buses leaving from a stop."
  read_only: true
  parameters:
    stop: {type: string, required: true, description: "The stop's name or number."}
    route: {type: string, description: "Only show this route."}
    limit: {type: integer, description: "The number of departures to show."}
- name: top_up_card
  description: "Add money to a transit card."
  parameters:
    card_id: {type: string, required: true, description: "The number on the card."}
    amount: {type: number, required: true, description: "The amount in dollars."}
- name: find_synonyms
  description: "List synonyms of a word."
  read_only: true
  parameters:
    word: {type: string, required: true, description: "The word to look up."}
requests:
- query: "I saw three patients this morning. They weighed 68, 91.5 and 54 kg and were 1.72, 1.8 and 1.58 m tall, respectively. Calculate each BMI for the charts."
  code: |-
    var_1 = calculate_bmi(weight_kg=68, height_m=1.72)
    var_2 = calculate_bmi(weight_kg=91.5, height_m=1.8)
    var_3 = calculate_bmi(weight_kg=54, height_m=1.58)
- query: "School starts again tomorrow. Put $25 on each of the kids' cards, TC-40918 and TC-40919. Mine is TC-11276 and needs $60. Then show the next buses at Elm Street."
  code: |-
    var_1 = top_up_card(card_id="TC-40918", amount=25)
    var_2 = top_up_card(card_id="TC-40919", amount=25)
    var_3 = top_up_card(card_id="TC-11276", amount=60)
    var_4 = next_departures(stop="Elm Street")
- query: "I can walk to either Union Square or City Hall. Routes 14 and 49 both get me home. Check each route at each stop and tell me my best bet."
  code: |-
    var_1 = next_departures(stop="Union Square", route="14")
    var_2 = next_departures(stop="Union Square", route="49")
    var_3 = next_departures(stop="City Hall", route="14")
    var_4 = next_departures(stop="City Hall", route="49")
- query: "My cover letter keeps repeating itself. I need synonyms for managed, improved and responsible. I am leaving for the interview soon, so also get the next 3 buses from Oak Park."
  code: |-
    var_1 = find_synonyms(word="managed")
    var_2 = find_synonyms(word="improved")
    var_3 = find_synonyms(word="responsible")
    var_4 = next_departures(stop="Oak Park", limit=3)
- query: "I am 175 cm tall and weigh 94 kg. What is my BMI now? What would it be at 85 kg and at 76 kg?"
  code: |-
    var_1 = calculate_bmi(weight_kg=94, height_m=1.75)
    var_2 = calculate_bmi(weight_kg=85, height_m=1.75)
    var_3 = calculate_bmi(weight_kg=76, height_m=1.75)
- query: "I am on my way to a checkup. Add $10 to card 7730021945 and see when route 8 next leaves Mill Road. The nurse will ask about my BMI, so calculate it for 63 kg and 1.66 m."
  code: |-
    var_1 = top_up_card(card_id="7730021945", amount=10)
    var_2 = next_departures(stop="Mill Road", route="8")
    var_3 = calculate_bmi(weight_kg=63, height_m=1.66)
- query: "We are setting up a departure board in the lobby. It should cover stops 2210, 2214 and 3087. Fetch 5 departures for each of the first two, and just 2 for the last."
  code: |-
    var_1 = next_departures(stop="2210", limit=5)
    var_2 = next_departures(stop="2214", limit=5)
    var_3 = next_departures(stop="3087", limit=2)
- query: "I am drafting a health leaflet. The example couple both weigh 80 kg, but one is 1.6 m tall and the other 1.9 m. Work out both BMIs. I would also like alternatives to the words heavy and exercise."
  code: |-
    var_1 = calculate_bmi(weight_kg=80, height_m=1.6)
    var_2 = calculate_bmi(weight_kg=80, height_m=1.9)
    var_3 = find_synonyms(word="heavy")
    var_4 = find_synonyms(word="exercise")
- query: "Our shelter hands out bus cards each month. This month's are H-501, H-502, H-507, H-511 and H-520. Load $32.50 onto every one."
  code: |-
    var_1 = top_up_card(card_id="H-501", amount=32.5)
    var_2 = top_up_card(card_id="H-502", amount=32.5)
    var_3 = top_up_card(card_id="H-507", amount=32.5)
    var_4 = top_up_card(card_id="H-511", amount=32.5)
    var_5 = top_up_card(card_id="H-520", amount=32.5)
- query: "I just watched the 22 pull away without me. I am standing at Lakeview Terrace in the rain. When does that route come again?"
  code: |-
    var_1 = next_departures(stop="Lakeview Terrace", route="22")
- query: "I am writing a poem about the ocean. I have used the word vast in three lines already. What else could I say?"
  code: |-
    var_1 = find_synonyms(word="vast")
- query: "I left a blue backpack on the route 31 bus around 5 PM. It has my laptop in it. Please file a lost property report for me."
  code: "#Unanswerable_Invalid_Query_Error"
