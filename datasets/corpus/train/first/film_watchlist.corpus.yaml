tools:
- name: resolve-title
  description: "Turns the name of a film into its catalogue ID and returns that ID, e.g. f2291. Use it whenever only the name is known."
  read_only: true
  parameters:
    name: {type: string, required: true, description: The name of the film as the user gave it.}
    year: {type: integer, description: The release year tells remakes apart.}
- name: discover-films
  description: "Browses the catalogue by criteria and returns a list of film IDs, the most popular first."
  read_only: true
  parameters:
    genres: {type: array, items: {enum: [comedy, horror, romance, sci-fi, documentary, animation, thriller]}, description: A film must belong to all of these genres.}
    director: {type: string, description: Only films by this director are returned.}
    language: {type: string, description: "The original language is a two-letter ISO 639-1 code, e.g. fr."}
    max-runtime: {type: integer, description: Films longer than this many minutes are left out.}
- name: where-to-stream
  description: Shows the services that carry a film in one country.
  read_only: true
  parameters:
    film: {type: string, required: true, description: This is the ID of the film.}
    country: {type: string, required: true, description: "The country is an upper-case ISO alpha-2 code, e.g. BR."}
- name: watchlist-get
  description: Returns the list of film IDs that the user has saved for later.
  read_only: true
- name: watchlist-add
  description: Saves a film for later.
  parameters:
    film: {type: string, required: true, description: This is the ID of the film to save.}
- name: watchlist-remove
  description: Takes a film off the saved list.
  parameters:
    film: {type: string, required: true, description: This is the ID of the film to drop.}
- name: diary-log
  description: Records that the user has seen a film.
  parameters:
    film: {type: string, required: true, description: This is the ID of the film that was seen.}
    stars: {type: number, minimum: 0.5, maximum: 5, description: The rating goes up to five in steps of a half.}
    seen-on: {type: string, format: date, description: The day of the viewing defaults to today.}
    review: {type: string, description: The user may add a few words.}
    rewatch: {type: boolean, description: Set this if the user had seen the film before.}
requests:
- query: "something scary in korean, under two hours"
  code: var_1 = discover-films(genres=["horror"], language="ko", max-runtime=120)
- query: "saw Past Lives last night, four and a half"
  context: "Today is Wednesday 2023-11-01."
  code: |-
    var_1 = resolve-title(name="Past Lives")
    var_2 = diary-log(film=var_1, stars=4.5, seen-on="2023-10-31")
- query: "wipe my whole watchlist, starting fresh"
  code: |-
    var_1 = watchlist-get()
    for loop_var in var_1:
        temp_1 = watchlist-remove(film=loop_var)
- query: "who did the music for Arrival"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My girlfriend lives in Spain and I'm in Ireland, and every Sunday we press play on the same thing at 8 and pretend we're on one sofa. This week it's f771. Which services have it at her end, and which at mine?"
  code: |-
    var_1 = where-to-stream(film="f771", country="ES")
    var_2 = where-to-stream(film="f771", country="IE")
- query: "save f3018 for later"
  code: var_1 = watchlist-add(film="f3018")
- query: "where can i watch the 1972 Solaris in canada"
  code: |-
    var_1 = resolve-title(name="Solaris", year=1972)
    var_2 = where-to-stream(film=var_1, country="CA")
- messages:
  - {role: user, content: "what has Agnès Varda directed"}
  - {role: assistant, content: 'var_1 = discover-films(director="Agnès Varda")'}
  context: 'Result of discover-films: ["f410", "f988", "f1203", "f57"]'
  query: "save the second and the last"
  code: |-
    var_1 = watchlist-add(film="f988")
    var_2 = watchlist-add(film="f57")
- query: "Just finished f64 for what must be the 9th time, this time with the kids, and it holds up completely. Full marks from me. For the write-up put \"still cry at the bus stop scene\" and nothing else."
  code: var_1 = diary-log(film="f64", stars=5.0, review="still cry at the bus stop scene", rewatch=True)
- query: "is f902 streaming anywhere"
  code: |-
    var_1 = ask_user(question="What is the country?")
    var_2 = where-to-stream(film="f902", country=var_1)
- query: "top three Miyazaki films onto my list pls"
  code: |-
    var_1 = discover-films(director="Miyazaki")
    for loop_var in var_1[0:3]:
        temp_1 = watchlist-add(film=loop_var)
- query: "romcoms"
  code: var_1 = discover-films(genres=["romance", "comedy"])
- query: "rent f120 in HD and charge my card"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "gone off the idea of Tenet, swap it for Paprika on my list"
  code: |-
    var_1 = resolve-title(name="Tenet")
    var_2 = watchlist-remove(film=var_1)
    var_3 = resolve-title(name="Paprika")
    var_4 = watchlist-add(film=var_3)
- query: "double bill on saturday, f15 got 3 stars and f16 got 2"
  context: "Today is Monday 2025-09-15."
  code: |-
    var_1 = diary-log(film="f15", stars=3.0, seen-on="2025-09-13")
    var_2 = diary-log(film="f16", stars=2.0, seen-on="2025-09-13")
- query: "what was it i was meaning to watch"
  code: var_1 = watchlist-get()
- query: "I'm stuck in a hotel in Japan for 2 nights with jet lag and no energy to choose. Just take whatever is first on my saved list and tell me which service I can see it on here."
  code: |-
    var_1 = watchlist-get()
    var_2 = where-to-stream(film=var_1[0], country="JP")
- query: "if there's any icelandic sci fi at all, save the most popular"
  code: |-
    var_1 = discover-films(genres=["sci-fi"], language="is")
    if len(var_1) > 0:
        temp_1 = watchlist-add(film=var_1[0])
- query: "quero um documentário em português de no máximo uma hora e meia"
  code: var_1 = discover-films(genres=["documentary"], language="pt", max-runtime=90)
- query: "how many films did i log in 2024"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "mark f233 as seen and take it off the list"
  code: |-
    var_1 = diary-log(film="f233")
    var_2 = watchlist-remove(film="f233")
- messages:
  - {role: user, content: "cartoons under 80 min"}
  - {role: assistant, content: 'var_1 = discover-films(genres=["animation"], max-runtime=80)'}
  query: "never mind, kids are asleep. who's got f5120 in australia"
  code: var_1 = where-to-stream(film="f5120", country="AU")
- query: "A bloke at work has been going on about Moonlight for 6 months and I've promised I'll get round to it eventually, so put it somewhere I won't forget. I haven't seen it, so don't go logging it."
  code: |-
    var_1 = resolve-title(name="Moonlight")
    var_2 = watchlist-add(film=var_1)
- query: "not bothered about f48 any more"
  code: var_1 = watchlist-remove(film="f48")
