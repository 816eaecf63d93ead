tools:
- name: quakes.search
  description: "Search the catalog of recorded earthquakes."
  read_only: true
  parameters:
    region: {type: string, required: true, description: "A country, state or city."}
    min_magnitude: {type: number, description: "The lowest magnitude to include."}
    start_year: {type: integer, description: "The first year."}
    end_year: {type: integer, description: "The last year."}
requests:
- query: "Has Missouri ever had an earthquake?"
  code: |-
    var_1 = quakes.search(region="Missouri")
- query: "When did Chile last get hit by something of magnitude 8 or more?"
  code: |-
    var_1 = quakes.search(region="Chile", min_magnitude=8)
- query: "List the quakes in Turkey from 1990 to 2010 of at least 6.5."
  code: |-
    var_1 = quakes.search(region="Turkey", min_magnitude=6.5, start_year=1990, end_year=2010)
- query: "How often has the ground shaken in Oklahoma since 2009?"
  code: |-
    var_1 = quakes.search(region="Oklahoma", start_year=2009)
- query: "How much does earthquake insurance cost in Oakland?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How strong was the one that destroyed Lisbon in 1755?"
  code: |-
    var_1 = quakes.search(region="Lisbon", start_year=1755, end_year=1755)
- query: "What seismic activity was recorded in Japan up to 1900?"
  code: |-
    var_1 = quakes.search(region="Japan", end_year=1900)
- query: "Which is more seismically active, Iceland or Greece?"
  code: |-
    var_1 = quakes.search(region="Iceland")
    var_2 = quakes.search(region="Greece")
- query: "Search Peru and Ecuador, once with a cutoff of 5.5 and once with 7."
  code: |-
    var_1 = quakes.search(region="Peru", min_magnitude=5.5)
    var_2 = quakes.search(region="Peru", min_magnitude=7)
    var_3 = quakes.search(region="Ecuador", min_magnitude=5.5)
    var_4 = quakes.search(region="Ecuador", min_magnitude=7)
- query: "I'm assembling data for a geology class. Get Alaska's quakes of 7.2 and up since 1960. Get Nepal's between 2000 and 2020, of any size. Finally, get everything on record for Haiti."
  code: |-
    var_1 = quakes.search(region="Alaska", min_magnitude=7.2, start_year=1960)
    var_2 = quakes.search(region="Nepal", start_year=2000, end_year=2020)
    var_3 = quakes.search(region="Haiti")
- query: "Show tremors in Italy for 1950 to 1979 and for 1980 to 2009."
  code: |-
    var_1 = quakes.search(region="Italy", start_year=1950, end_year=1979)
    var_2 = quakes.search(region="Italy", start_year=1980, end_year=2009)
- query: "Recommend a good mystery novel."
  code: "#Unanswerable_Invalid_Query_Error"
