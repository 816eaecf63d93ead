tools:
- name: nobel_laureates
  description: Name the winners of a Nobel Prize in one year.
  parameters:
    field: {enum: [physics, chemistry, medicine, literature, peace, economics], required: true, description: The category of the prize.}
    year: {type: integer, required: true, description: The year of the award.}
    with_citation: {type: boolean, description: Whether to add the committee's reason for the award.}
- name: invention_origin
  description: Tell who invented a thing, and when and where.
  parameters:
    invention: {type: string, required: true, description: The name of the thing without an article.}
    include_disputes: {type: boolean, description: Whether to mention rival claims.}
    detail: {enum: [one_line, paragraph, essay], description: The length of the answer.}
requests:
- query: "Which writer went to Stockholm for the Nobel in 1993, and on what grounds?"
  code: var_1 = nobel_laureates(field="literature", year=1993, with_citation=True)
- query: "I'm making a birthday book for twins born in 1986, whose parents were born in 1957. For each of those two years I want the Nobel winners in physics and in peace."
  code: |-
    var_1 = nobel_laureates(field="physics", year=1986)
    var_2 = nobel_laureates(field="peace", year=1986)
    var_3 = nobel_laureates(field="physics", year=1957)
    var_4 = nobel_laureates(field="peace", year=1957)
- query: Who won the Fields Medal in 2014?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our cereal boxes will carry a one-sentence fact each. Who came up with the zipper, the ballpoint pen and the windscreen wiper?"
  code: |-
    var_1 = invention_origin(invention="zipper", detail="one_line")
    var_2 = invention_origin(invention="ballpoint pen", detail="one_line")
    var_3 = invention_origin(invention="windscreen wiper", detail="one_line")
- query: "who really invented the radio, with all the squabbles"
  code: var_1 = invention_origin(invention="radio", include_disputes=True)
- query: How much prize money came with the chemistry Nobel in 1911?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For a 5-minute talk, give me a paragraph on where the transistor came from, and the physics laureates of 1956."
  code: |-
    var_1 = invention_origin(invention="transistor", detail="paragraph")
    var_2 = nobel_laureates(field="physics", year=1956)
- query: Who got the Nobel in 2004?
  code: |-
    var_1 = ask_user(question="What is the field of the prize?")
    var_2 = nobel_laureates(field=var_1, year=2004)
- query: "Laureates in medicine, economics and chemistry for 1945, 2009 and 2020 respectively. Add the committee's wording for the economics one."
  code: |-
    var_1 = nobel_laureates(field="medicine", year=1945)
    var_2 = nobel_laureates(field="economics", year=2009, with_citation=True)
    var_3 = nobel_laureates(field="chemistry", year=2020)
- query: What's 7 factorial?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Whom do we have to thank for the dishwasher?
  code: var_1 = invention_origin(invention="dishwasher")
- query: "I'd like full essays on the origins of the telephone and of the sewing machine. Go into the competing claimants for the telephone, but leave them out for the other."
  code: |-
    var_1 = invention_origin(invention="telephone", include_disputes=True, detail="essay")
    var_2 = invention_origin(invention="sewing machine", include_disputes=False, detail="essay")
