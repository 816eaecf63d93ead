tools:
- name: cinema.crew_credit
  description: Name the person who did a job on a film. Returns the person's name.
  parameters:
    film: {type: string, required: true, description: The title of the film.}
    job: {enum: [director, composer, cinematographer, editor, screenwriter], required: true, description: The job in question.}
    year: {type: integer, description: "The year of release, to tell remakes apart."}
- name: cinema.filmography
  description: List the films on which a person has worked.
  parameters:
    person: {type: string, required: true, description: The name of the person.}
    decade: {type: integer, description: "The first year of the one decade to cover, e.g. 1950."}
    include_shorts: {type: boolean, description: Whether short films are listed too.}
requests:
- query: Who was behind the camera lighting In the Mood for Love?
  code: var_1 = cinema.crew_credit(film="In the Mood for Love", job="cinematographer")
- query: "Our film society is showing both versions of Solaris, from 1972 and 2002, on the 18th. For the leaflet, who directed each and who wrote its music?"
  code: |-
    var_1 = cinema.crew_credit(film="Solaris", job="director", year=1972)
    var_2 = cinema.crew_credit(film="Solaris", job="composer", year=1972)
    var_3 = cinema.crew_credit(film="Solaris", job="director", year=2002)
    var_4 = cinema.crew_credit(film="Solaris", job="composer", year=2002)
- query: Where was Lawrence of Arabia (1962) shot?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm planning a retrospective of Agnès Varda. List her work of the sixties and of the eighties, and don't skip the little ones."
  code: |-
    var_1 = cinema.filmography(person="Agnès Varda", decade=1960, include_shorts=True)
    var_2 = cinema.filmography(person="Agnès Varda", decade=1980, include_shorts=True)
- query: What else has the person who cut Raging Bull worked on?
  code: |-
    var_1 = cinema.crew_credit(film="Raging Bull", job="editor")
    var_2 = cinema.filmography(person=var_1)
- query: "Ousmane Sembène, features only"
  code: var_1 = cinema.filmography(person="Ousmane Sembène", include_shorts=False)
- query: "Three clues are left in the quiz: who scored Vertigo, who penned Chinatown, and who directed Wadjda."
  code: |-
    var_1 = cinema.crew_credit(film="Vertigo", job="composer")
    var_2 = cinema.crew_credit(film="Chinatown", job="screenwriter")
    var_3 = cinema.crew_credit(film="Wadjda", job="director")
- query: Which awards did Satyajit Ray win in the 1950s?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Last night I saw The Piano and loved it. Who wrote the soundtrack, and what did Jane Campion make in the 2000s?"
  code: |-
    var_1 = cinema.crew_credit(film="The Piano", job="composer")
    var_2 = cinema.filmography(person="Jane Campion", decade=2000)
- query: How many litres are in a gallon?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Whose script was the 1954 A Star Is Born?
  code: var_1 = cinema.crew_credit(film="A Star Is Born", job="screenwriter", year=1954)
- query: "The films of Toshiro Mifune and Gong Li, from the fifties and the nineties respectively."
  code: |-
    var_1 = cinema.filmography(person="Toshiro Mifune", decade=1950)
    var_2 = cinema.filmography(person="Gong Li", decade=1990)
