tools:
- name: getShowtimes
  description: "Get showtimes for a movie."
  read_only: true
  parameters:
    movie: {type: string, required: true, description: "The movie title."}
    city: {type: string, required: true, description: "The city to search in."}
    day: {type: string, description: "Day to check, e.g. Friday."}
    format: {type: string, enum: ["2D", "3D", "IMAX"], description: "Screening format."}
- name: nowPlaying
  description: "List movies currently showing."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "The city to search in."}
    genre: {type: string, description: "Movie genre."}
    rating: {type: string, enum: ["G", "PG", "PG-13", "R"], description: "Age rating."}
    limit: {type: integer, description: "Maximum number of movies."}
requests:
- query: "What movies are on in Lubbock?"
  code: |-
    var_1 = nowPlaying(city="Lubbock")
- query: "When is Dune showing in IMAX in Irvine on Saturday?"
  code: |-
    var_1 = getShowtimes(movie="Dune", city="Irvine", day="Saturday", format="IMAX")
- query: "I'd like to see Paddington in Peru in Baltimore."
  code: |-
    var_1 = getShowtimes(movie="Paddington in Peru", city="Baltimore")
- query: "I'm watching my nephew in Toledo. He's only six. Is anything rated G playing?"
  code: |-
    var_1 = nowPlaying(city="Toledo", rating="G")
- query: "List five comedies playing in Richmond."
  code: |-
    var_1 = nowPlaying(city="Richmond", genre="comedy", limit=5)
- query: "Get tomorrow's showtimes for Wicked in Anchorage."
  code: |-
    var_1 = getShowtimes(movie="Wicked", city="Anchorage", day="tomorrow")
- query: "Where in Tulsa can I catch Avatar in 3D?"
  code: |-
    var_1 = getShowtimes(movie="Avatar", city="Tulsa", format="3D")
- query: "Check times for Coraline in Salem on Friday and on Sunday."
  code: |-
    var_1 = getShowtimes(movie="Coraline", city="Salem", day="Friday")
    var_2 = getShowtimes(movie="Coraline", city="Salem", day="Sunday")
- query: "We can't decide between Twisters and Conclave. Get the Oakland times for both."
  code: |-
    var_1 = getShowtimes(movie="Twisters", city="Oakland")
    var_2 = getShowtimes(movie="Conclave", city="Oakland")
- query: "Show the horror movies in Tampa, the PG movies in Sarasota, and the times for Flow in Naples."
  code: |-
    var_1 = nowPlaying(city="Tampa", genre="horror")
    var_2 = nowPlaying(city="Sarasota", rating="PG")
    var_3 = getShowtimes(movie="Flow", city="Naples")
- query: "What's playing in Minneapolis and in St. Paul?"
  code: |-
    var_1 = nowPlaying(city="Minneapolis")
    var_2 = nowPlaying(city="St. Paul")
- query: "Who composed the score for Dune?"
  code: "#Unanswerable_Invalid_Query_Error"
