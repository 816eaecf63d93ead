tools:
- name: art.painting_dimensions
  description: Give the height and width of a well-known painting.
  parameters:
    title: {type: string, required: true, description: The title of the painting.}
    artist: {type: string, description: "The painter, to tell apart works of the same title."}
    unit: {enum: [cm, inch], description: The unit of the measurements.}
- name: art.works_by
  description: List the works made by an artist.
  parameters:
    artist: {type: string, required: true, description: The name of the artist.}
    period: {type: object, properties: {from: integer, to: integer}, description: "The first and last year to cover, as from and to; either may be left out."}
    media: {type: array, items: {enum: [oil, watercolour, woodcut, pastel, bronze]}, description: The techniques to which the list is limited.}
    limit: {type: integer, description: The largest number of works to list.}
requests:
- query: "What did Edvard Munch make between 1895 and 1902? Woodcuts and pastels only."
  code: |-
    var_1 = art.works_by(artist="Edvard Munch", period={"from": 1895, "to": 1902}, media=["woodcut", "pastel"])
- query: "I want full-size reproductions on a wall that's 140 inches long, so I need to know in inches how big these really are: Nighthawks, The Gleaners, and The Kiss (the one by Klimt)."
  code: |-
    var_1 = art.painting_dimensions(title="Nighthawks", unit="inch")
    var_2 = art.painting_dimensions(title="The Gleaners", unit="inch")
    var_3 = art.painting_dimensions(title="The Kiss", artist="Klimt", unit="inch")
- query: How much is Las Meninas by Velázquez insured for?
  code: "#Unanswerable_Invalid_Query_Error"
- query: how big is The Raft of the Medusa
  code: var_1 = art.painting_dimensions(title="The Raft of the Medusa")
- query: "My essay compares late styles. Find me five oils each by Joaquín Sorolla and Anders Zorn, dating from 1910 onwards."
  code: |-
    var_1 = art.works_by(artist="Joaquín Sorolla", period={"from": 1910}, media=["oil"], limit=5)
    var_2 = art.works_by(artist="Anders Zorn", period={"from": 1910}, media=["oil"], limit=5)
- query: Who were Berthe Morisot's teachers between 1857 and 1865?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I've just discovered Tarsila do Amaral and can't get enough. Show me ten of her pieces, and tell me the size of her Abaporu in centimetres."
  code: |-
    var_1 = art.works_by(artist="Tarsila do Amaral", limit=10)
    var_2 = art.painting_dimensions(title="Abaporu", artist="Tarsila do Amaral", unit="cm")
- query: List some watercolours painted up to 1850 by my favourite artist.
  code: |-
    var_1 = ask_user(question="What is the name of the artist?")
    var_2 = art.works_by(artist=var_1, period={"to": 1850}, media=["watercolour"])
- query: "Both Cézanne and Renoir painted a canvas called The Large Bathers. What does each measure?"
  code: |-
    var_1 = art.painting_dimensions(title="The Large Bathers", artist="Cézanne")
    var_2 = art.painting_dimensions(title="The Large Bathers", artist="Renoir")
- query: What's the VAT rate in Hungary?
  code: "#Unanswerable_Invalid_Query_Error"
- query: a dozen Camille Claudel bronzes
  code: var_1 = art.works_by(artist="Camille Claudel", media=["bronze"], limit=12)
- query: "For a timeline of Paul Klee, I'd like one list of his output for 1911 to 1920, a second for 1921 to 1931, and a third for 1932 to 1940."
  code: |-
    var_1 = art.works_by(artist="Paul Klee", period={"from": 1911, "to": 1920})
    var_2 = art.works_by(artist="Paul Klee", period={"from": 1921, "to": 1931})
    var_3 = art.works_by(artist="Paul Klee", period={"from": 1932, "to": 1940})
