tools:
- name: create_presentation
  description: "Creates a new, empty presentation and returns its deck ID."
  parameters:
    title: {type: string, required: true, description: The name under which the presentation is saved.}
    aspect: {enum: [widescreen, classic, portrait], description: "The shape of the slides: widescreen is 16:9, classic is 4:3 and portrait is upright."}
- name: open_by_title
  description: Returns the deck ID of an existing presentation.
  read_only: true
  parameters:
    title: {type: string, required: true, description: The name of the presentation.}
- name: slide_count
  description: Returns the number of slides in a deck.
  read_only: true
  parameters:
    deck: {type: string, required: true, description: "The deck ID, e.g. dk42."}
- name: insert_slide
  description: Adds one slide to a deck.
  parameters:
    deck: {type: string, required: true, description: The deck that receives the slide.}
    heading: {type: string, description: The text at the top. The slide is blank without it.}
    bullets: {type: "list[string]", description: The points listed under the heading.}
    position: {type: integer, description: "The number that the new slide will have, counted from 1. It goes last by default."}
- name: remove_slide
  description: Deletes one slide.
  parameters:
    deck: {type: string, required: true, description: The deck to change.}
    number: {type: integer, required: true, description: "The slide to delete, counted from 1."}
- name: set_speaker_notes
  description: Stores text that only the presenter sees.
  parameters:
    deck: {type: string, required: true, description: The deck to change.}
    number: {type: integer, required: true, description: The slide that the notes belong to.}
    notes: {type: string, required: true, description: The text for the presenter.}
- name: set_autoplay
  description: Makes the slides advance by themselves.
  parameters:
    deck: {type: string, required: true, description: The deck to change.}
    seconds: {type: integer, required: true, description: How long each slide stays up in seconds.}
    loop: {type: boolean, description: Whether the show starts over after the last slide.}
- name: export_deck
  description: Renders a deck and returns a download link.
  read_only: true
  parameters:
    deck: {type: string, required: true, description: The deck to render.}
    format: {enum: [pdf, png, mp4], required: true, description: "A document, a set of pictures or a film."}
    with_notes: {type: boolean, description: Whether the presenter's notes are included.}
requests:
- query: "dk7 is going on the screen in reception, so it should just run by itself forever, two minutes a slide"
  code: var_1 = set_autoplay(deck="dk7", seconds=120, loop=True)
- query: "Add a slide \"Risks\" to Board Update with the points Supply delays, Hiring, FX."
  code: |-
    var_1 = open_by_title(title="Board Update")
    var_2 = insert_slide(deck=var_1, heading="Risks", bullets=["Supply delays", "Hiring", "FX"])
- query: "get rid of the final slide of dk19"
  code: |-
    var_1 = slide_count(deck="dk19")
    var_2 = remove_slide(deck="dk19", number=var_1)
- query: "Put our logo in the corner of every slide in dk3"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "dk11 and dk12, each as a pdf and as a video"
  code: |-
    var_1 = export_deck(deck="dk11", format="pdf")
    var_2 = export_deck(deck="dk11", format="mp4")
    var_3 = export_deck(deck="dk12", format="pdf")
    var_4 = export_deck(deck="dk12", format="mp4")
- query: "five blank slides at the end of dk30"
  code: |-
    for loop_var in range(5):
        temp_1 = insert_slide(deck="dk30")
- query: "The projector at the town hall is about 20 years old and can only do 4:3, as I found out the hard way last spring. Start me a presentation called Parking Consultation that will fit it."
  code: var_1 = create_presentation(title="Parking Consultation", aspect="classic")
- query: "On the fourth slide of dk55, remind me privately: pause here and ask for questions"
  code: var_1 = set_speaker_notes(deck="dk55", number=4, notes="pause here and ask for questions")
- query: "Export dk61"
  code: |-
    var_1 = ask_user(question="What is the format?")
    var_2 = export_deck(deck="dk61", format=var_1)
- query: "New deck \"Induction\" with a slide headed Welcome followed by one headed Fire exits"
  code: |-
    var_1 = create_presentation(title="Induction")
    var_2 = insert_slide(deck=var_1, heading="Welcome")
    var_3 = insert_slide(deck=var_1, heading="Fire exits")
- query: "If dk8 is longer than 15 slides it needs an \"Agenda\" as slide two."
  code: |-
    var_1 = slide_count(deck="dk8")
    if var_1 > 15:
        temp_1 = insert_slide(deck="dk8", heading="Agenda", position=2)
- query: "Listen to me rehearse and tell me if I talk too fast"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how long are dk1 and dk2"
  code: |-
    var_1 = slide_count(deck="dk1")
    var_2 = slide_count(deck="dk2")
- query: "I'm stuck at the airport and my colleague will have to give the talk in my place at 3. She'll need Series B Pitch as a PDF with all my notes in it."
  code: |-
    var_1 = open_by_title(title="Series B Pitch")
    var_2 = export_deck(deck=var_1, format="pdf", with_notes=True)
- query: "\"Confidential\" should be the very first slide of dk90"
  code: var_1 = insert_slide(deck="dk90", heading="Confidential", position=1)
- messages:
  - {role: user, content: "autoplay dk14 at 10 seconds"}
  - {role: assistant, content: 'var_1 = set_autoplay(deck="dk14", seconds=10)'}
  query: "too quick, triple it"
  code: var_1 = set_autoplay(deck="dk14", seconds=30)
- query: "Slide 9 in dk23 has last year's prices. Bin it."
  code: var_1 = remove_slide(deck="dk23", number=9)
- query: "The organisers only accept up to 20 slides. If dk47 is within that, turn it into pictures for me."
  code: |-
    var_1 = slide_count(deck="dk47")
    if var_1 <= 20:
        temp_1 = export_deck(deck="dk47", format="png")
- query: "Make the bullet points on slide 3 of dk5 fly in from the left"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Notes for dk66: slide 1 \"Thank the hosts\", slide 12 \"Mention the discount\""
  code: |-
    var_1 = set_speaker_notes(deck="dk66", number=1, notes="Thank the hosts")
    var_2 = set_speaker_notes(deck="dk66", number=12, notes="Mention the discount")
- query: "I always forget to tell people where to find us afterwards. On the last slide of Expo Talk, put \"Stand 41, hall B\" in my presenter notes."
  code: |-
    var_1 = open_by_title(title="Expo Talk")
    var_2 = slide_count(deck=var_1)
    var_3 = set_speaker_notes(deck=var_1, number=var_2, notes="Stand 41, hall B")
- query: "an upright deck for phones, name it Story ads"
  code: var_1 = create_presentation(title="Story ads", aspect="portrait")
- query: "dk102 as a film"
  context: "Today is Sunday 2024-07-14."
  code: var_1 = export_deck(deck="dk102", format="mp4")
- messages:
  - {role: user, content: "Create Kickoff and add a slide Goals at position 3"}
  - role: assistant
    content: |-
      var_1 = create_presentation(title="Kickoff")
      var_2 = insert_slide(deck=var_1, heading="Goals", position=3)
  query: "Result of create_presentation: \"dk208\"\nError in insert_slide: the deck is empty, so position must be 1"
  code: var_1 = insert_slide(deck="dk208", heading="Goals", position=1)
