tools:
- name: extract_entities
  description: Extract named entities from a text.
  read_only: true
  parameters:
    text: {type: string, required: true, description: The text to analyze.}
    types: {type: array, items: {enum: [PERSON, ORG, LOCATION, DATE, MONEY]}, description: The entity types to return. Default is all.}
- name: classify_text
  description: Assign a text to one of the given labels.
  read_only: true
  parameters:
    text: {type: string, required: true, description: The text to classify.}
    labels: {type: "list[string]", required: true, description: The candidate labels.}
    multi_label: {type: boolean, description: Allow more than one label.}
- name: sentiment_batch
  description: Score the sentiment of several texts at once.
  read_only: true
  parameters:
    texts: {type: "list[string]", required: true, description: The texts.}
    language: {type: string, description: The two-letter language code.}
requests:
- query: Pull the people and companies out of 'Rosa Vidal left Norvex to join Halden Labs'.
  code: var_1 = extract_entities(text="Rosa Vidal left Norvex to join Halden Labs", types=["PERSON", "ORG"])
- query: Is 'My card was charged twice' about billing, shipping or returns?
  code: var_1 = classify_text(text="My card was charged twice", labels=["billing", "shipping", "returns"])
- query: Score the sentiment of 'Great battery', 'Screen cracked in a week' and 'It is okay'.
  code: var_1 = sentiment_batch(texts=["Great battery", "Screen cracked in a week", "It is okay"])
- query: Classify 'App crashes on start' and 'Please add dark mode' as bug or feature.
  code: |-
    var_1 = classify_text(text="App crashes on start", labels=["bug", "feature"])
    var_2 = classify_text(text="Please add dark mode", labels=["bug", "feature"])
- query: Out of sports, business, health and tech, tag 'Club signs deal with fitness app' with every topic that applies.
  code: var_1 = classify_text(text="Club signs deal with fitness app", labels=["sports", "business", "health", "tech"], multi_label=True)
- query: Get the sentiment of the Spanish reviews 'Muy bueno' and 'Llegó roto', and of the French one 'Trop cher'.
  code: |-
    var_1 = sentiment_batch(texts=["Muy bueno", "Llegó roto"], language="es")
    var_2 = sentiment_batch(texts=["Trop cher"], language="fr")
- query: Write a haiku about autumn.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Run named entity recognition on 'The mayor of Lyon spoke on Tuesday.'
  code: var_1 = extract_entities(text="The mayor of Lyon spoke on Tuesday.")
- query: Find the amounts and dates in 'Pay $420 by May 3', and do the same for 'We refunded 80 euros on Friday'.
  code: |-
    var_1 = extract_entities(text="Pay $420 by May 3", types=["MONEY", "DATE"])
    var_2 = extract_entities(text="We refunded 80 euros on Friday", types=["MONEY", "DATE"])
- query: Does 'Never ordering from here again' sound positive or negative? Give me its sentiment score.
  code: var_1 = sentiment_batch(texts=["Never ordering from here again"])
- query: For 'Our Reno office has been offline all day', list the places, score the sentiment, and label it urgent or routine.
  code: |-
    var_1 = extract_entities(text="Our Reno office has been offline all day", types=["LOCATION"])
    var_2 = sentiment_batch(texts=["Our Reno office has been offline all day"])
    var_3 = classify_text(text="Our Reno office has been offline all day", labels=["urgent", "routine"])
- query: Choose exactly one of spam, newsletter and personal for 'You have won a cruise'.
  code: var_1 = classify_text(text="You have won a cruise", labels=["spam", "newsletter", "personal"], multi_label=False)
