tools:
- name: fest.films.get
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {properties: {film_id: integer, director_id: integer, runtime: integer, score: number}}
- name: fest.films.list
  description: "Submissions, highest score first."
  read_only: true
  parameters:
    strand: {enum: [drama, documentary, animation, horror]}
    country: {type: string, description: ISO 3166 alpha-2}
    debut: {type: boolean, description: The director's first film}
    max_runtime: {type: integer, description: Minutes}
  returns: {type: array, items: {properties: {film_id: integer, director_id: integer, score: number}}}
- name: fest.films.decide
  parameters:
    film_id: {type: integer, required: true}
    decision: {enum: [select, shortlist, decline], required: true}
- name: fest.people.get
  description: A juror's or guest's ID.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: integer}
- name: fest.screeners.assign
  description: Ask one person to watch some films.
  parameters:
    person_id: {type: integer, required: true}
    film_ids: {type: array, items: {type: integer}, required: true}
- name: fest.slots.create
  description: Schedule a public showing.
  parameters:
    film_id: {type: integer, required: true}
    start: {type: string, format: date-time, required: true}
    venue: {enum: [palace, studio, open_air]}
    q_and_a: {type: boolean}
    captions: {type: boolean}
- name: fest.guests.invite
  parameters:
    person_id: {type: integer, required: true}
    hotel_nights: {type: integer}
    flight: {type: boolean, description: We pay the air fare}
requests:
- query: "A Map of Small Rains is in! Bring its director over, three nights, we pay the plane."
  code: |-
    var_1 = fest.films.get(title="A Map of Small Rains")
    var_2 = fest.films.decide(film_id=var_1.film_id, decision="select")
    var_3 = fest.guests.invite(person_id=var_1.director_id, hotel_nights=3, flight=True)
- query: "scary Mexican stuff by first-timers, an hour and a half at most"
  code: var_1 = fest.films.list(strand="horror", country="MX", debut=True, max_runtime=90)
- query: "take the best six non-fiction entries"
  code: |-
    var_1 = fest.films.list(strand="documentary")
    for loop_var in var_1[0:6]:
        temp_1 = fest.films.decide(film_id=loop_var.film_id, decision="select")
- query: "Make French subtitles for 2210"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'd like Wanuri Gitau's opinion on Dog Days and on 871"
  code: |-
    var_1 = fest.people.get(name="Wanuri Gitau")
    var_2 = fest.films.get(title="Dog Days")
    var_3 = fest.screeners.assign(person_id=var_1, film_ids=[var_2.film_id, 871])
- query: "We've been promised a dry night and 400 deckchairs, so let's show Orquídea under the stars at half past nine on the evening of 22 August 2026. No discussion afterwards, but deaf viewers need the text on screen."
  code: |-
    var_1 = fest.films.get(title="Orquídea")
    var_2 = fest.slots.create(film_id=var_1.film_id, start="2026-08-22T21:30:00", venue="open_air", q_and_a=False, captions=True)
- messages:
  - {role: user, content: "Select 77 and invite person 310 for a week"}
  - role: assistant
    content: |-
      var_1 = fest.films.decide(film_id=77, decision="select")
      var_2 = fest.guests.invite(person_id=310, hotel_nights=7)
  query: |-
    Result of fest.films.decide: null
    Error in fest.guests.invite: the budget allows four nights
  code: var_1 = fest.guests.invite(person_id=310, hotel_nights=4)
- query: "140 yes, 141 no, 142 maybe"
  code: |-
    var_1 = fest.films.decide(film_id=140, decision="select")
    var_2 = fest.films.decide(film_id=141, decision="decline")
    var_3 = fest.films.decide(film_id=142, decision="shortlist")
- query: "Tin Saints should play the Palace"
  code: |-
    var_1 = fest.films.get(title="Tin Saints")
    var_2 = ask_user(question="What is the start time?")
    var_3 = fest.slots.create(film_id=var_1.film_id, start=var_2, venue="palace")
- query: "Thanks-but-no to everything scoring under 4, every strand"
  code: |-
    var_1 = fest.films.list()
    for loop_var in var_1:
        if loop_var.score < 4:
            temp_1 = fest.films.decide(film_id=loop_var.film_id, decision="decline")
- query: "juror 12's homework: 900, 905, 1130"
  code: var_1 = fest.screeners.assign(person_id=12, film_ids=[900, 905, 1130])
- query: "Who's going to win the audience award?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Keep The Long Thaw as a possible if it's under two hours, else reject"
  code: |-
    var_1 = fest.films.get(title="The Long Thaw")
    if var_1.runtime < 120:
        temp_1 = fest.films.decide(film_id=var_1.film_id, decision="shortlist")
    else:
        temp_2 = fest.films.decide(film_id=var_1.film_id, decision="decline")
- query: "Ask Aki Halonen to come. He lives round the corner so no air fare."
  code: |-
    var_1 = fest.people.get(name="Aki Halonen")
    var_2 = fest.guests.invite(person_id=var_1, flight=False)
- messages:
  - {role: user, content: "Irish cartoons"}
  - {role: assistant, content: 'var_1 = fest.films.list(strand="animation", country="IE")'}
  context: 'Result of fest.films.list: [{"film_id": 610, "director_id": 88, "score": 8.9}, {"film_id": 244, "director_id": 402, "score": 7.1}]'
  query: "both to Marta Ruiz to watch"
  code: |-
    var_1 = fest.people.get(name="Marta Ruiz")
    var_2 = fest.screeners.assign(person_id=var_1, film_ids=[610, 244])
- query: "Open the festival with the top-rated drama, 2025-10-09 at 7pm, with questions from the floor after"
  code: |-
    var_1 = fest.films.list(strand="drama")
    var_2 = fest.slots.create(film_id=var_1[0].film_id, start="2025-10-09T19:00:00", q_and_a=True)
- query: "the committee has made up its mind on 3051"
  code: |-
    var_1 = ask_user(question="What is the decision?")
    var_2 = fest.films.decide(film_id=3051, decision=var_1)
- query: "how long is Eight Winters"
  code: var_1 = fest.films.get(title="Eight Winters")
- query: "Refund the submission fee for 141"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The Senegalese embassy is paying: invite the director of each entry from Senegal, two nights apiece"
  code: |-
    var_1 = fest.films.list(country="SN")
    for loop_var in var_1:
        temp_1 = fest.guests.invite(person_id=loop_var.director_id, hotel_nights=2)
- query: "518 in the studio tomorrow at 11am and again at 8pm"
  context: "Today is Friday 2023-10-13."
  code: |-
    var_1 = fest.slots.create(film_id=518, start="2023-10-14T11:00:00", venue="studio")
    var_2 = fest.slots.create(film_id=518, start="2023-10-14T20:00:00", venue="studio")
- messages:
  - {role: user, content: "debuts from Iran"}
  - {role: assistant, content: 'var_1 = fest.films.list(country="IR", debut=True)'}
  query: "now the experienced ones"
  code: var_1 = fest.films.list(country="IR", debut=False)
- query: "person 95 is welcome for one night, own way here"
  code: var_1 = fest.guests.invite(person_id=95, hotel_nights=1, flight=False)
- query: "Have whoever made Paper Tigers watch our best horror"
  code: |-
    var_1 = fest.films.get(title="Paper Tigers")
    var_2 = fest.films.list(strand="horror")
    var_3 = fest.screeners.assign(person_id=var_1.director_id, film_ids=[var_2[0].film_id])
