tools:
- name: artwork_lookup
  description: "Returns catalog information about a work of art."
  read_only: true
  parameters:
    title: {type: string, required: true, description: "The title of the work."}
    artist: {type: string, description: "The artist's name."}
- name: find_works_by_artist
  description: "Lists the works of an artist."
  read_only: true
  parameters:
    artist: {type: string, required: true, description: "The artist's name."}
    medium: {type: string, enum: ["oil", "watercolor", "print", "sculpture"], description: "Restrict to one medium."}
    year: {type: integer, description: "The year of creation."}
- name: describe_movement
  description: "Describes an art movement."
  read_only: true
  parameters:
    movement: {type: string, required: true, description: "The movement's name."}
requests:
- query: "Who painted The Night Watch?"
  code: |-
    var_1 = artwork_lookup(title="The Night Watch")
- query: "How big is Guernica by Picasso?"
  code: |-
    var_1 = artwork_lookup(title="Guernica", artist="Picasso")
- query: "What was Fauvism a reaction against?"
  code: |-
    var_1 = describe_movement(movement="Fauvism")
- query: "Did Winslow Homer do any watercolors?"
  code: |-
    var_1 = find_works_by_artist(artist="Winslow Homer", medium="watercolor")
- query: "What did Claude Monet create in 1891?"
  code: |-
    var_1 = find_works_by_artist(artist="Claude Monet", year=1891)
- query: "Where can I see Edward Hopper's Nighthawks in person?"
  code: |-
    var_1 = artwork_lookup(title="Nighthawks", artist="Edward Hopper")
- query: "I'd like to get to know Hilma af Klint's work."
  code: |-
    var_1 = find_works_by_artist(artist="Hilma af Klint")
- query: "How does Dada differ from Surrealism?"
  code: |-
    var_1 = describe_movement(movement="Dada")
    var_2 = describe_movement(movement="Surrealism")
- query: "List the sculptures and the prints of both Degas and Matisse."
  code: |-
    var_1 = find_works_by_artist(artist="Degas", medium="sculpture")
    var_2 = find_works_by_artist(artist="Degas", medium="print")
    var_3 = find_works_by_artist(artist="Matisse", medium="sculpture")
    var_4 = find_works_by_artist(artist="Matisse", medium="print")
- query: "I have an exam on Thursday. Explain Expressionism to me first. Then find out when The Scream was made. Lastly, list Egon Schiele's oil paintings from 1912."
  code: |-
    var_1 = describe_movement(movement="Expressionism")
    var_2 = artwork_lookup(title="The Scream")
    var_3 = find_works_by_artist(artist="Egon Schiele", medium="oil", year=1912)
- query: "Look up The Kiss by Klimt and The Kiss by Rodin."
  code: |-
    var_1 = artwork_lookup(title="The Kiss", artist="Klimt")
    var_2 = artwork_lookup(title="The Kiss", artist="Rodin")
- query: "Order a framed poster of Nighthawks for my office."
  code: "#Unanswerable_Invalid_Query_Error"
