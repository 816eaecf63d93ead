tools:
- name: ip.copyright_expiry
  description: Work out the year in which an author's work enters the public domain.
  parameters:
    death_year: {type: integer, required: true, description: The year in which the author died.}
    country: {type: string, required: true, description: The country in which the work is to be used.}
    published_year: {type: integer, description: The year in which the work first came out.}
    work_type: {enum: [literary, musical, photograph, film], description: The kind of work.}
- name: ip.patent_status
  description: Tell whether a patent is pending, in force or lapsed.
  parameters:
    number: {type: string, required: true, description: The publication number with its country prefix.}
    include_family: {type: boolean, description: Whether to cover the sister patents in other countries.}
    as_of: {type: string, description: The day for which the status is wanted in the form DD/MM/YYYY.}
requests:
- query: "A poet died in 1958. When can I reprint her 1931 collection freely in Spain?"
  code: var_1 = ip.copyright_expiry(death_year=1958, country="Spain", published_year=1931, work_type="literary")
- query: "Our choir tours Canada, Mexico and Japan with a song whose composer died in 1969, and we'd rather not pay royalties for 14 concerts. When does protection end in each country?"
  code: |-
    var_1 = ip.copyright_expiry(death_year=1969, country="Canada", work_type="musical")
    var_2 = ip.copyright_expiry(death_year=1969, country="Mexico", work_type="musical")
    var_3 = ip.copyright_expiry(death_year=1969, country="Japan", work_type="musical")
- query: What are the renewal fees for EP2411987B1?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We launched our hinge on 4 May 2021, and a rival now waves US9127482B2 and EP3056641A1 at us. Was each of them alive on that day?"
  code: |-
    var_1 = ip.patent_status(number="US9127482B2", as_of="04/05/2021")
    var_2 = ip.patent_status(number="EP3056641A1", as_of="04/05/2021")
- query: is DE102014208773A1 still live, and its foreign counterparts
  code: var_1 = ip.patent_status(number="DE102014208773A1", include_family=True)
- query: "How much can I claim in damages for a 1995 photograph copied in France?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For a book on a lamp designer, to be sold in Italy, I want to use a snapshot by someone who died in 1977. When is that free? And is the lamp's patent, IT1187654B, still in force?"
  code: |-
    var_1 = ip.copyright_expiry(death_year=1977, country="Italy", work_type="photograph")
    var_2 = ip.patent_status(number="IT1187654B")
- query: When does my great-uncle's novel come out of copyright in Ireland?
  code: |-
    var_1 = ask_user(question="What is the year of the author's death?")
    var_2 = ip.copyright_expiry(death_year=var_1, country="Ireland", work_type="literary")
- query: "Our cinema club in Poland wants to show two movies from 1936 and 1949, whose makers died in 1951 and 1983 respectively. From when are they public?"
  code: |-
    var_1 = ip.copyright_expiry(death_year=1951, country="Poland", published_year=1936, work_type="film")
    var_2 = ip.copyright_expiry(death_year=1983, country="Poland", published_year=1949, work_type="film")
- query: How much sleep does a teenager need?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Had JP6203415B2 lapsed as of yesterday?
  context: Today is Thursday 2024-02-15.
  code: var_1 = ip.patent_status(number="JP6203415B2", as_of="14/02/2024")
- query: "Due diligence on three filings, please: GB2519044A, CN104833120B and WO2019112233A1. For the last one check the whole family too."
  code: |-
    var_1 = ip.patent_status(number="GB2519044A")
    var_2 = ip.patent_status(number="CN104833120B")
    var_3 = ip.patent_status(number="WO2019112233A1", include_family=True)
