tools:
- name: constitution.get_article
  description: Quote an article of a national constitution.
  read_only: true
  parameters:
    country: {type: string, required: true, description: "The name of the country."}
    article: {type: integer, required: true, description: "The number of the article."}
    plain_language: {type: boolean, default: false, description: "Whether to add a summary for non-lawyers."}
- name: homebrew.abv
  description: Calculate the alcohol content of a fermented drink.
  parameters:
    original_gravity: {type: number, required: true, description: "The specific gravity before fermentation."}
    final_gravity: {type: number, required: true, description: "The specific gravity after fermentation."}
- name: display.pixel_density
  description: Calculate the pixels per inch of a screen.
  parameters:
    width_px: {type: integer, required: true, description: "The horizontal resolution."}
    height_px: {type: integer, required: true, description: "The vertical resolution."}
    diagonal_in: {type: number, required: true, description: "The diagonal in inches."}
- name: anatomy.muscle_action
  description: Describe what a muscle does.
  read_only: true
  parameters:
    muscle: {type: string, required: true, description: "The anatomical name of the muscle."}
requests:
- query: "My cider finished at 0.998 and began at 1.052. How strong is it?"
  code: var_1 = homebrew.abv(original_gravity=1.052, final_gravity=0.998)
- query: "I'm choosing a monitor for about 300 euros and care most about crisp text. There's a 2560x1440 model in 27 and in 31.5 inches, and a 3840x2160 in 28. How sharp is each?"
  code: |-
    var_1 = display.pixel_density(width_px=2560, height_px=1440, diagonal_in=27.0)
    var_2 = display.pixel_density(width_px=2560, height_px=1440, diagonal_in=31.5)
    var_3 = display.pixel_density(width_px=3840, height_px=2160, diagonal_in=28.0)
- query: "How bitter will 30 g of Cascade hops make 20 litres?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What does Japan's Article 9 say? I'm no lawyer, so explain it simply."
  code: var_1 = constitution.get_article(country="Japan", article=9, plain_language=True)
- query: "physio says my piriformis and gluteus medius are weak. what are they for"
  code: |-
    var_1 = anatomy.muscle_action(muscle="piriformis")
    var_2 = anatomy.muscle_action(muscle="gluteus medius")
- query: "How many bones are in the human foot?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My flatmates both have exams tomorrow. One needs the text of articles 14 and 21 of India's constitution, and the other the function of the soleus."
  code: |-
    var_1 = constitution.get_article(country="India", article=14)
    var_2 = constitution.get_article(country="India", article=21)
    var_3 = anatomy.muscle_action(muscle="soleus")
- query: "ppi of a 6.1 inch phone, 1179 wide by 2556 tall"
  code: var_1 = display.pixel_density(width_px=1179, height_px=2556, diagonal_in=6.1)
- query: "I split a 1.064 wort between two yeasts. One stopped at 1.016, the other at 1.008. Alcohol in each?"
  code: |-
    var_1 = homebrew.abv(original_gravity=1.064, final_gravity=1.016)
    var_2 = homebrew.abv(original_gravity=1.064, final_gravity=1.008)
- query: "How far should I sit from a 65 inch TV?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Which movement does the supraspinatus produce?"
  code: var_1 = anatomy.muscle_action(muscle="supraspinatus")
- query: "Quote the opening article of the constitutions of Italy and Ecuador."
  code: |-
    var_1 = constitution.get_article(country="Italy", article=1)
    var_2 = constitution.get_article(country="Ecuador", article=1)
