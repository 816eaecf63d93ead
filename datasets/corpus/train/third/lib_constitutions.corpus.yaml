tools:
- name: constitution.article_text
  description: Quote one article of a country's constitution.
  parameters:
    country: {type: string, required: true, description: The English name of the country.}
    article: {type: integer, required: true, description: The number of the article.}
    original_language: {type: boolean, description: Whether to quote the original instead of the English translation.}
    as_of_year: {type: integer, description: The year whose wording is wanted.}
- name: law.minimum_age
  description: Look up the age from which the law allows an activity.
  parameters:
    country: {type: string, required: true, description: The English name of the country.}
    activity: {enum: [vote, drive, work, stand_for_office, buy_alcohol], required: true, description: The activity in question.}
    with_parental_consent: {type: boolean, description: Whether to give the age that applies when a parent agrees.}
requests:
- query: "Article 9 of Japan's constitution, in Japanese"
  code: var_1 = constitution.article_text(country="Japan", article=9, original_language=True)
- query: "Our youth parliament, 45 delegates strong, will debate lowering age limits. From when can people cast a ballot, and from when can they be candidates, in Austria and in Brazil?"
  code: |-
    var_1 = law.minimum_age(country="Austria", activity="vote")
    var_2 = law.minimum_age(country="Austria", activity="stand_for_office")
    var_3 = law.minimum_age(country="Brazil", activity="vote")
    var_4 = law.minimum_age(country="Brazil", activity="stand_for_office")
- query: At what age can you draw a state pension in Denmark?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm tracing how the territorial claim in Article 2 of Ireland's constitution changed. Give me the wording as it stood in 1990 and in 2000."
  code: |-
    var_1 = constitution.article_text(country="Ireland", article=2, as_of_year=1990)
    var_2 = constitution.article_text(country="Ireland", article=2, as_of_year=2000)
- query: "My son wants a Saturday job in France and I'm happy to sign for him. How old must he be?"
  code: var_1 = law.minimum_age(country="France", activity="work", with_parental_consent=True)
- query: Which politician drafted Article 21 of the constitution of India?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For the comparative law seminar, quote articles 1, 11 and 14 from the constitutions of Germany, Italy and Spain respectively. I read Italian, so leave that one untranslated."
  code: |-
    var_1 = constitution.article_text(country="Germany", article=1)
    var_2 = constitution.article_text(country="Italy", article=11, original_language=True)
    var_3 = constitution.article_text(country="Spain", article=14)
- query: What does Article 27 of our constitution say?
  code: |-
    var_1 = ask_user(question="What is the country?")
    var_2 = constitution.article_text(country=var_1, article=27)
- query: "Our 17-year-old is spending a year in Iceland. When is one allowed behind the wheel there, and when can one buy a beer?"
  code: |-
    var_1 = law.minimum_age(country="Iceland", activity="drive")
    var_2 = law.minimum_age(country="Iceland", activity="buy_alcohol")
- query: How many sides has a dodecagon?
  code: "#Unanswerable_Invalid_Query_Error"
- query: youngest you can run for parliament in Kenya
  code: var_1 = law.minimum_age(country="Kenya", activity="stand_for_office")
- query: "My article on suffrage in Mexico needs the text of constitutional article 34, along with the voting age there."
  code: |-
    var_1 = constitution.article_text(country="Mexico", article=34)
    var_2 = law.minimum_age(country="Mexico", activity="vote")
