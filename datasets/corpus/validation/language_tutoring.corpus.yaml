tools:
- name: lingo_searchTutors
  description: "Search the tutor directory. Results come best rated first, so the first entry is the top-rated tutor who matches."
  read_only: true
  parameters:
    lang: {type: string, required: true, description: "Two-letter ISO 639-1 code in lower case, e.g. en or pt"}
    maxRate: {type: integer, description: Highest price per hour in euros}
    nativeOnly: {type: boolean}
  returns: {type: array, items: {properties: {tutorId: string, rate: integer}}}
- name: lingo_tutorByName
  description: Resolve a tutor's full name to an ID.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: Tutor ID}
- name: lingo_openSlots
  description: "The start times at which a tutor is still free on one day, earliest first."
  read_only: true
  parameters:
    tutorId: {type: string, required: true, description: "e.g. tu-58"}
    day: {type: string, format: date, required: true}
  returns: {type: array, items: {type: string}, description: Start times in the form that lingo_bookLesson takes}
- name: lingo_bookLesson
  description: "Book a lesson for the current student. Lessons last 60 minutes unless another length is given."
  parameters:
    tutorId: {type: string, required: true}
    start: {type: string, required: true, description: "YYYY-MM-DDTHH:MM"}
    minutes: {type: integer, default: 60}
    focus: {enum: [conversation, grammar, exam_prep, pronunciation]}
  returns: {properties: {lessonId: string}}
- name: lingo_myLessons
  description: "The current student's lessons, nearest to today first."
  read_only: true
  parameters:
    when: {enum: [upcoming, past], required: true}
  returns: {type: array, items: {properties: {lessonId: string, tutorId: string, rated: boolean}}}
- name: lingo_cancelLesson
  description: Call off one lesson.
  parameters:
    lessonId: {type: string, required: true}
- name: lingo_rateLesson
  description: Leave feedback on a lesson that has taken place.
  parameters:
    lessonId: {type: string, required: true}
    rating: {type: integer, required: true, description: Stars, minimum: 1, maximum: 5}
    comment: {type: string}
- name: lingo_messageTutor
  description: Write to a tutor.
  parameters:
    tutorId: {type: string, required: true}
    body: {type: string, required: true}
- name: lingo_addFlashcard
  description: Add one card to the student's vocabulary deck.
  parameters:
    front: {type: string, required: true, description: The foreign word}
    back: {type: string, required: true, description: Its meaning}
requests:
- query: "native Japanese speakers, 30 euros an hour tops"
  code: var_1 = lingo_searchTutors(lang="ja", maxRate=30, nativeOnly=True)
- query: "When is Chiara Bellini free tomorrow?"
  context: "Today is Monday 2026-05-04."
  code: |-
    var_1 = lingo_tutorByName(name="Chiara Bellini")
    var_2 = lingo_openSlots(tutorId=var_1, day="2026-05-05")
- query: "new cards: \"la cuchara\" means \"spoon\", \"el tenedor\" means \"fork\""
  code: |-
    var_1 = lingo_addFlashcard(front="la cuchara", back="spoon")
    var_2 = lingo_addFlashcard(front="el tenedor", back="fork")
- query: "Our baby has arrived 3 weeks early, everyone is well, but I'm not going to be conjugating anything for a good while. I'll come back in the autumn, I promise. For now please call off every lesson I have coming up."
  code: |-
    var_1 = lingo_myLessons(when="upcoming")
    for loop_var in var_1:
        temp_1 = lingo_cancelLesson(lessonId=loop_var.lessonId)
- query: "I need an official certificate of my B1 level for a visa application"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "half an hour of pronunciation with tu-204 on 3 Feb 2026 at 6pm"
  code: var_1 = lingo_bookLesson(tutorId="tu-204", start="2026-02-03T18:00", minutes=30, focus="pronunciation")
- query: "five stars for my most recent lesson"
  code: |-
    var_1 = lingo_myLessons(when="past")
    var_2 = lingo_rateLesson(lessonId=var_1[0].lessonId, rating=5)
