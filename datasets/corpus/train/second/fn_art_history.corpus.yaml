tools:
- name: art-movement-overview
  description: Outline an art movement and name its leading figures.
  parameters:
    movement: {type: string, required: true, description: "The name of the movement."}
    length: {enum: [brief, full], default: brief, description: "How much detail to give."}
- name: artist-works
  description: List works by an artist.
  parameters:
    artist: {type: string, required: true, description: "The name of the artist."}
    medium: {enum: [painting, drawing, print, sculpture], description: "List only works in this medium."}
    start_year: {type: integer, description: "The first year to include."}
    end_year: {type: integer, description: "The last year to include."}
- name: pigment-first-use
  description: Tell when a pigment became available to painters.
  parameters:
    pigment: {type: string, required: true, description: "The name of the pigment."}
requests:
- query: "What did Käthe Kollwitz sculpt?"
  code: var_1 = artist-works(artist="Käthe Kollwitz", medium="sculpture")
- query: "A client has brought in a canvas, 60 by 73, said to be a Sisley of about 1875. The lab found titanium white and cerulean blue in it. When did each of these come in? Also list his paintings from 1874 to 1876."
  code: |-
    var_1 = pigment-first-use(pigment="titanium white")
    var_2 = pigment-first-use(pigment="cerulean blue")
    var_3 = artist-works(artist="Sisley", medium="painting", start_year=1874, end_year=1876)
- query: "How do I mix a good olive green?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "In-depth accounts of Fauvism and Vorticism, please."
  code: |-
    var_1 = art-movement-overview(movement="Fauvism", length="full")
    var_2 = art-movement-overview(movement="Vorticism", length="full")
- query: "since when have painters had Prussian blue"
  code: var_1 = pigment-first-use(pigment="Prussian blue")
- query: "Is there a Hokusai exhibition on in Paris this month?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Goya's prints, and separately his drawings, from 1810 on."
  code: |-
    var_1 = artist-works(artist="Goya", medium="print", start_year=1810)
    var_2 = artist-works(artist="Goya", medium="drawing", start_year=1810)
- query: "What was De Stijl about?"
  code: var_1 = art-movement-overview(movement="De Stijl")
- query: "Show what Tarsila do Amaral made in the 1920s, and the same for Diego Rivera."
  code: |-
    var_1 = artist-works(artist="Tarsila do Amaral", start_year=1920, end_year=1929)
    var_2 = artist-works(artist="Diego Rivera", start_year=1920, end_year=1929)
- query: "Paint my cat in the style of Cubism."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Mondrian up to and including 1911"
  code: var_1 = artist-works(artist="Mondrian", end_year=1911)
- query: "Give me the short version of Suprematism, then a list of Malevich's work."
  code: |-
    var_1 = art-movement-overview(movement="Suprematism", length="brief")
    var_2 = artist-works(artist="Malevich")
