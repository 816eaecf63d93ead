tools:
- name: sommelier.pair_wine
  description: Recommend wines to drink with a dish.
  read_only: true
  parameters:
    dish: {type: string, required: true, description: "The food being served."}
    colour: {enum: [red, white, rose, sparkling], description: "The style of wine, if the drinker has a preference."}
    max_price: {type: integer, description: "The highest acceptable price per bottle."}
- name: chronology.dynasty_span
  description: Give the first and last year of a ruling dynasty.
  read_only: true
  parameters:
    dynasty: {type: string, required: true, description: "The name of the dynasty, without the word 'dynasty'."}
    era_style: {enum: [BC_AD, BCE_CE], description: "How the years are labelled. BCE_CE is the default."}
requests:
- query: "Something with bubbles for fried chicken, under 20"
  code: var_1 = sommelier.pair_wine(dish="fried chicken", colour="sparkling", max_price=20)
- query: "Our history society holds a Ming themed dinner for 18, and the menu card should give the dates of the dynasty. We serve steamed sea bass and then roast duck. I need a wine for each course at no more than 30 a bottle."
  code: |-
    var_1 = chronology.dynasty_span(dynasty="Ming")
    var_2 = sommelier.pair_wine(dish="steamed sea bass", max_price=30)
    var_3 = sommelier.pair_wine(dish="roast duck", max_price=30)
- query: "Was 2016 a good vintage in Barolo?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "When were the Abbasid, Chola and Carolingian houses in power?"
  code: |-
    var_1 = chronology.dynasty_span(dynasty="Abbasid")
    var_2 = chronology.dynasty_span(dynasty="Chola")
    var_3 = chronology.dynasty_span(dynasty="Carolingian")
- query: "Dates of the Ptolemaic dynasty. My publisher uses BC and AD."
  code: var_1 = chronology.dynasty_span(dynasty="Ptolemaic", era_style="BC_AD")
- query: "What was the capital of the Tang dynasty?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I only drink red and Luis only white. What should each of us open with mushroom risotto?"
  code: |-
    var_1 = sommelier.pair_wine(dish="mushroom risotto", colour="red")
    var_2 = sommelier.pair_wine(dish="mushroom risotto", colour="white")
- query: "what do I pour with lamb tagine"
  code: var_1 = sommelier.pair_wine(dish="lamb tagine")
- query: "Did Joseon and Tokugawa overlap? Get both spans."
  code: |-
    var_1 = chronology.dynasty_span(dynasty="Joseon")
    var_2 = chronology.dynasty_span(dynasty="Tokugawa")
- query: "Which beer goes best with bratwurst?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My vase is labelled Safavid. Which years does that cover?"
  code: var_1 = chronology.dynasty_span(dynasty="Safavid")
- query: "A pink wine for paella up to 15, and anything at all for blue cheese."
  code: |-
    var_1 = sommelier.pair_wine(dish="paella", colour="rose", max_price=15)
    var_2 = sommelier.pair_wine(dish="blue cheese")