- query: "Book the top-rated German tutor's earliest opening on 2025-10-09."
  code: |-
    var_1 = lingo_searchTutors(lang="de")
    var_2 = lingo_openSlots(tutorId=var_1[0].tutorId, day="2025-10-09")
    var_3 = lingo_bookLesson(tutorId=var_1[0].tutorId, start=var_2[0])
- query: "I'd like to rate lesson ls-880"
  code: |-
    var_1 = ask_user(question="What is the rating?")
    var_2 = lingo_rateLesson(lessonId="ls-880", rating=var_1)
- query: "If tu-17 has anything open on 14 June 2025 take the earliest slot. If not, write to her \"Any chance of a lesson on the 14th?\""
  code: |-
    var_1 = lingo_openSlots(tutorId="tu-17", day="2025-06-14")
    if len(var_1) > 0:
        temp_1 = lingo_bookLesson(tutorId="tu-17", start=var_1[0])
    else:
        temp_2 = lingo_messageTutor(tutorId="tu-17", body="Any chance of a lesson on the 14th?")
- query: "I don't like being negative, and the first 4 sessions were really good, but in ls-512 the connection dropped over and over and we hardly covered anything. Give it two stars with the comment \"Video kept freezing\"."
  code: var_1 = lingo_rateLesson(lessonId="ls-512", rating=2, comment="Video kept freezing")
- query: "show me French tutors and Italian tutors, max 25 an hour for both"
  code: |-
    var_1 = lingo_searchTutors(lang="fr", maxRate=25)
    var_2 = lingo_searchTutors(lang="it", maxRate=25)
- query: "tell whoever is teaching my next lesson \"I may be five minutes late\""
  code: |-
    var_1 = lingo_myLessons(when="upcoming")
    var_2 = lingo_messageTutor(tutorId=var_1[0].tutorId, body="I may be five minutes late")
- query: "can't make ls-1093, scrap it"
  code: var_1 = lingo_cancelLesson(lessonId="ls-1093")
- query: "Delete all the flashcards I've already mastered"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The app keeps nagging me about feedback and I've let it pile up since January. Honestly they have all been perfectly decent, so go through my past lessons and give 4 stars to any that I haven't rated yet."
  code: |-
    var_1 = lingo_myLessons(when="past")
    for loop_var in var_1:
        if not loop_var.rated:
            temp_1 = lingo_rateLesson(lessonId=loop_var.lessonId, rating=4)
- messages:
  - {role: user, content: "What does tu-66 have free on 2025-03-20?"}
  - {role: assistant, content: 'var_1 = lingo_openSlots(tutorId="tu-66", day="2025-03-20")'}
  context: 'Result of lingo_openSlots: ["2025-03-20T08:00", "2025-03-20T12:30", "2025-03-20T19:15"]'
  query: "the evening one, for grammar"
  code: var_1 = lingo_bookLesson(tutorId="tu-66", start="2025-03-20T19:15", focus="grammar")
- query: "what lessons have I got lined up"
  code: var_1 = lingo_myLessons(when="upcoming")
- query: "My DELF oral is in 10 days and I'm starting to panic about it. A friend said that Youssef Benali is brilliant at getting people ready, so please book me exam prep with him for tomorrow at 9:30 in the morning, 90 minutes."
  context: "Today is Thursday 2024-02-29."
  code: |-
    var_1 = lingo_tutorByName(name="Youssef Benali")
    var_2 = lingo_bookLesson(tutorId=var_1, start="2024-03-01T09:30", minutes=90, focus="exam_prep")
- query: "Cancel ls-341 and send tu-9 \"Sorry, work trip\""
  code: |-
    var_1 = lingo_cancelLesson(lessonId="ls-341")
    var_2 = lingo_messageTutor(tutorId="tu-9", body="Sorry, work trip")
- query: "I keep forgetting that \"butterfly\" is \"Schmetterling\" in German, make a card"
  code: var_1 = lingo_addFlashcard(front="Schmetterling", back="butterfly")
- query: "Ask every native Korean tutor \"Do you teach complete beginners?\""
  code: |-
    var_1 = lingo_searchTutors(lang="ko", nativeOnly=True)
    for loop_var in var_1:
        temp_1 = lingo_messageTutor(tutorId=loop_var.tutorId, body="Do you teach complete beginners?")
