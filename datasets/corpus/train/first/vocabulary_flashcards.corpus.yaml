tools:
- name: Translate
  read_only: true
  parameters:
    Text: {type: string, required: true}
    Into: {type: string, required: true, description: Two-letter language code}
  returns: {type: string}
- name: Pronounce
  description: Say something aloud.
  parameters:
    Text: {type: string, required: true}
    Slow: {type: boolean}
- name: Conjugate
  read_only: true
  parameters:
    Verb: {type: string, required: true}
    Tense: {enum: [present, past, future, conditional, subjunctive]}
- name: DeckByTitle
  read_only: true
  parameters:
    Title: {type: string, required: true}
  returns: {properties: {DeckId: integer, Due: integer}}
- name: CardAdd
  parameters:
    DeckId: {type: integer, required: true}
    Front: {type: string, required: true}
    Back: {type: string, required: true}
- name: HardCards
  description: The cards of a deck that are failed most, worst first.
  read_only: true
  parameters:
    DeckId: {type: integer, required: true}
  returns: {type: array, items: {properties: {CardId: integer, Front: string, Fails: integer}}}
- name: CardSuspend
  description: Stop showing a card.
  parameters:
    CardId: {type: integer, required: true}
- name: Drill
  description: Begin a practice session.
  parameters:
    DeckId: {type: integer, required: true}
    Cards: {type: integer}
    Skill: {enum: [reading, listening, typing, speaking]}
- name: StreakFreeze
  description: Protect the streak on one day without practice.
  parameters:
    Day: {type: string, format: date, required: true}
requests:
- query: "how do u say 'the bill please' in greek"
  code: var_1 = Translate(Text="the bill please", Into="el")
- query: "I'll be up a mountain with no signal on both days of this coming weekend, and I've got a 412 day streak that I'd be heartbroken to lose over a camping trip. Can you cover me?"
  context: "Today is Wednesday 2025-06-11."
  code: |-
    var_1 = StreakFreeze(Day="2025-06-14")
    var_2 = StreakFreeze(Day="2025-06-15")
- query: "quiz me on Kitchen Words, 20 cards"
  code: |-
    var_1 = DeckByTitle(Title="Kitchen Words")
    var_2 = Drill(DeckId=var_1.DeckId, Cards=20)
- query: "find me a tutor for tuesday nights"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "say Eichhörnchen, not so fast"
  code: var_1 = Pronounce(Text="Eichhörnchen", Slow=True)
- query: "card in deck 4 with umbrella on the front and the polish for it on the back"
  code: |-
    var_1 = Translate(Text="umbrella", Into="pl")
    var_2 = CardAdd(DeckId=4, Front="umbrella", Back=var_1)
- query: "read out my 5 worst words in deck 12"
  code: |-
    var_1 = HardCards(DeckId=12)
    for loop_var in var_1[0:5]:
        temp_1 = Pronounce(Text=loop_var.Front)
- query: "tener and ir, past and future of each"
  code: |-
    var_1 = Conjugate(Verb="tener", Tense="past")
    var_2 = Conjugate(Verb="tener", Tense="future")
    var_3 = Conjugate(Verb="ir", Tense="past")
    var_4 = Conjugate(Verb="ir", Tense="future")
- messages:
  - {role: user, content: "whats 'thank you' in swahili"}
  - {role: assistant, content: 'var_1 = Translate(Text="thank you", Into="sw")'}
  context: 'Result of Translate: "asante"'
  query: "save it to deck 2, english side first"
  code: var_1 = CardAdd(DeckId=2, Front="thank you", Back="asante")
- query: "I can read French well enough by now, but when a real person talks to me at normal speed I catch about one word in 10. Let's do deck 7 in the way that trains my ear."
  code: var_1 = Drill(DeckId=7, Skill="listening")
- query: "translate 'good luck'"
  code: |-
    var_1 = ask_user(question="What is the language to translate into?")
    var_2 = Translate(Text="good luck", Into=var_1)
- query: "anything due in JLPT N4? start it if so"
  code: |-
    var_1 = DeckByTitle(Title="JLPT N4")
    if var_1.Due > 0:
        temp_1 = Drill(DeckId=var_1.DeckId)
- query: "sick of seeing card 9910"
  code: var_1 = CardSuspend(CardId=9910)
- query: "I'm meeting my girlfriend's parents in Izmir for the first time and I want to get one sentence right. Let me hear how \"your home is beautiful\" sounds in Turkish, slowly so that I can copy it."
  code: |-
    var_1 = Translate(Text="your home is beautiful", Into="tr")
    var_2 = Pronounce(Text=var_1, Slow=True)
- query: "where am i on the leaderboard"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "deck 3: gato / cat, perro / dog"
  code: |-
    var_1 = CardAdd(DeckId=3, Front="gato", Back="cat")
    var_2 = CardAdd(DeckId=3, Front="perro", Back="dog")
- query: "what do i keep getting wrong in Irregular Verbs"
  code: |-
    var_1 = DeckByTitle(Title="Irregular Verbs")
    var_2 = HardCards(DeckId=var_1.DeckId)
- query: "conjugue pouvoir au subjonctif"
  code: var_1 = Conjugate(Verb="pouvoir", Tense="subjunctive")
- query: "My teacher says that a card you've failed more than 8 times is only wasting your evenings and you should let it go. Please apply her rule to deck 21 so those stop coming up."
  code: |-
    var_1 = HardCards(DeckId=21)
    for loop_var in var_1:
        if loop_var.Fails > 8:
            temp_1 = CardSuspend(CardId=loop_var.CardId)
- query: "no time to practise tmrw, save my streak"
  context: "Today is Wednesday 2024-02-28."
  code: var_1 = StreakFreeze(Day="2024-02-29")
- query: "rename deck 5 to Holiday Italian"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "typing practice on Hangul, as many cards as are due"
  code: |-
    var_1 = DeckByTitle(Title="Hangul")
    var_2 = Drill(DeckId=var_1.DeckId, Cards=var_1.Due, Skill="typing")
- messages:
  - {role: user, content: "'see you soon' in dutch"}
  - {role: assistant, content: 'var_1 = Translate(Text="see you soon", Into="nl")'}
  query: "and danish?"
  code: var_1 = Translate(Text="see you soon", Into="da")
- query: "how many reviews are waiting in Body Parts"
  code: var_1 = DeckByTitle(Title="Body Parts")
