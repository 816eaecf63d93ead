tools:
- name: catalogSearch
  description: Audiobooks in the shop, the most popular first.
  read_only: true
  parameters:
    title: {type: string}
    author: {type: string, description: "Written as Last, First"}
    narrator: {type: string, description: "Written as Last, First"}
    maxHours: {type: number}
    unabridged: {type: boolean}
  returns: {type: array, items: {properties: {bookId: string, price: number, nextInSeries: string}}}
- name: creditsLeft
  read_only: true
  returns: {type: integer}
- name: acquire
  description: Get a book for the shelf.
  parameters:
    bookId: {type: string, required: true}
    payWith: {enum: [credit, card], description: A credit is a monthly membership token}
- name: shelf
  description: Books the user owns, the last opened first.
  read_only: true
  parameters:
    progress: {enum: [notStarted, started, done]}
  returns: {type: array, items: {properties: {bookId: string, chapter: integer, percent: integer}}}
- name: listen
  description: Play a book, from where it was left unless a chapter is given.
  parameters:
    bookId: {type: string, required: true}
    chapter: {type: integer}
    ratePct: {type: integer, description: 100 is normal speed}
- name: sample
  description: Play a free five-minute extract.
  parameters:
    bookId: {type: string, required: true}
- name: exchange
  description: Give a book back.
  parameters:
    bookId: {type: string, required: true}
    why: {enum: [narration, story, accident, audioFault]}
- name: pauseMembership
  parameters:
    months: {type: integer, required: true, minimum: 1, maximum: 6}
requests:
- query: "carry on with my book"
  code: |-
    var_1 = shelf()
    var_2 = listen(bookId=var_1[0].bookId)
- query: "I gave AB-771 a fair go, nearly 3 hours, and the plot is perfectly good, but the man reading it does every woman in a falsetto and I can't bear another minute. I'd like to hand it back."
  code: var_1 = exchange(bookId="AB-771", why="narration")
- query: "got a credit? then use it on AB-40, if not just put it on the card"
  code: |-
    var_1 = creditsLeft()
    if var_1 > 0:
        temp_1 = acquire(bookId="AB-40", payWith="credit")
    else:
        temp_2 = acquire(bookId="AB-40", payWith="card")
- query: "anything by Octavia Butler, full versions only"
  code: var_1 = catalogSearch(author="Butler, Octavia", unabridged=True)
- messages:
  - {role: user, content: "play AB-12 chapter 9"}
  - {role: assistant, content: 'var_1 = listen(bookId="AB-12", chapter=9)'}
  query: "heard this already. next one, and one and a half speed"
  code: var_1 = listen(bookId="AB-12", chapter=10, ratePct=150)
- query: "who's the murderer in AB-12, just tell me"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "lemme hear a bit of Piranesi before i commit"
  code: |-
    var_1 = catalogSearch(title="Piranesi")
    var_2 = sample(bookId=var_1[0].bookId)
- query: "books Chinua Achebe wrote, and books Adjoa Andoh reads"
  code: |-
    var_1 = catalogSearch(author="Achebe, Chinua")
    var_2 = catalogSearch(narrator="Andoh, Adjoa")
- query: "put my subscription on ice for half a year"
  code: var_1 = pauseMembership(months=6)
- query: "I nodded off on the sofa last night and it kept playing without me, so I've completely lost the thread. Take whatever I had open last and start it two chapters before the one it's on now."
  code: |-
    var_1 = shelf()
    var_2 = listen(bookId=var_1[0].bookId, chapter=var_1[0].chapter - 2)
- query: "my toddler bought AB-5 and AB-6 by mashing the screen, undo"
  code: |-
    var_1 = exchange(bookId="AB-5", why="accident")
    var_2 = exchange(bookId="AB-6", why="accident")
- query: "what have i bought and never even begun"
  code: var_1 = shelf(progress="notStarted")
- query: "lend AB-300 to my sister"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "give back everything i started but got less than 5 percent into"
  code: |-
    var_1 = shelf(progress="started")
    for loop_var in var_1:
        if loop_var.percent < 5:
            temp_1 = exchange(bookId=loop_var.bookId)
- query: "get me the sequel to The Tin Orchard"
  code: |-
    var_1 = catalogSearch(title="The Tin Orchard")
    var_2 = acquire(bookId=var_1[0].nextInSeries)
- query: "i want a break from the membership"
  code: |-
    var_1 = ask_user(question="What is the number of months?")
    var_2 = pauseMembership(months=var_1)
- query: "We're driving to the coast on Saturday, which is two and a quarter hours each way, and I want something we can finish over the round trip. Everyone in the car likes Agatha Christie. What would fit?"
  context: "Today is Wednesday 2026-07-15."
  code: var_1 = catalogSearch(author="Christie, Agatha", maxHours=4.5)
- query: "buy AB-2290 w a credit and start it"
  code: |-
    var_1 = acquire(bookId="AB-2290", payWith="credit")
    var_2 = listen(bookId="AB-2290")
- query: "ile mam kredytów?"
  code: var_1 = creditsLeft()
- query: "how many tokens do i have and which books did i finish"
  code: |-
    var_1 = creditsLeft()
    var_2 = shelf(progress="done")
- query: "I have 3 credits that run out at midnight and no time to browse, so I'll trust the crowd. Spend them on the three most popular things by Terry Pratchett, I haven't got any of his yet."
  code: |-
    var_1 = catalogSearch(author="Pratchett, Terry")
    for loop_var in var_1[0:3]:
        temp_1 = acquire(bookId=loop_var.bookId, payWith="credit")
- query: "order the paperback of AB-88"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "find Middlemarch"}
  - {role: assistant, content: 'var_1 = catalogSearch(title="Middlemarch")'}
  context: 'Result of catalogSearch: [{"bookId": "AB-901", "price": 29.99, "nextInSeries": ""}, {"bookId": "AB-317", "price": 4.5, "nextInSeries": ""}]'
  query: "preview the cheap one"
  code: var_1 = sample(bookId="AB-317")
- query: "AB-64 a bit slower, like 80%"
  code: var_1 = listen(bookId="AB-64", ratePct=80)
