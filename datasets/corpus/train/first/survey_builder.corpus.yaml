tools:
- name: NewSurvey
  description: Creates an empty questionnaire.
  parameters:
    Title: {type: string, required: true}
    Anonymous: {type: boolean}
    ResponseCap: {type: integer, description: Stop accepting answers after this many}
  returns: {type: integer, description: Survey number}
- name: SurveyNumberByTitle
  read_only: true
  parameters:
    Title: {type: string, required: true}
  returns: {type: integer}
- name: AddQuestion
  parameters:
    Survey: {type: integer, required: true}
    Prompt: {type: string, required: true}
    Format: {enum: [FreeText, PickOne, PickMany, Stars, NetPromoter]}
    Choices: {type: "list[string]"}
    Mandatory: {type: boolean}
- name: Distribute
  description: Emails invitations.
  parameters:
    Survey: {type: integer, required: true}
    Recipients: {type: "list[string]", required: true}
- name: Progress
  description: How far the collection of answers has come.
  read_only: true
  parameters:
    Survey: {type: integer, required: true}
  returns: {properties: {Completed: integer, Invited: "list[string]", Silent: "list[string]"}}
- name: RemindOne
  description: Prods one invitee who has not answered.
  parameters:
    Survey: {type: integer, required: true}
    Email: {type: string, required: true}
- name: CloseSurvey
  parameters:
    Survey: {type: integer, required: true}
- name: ExportAnswers
  read_only: true
  parameters:
    Survey: {type: integer, required: true}
    As: {enum: [csv, xlsx, pdf, sav], description: sav is for statistics packages}
    IncludePartial: {type: boolean}
  returns: {type: string, description: Download link}
- name: SampleSize
  description: How many answers a study needs.
  read_only: true
  parameters:
    Population: {type: integer, required: true}
    Margin: {type: number, required: true, description: Margin of error as a fraction}
    Confidence: {type: number, default: 0.95}
  returns: {type: integer}
requests:
- query: "A town has 48,000 households. How many must be polled for an error of no more than 3 percent at 99% confidence?"
  code: var_1 = SampleSize(Population=48000, Margin=0.03, Confidence=0.99)
- query: "On 212 ask \"Which days can you do?\" with Monday, Wednesday, Friday, and let people tick several."
  code: var_1 = AddQuestion(Survey=212, Prompt="Which days can you do?", Format="PickMany", Choices=["Monday", "Wednesday", "Friday"])
- query: "chase everyone who hasn't filled in Canteen Feedback"
  code: |-
    var_1 = SurveyNumberByTitle(Title="Canteen Feedback")
    var_2 = Progress(Survey=var_1)
    for loop_var in var_2.Silent:
        temp_1 = RemindOne(Survey=var_1, Email=loop_var)
- query: "Change my own answer to question 3, I misread it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "People won't be honest about their managers if they think it can be traced, we learned that in 2022. Set up \"Leadership Pulse\" with no names recorded, and give it one open-ended question, \"What should we stop doing?\""
  code: |-
    var_1 = NewSurvey(Title="Leadership Pulse", Anonymous=True)
    var_2 = AddQuestion(Survey=var_1, Prompt="What should we stop doing?", Format="FreeText")
- query: "Survey 90 as both a csv and a pdf please"
  code: |-
    var_1 = ExportAnswers(Survey=90, As="csv")
    var_2 = ExportAnswers(Survey=90, As="pdf")
- query: "no more answers for 317"
  code: var_1 = CloseSurvey(Survey=317)
- query: "Invite the same people to 58 that we invited to 41."
  code: |-
    var_1 = Progress(Survey=41)
    var_2 = Distribute(Survey=58, Recipients=var_1.Invited)
- query: "Has 604 reached 150 completes? Then shut it."
  code: |-
    var_1 = Progress(Survey=604)
    if var_1.Completed >= 150:
        temp_1 = CloseSurvey(Survey=604)
- query: "How many responses do I need for a 5% margin?"
  code: |-
    var_1 = ask_user(question="What is the population?")
    var_2 = SampleSize(Population=var_1, Margin=0.05)
- query: "I need 77 in Excel, half-finished ones and all"
  code: var_1 = ExportAnswers(Survey=77, As="xlsx", IncludePartial=True)
- query: "Work out the sample for our 9,200 members at a 4% margin and create \"Member Census\" capped at that number."
  code: |-
    var_1 = SampleSize(Population=9200, Margin=0.04)
    var_2 = NewSurvey(Title="Member Census", ResponseCap=var_1)
- query: "Translate survey 15 into Tagalog"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Two star ratings for 33: \"The venue\" and \"The speakers\". Neither can be skipped."
  code: |-
    var_1 = AddQuestion(Survey=33, Prompt="The venue", Format="Stars", Mandatory=True)
    var_2 = AddQuestion(Survey=33, Prompt="The speakers", Format="Stars", Mandatory=True)
- query: "send 120 to yara@example.com, piet@example.com & sol@example.org"
  code: var_1 = Distribute(Survey=120, Recipients=["yara@example.com", "piet@example.com", "sol@example.org"])
- messages:
  - {role: user, content: "status of 451"}
  - {role: assistant, content: "var_1 = Progress(Survey=451)"}
  context: 'Result of Progress: {"Completed": 2, "Invited": ["a@example.com", "jun@example.com", "tess@example.com"], "Silent": ["jun@example.com"]}'
  query: "nudge the straggler"
  code: var_1 = RemindOne(Survey=451, Email="jun@example.com")
- query: "Our statistician is ready to start on Commuting Habits and wants the data in the format for her statistics package. End the collection before you export, so the numbers don't shift under her."
  code: |-
    var_1 = SurveyNumberByTitle(Title="Commuting Habits")
    var_2 = CloseSurvey(Survey=var_1)
    var_3 = ExportAnswers(Survey=var_1, As="sav")
- query: "We only have 40 gift vouchers to give away, one for each respondent, so \"Packaging Test\" must stop taking answers at that point. Create it."
  code: var_1 = NewSurvey(Title="Packaging Test", ResponseCap=40)
- query: "Reopen 317, a few people missed it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "If anyone's still outstanding on 88, export it with partials included; otherwise close it."
  code: |-
    var_1 = Progress(Survey=88)
    if len(var_1.Silent) > 0:
        temp_1 = ExportAnswers(Survey=88, IncludePartial=True)
    else:
        temp_2 = CloseSurvey(Survey=88)
- query: "Compare the samples needed for margins of 2%, 5% and 10% in a population of 3000."
  code: |-
    var_1 = SampleSize(Population=3000, Margin=0.02)
    var_2 = SampleSize(Population=3000, Margin=0.05)
    var_3 = SampleSize(Population=3000, Margin=0.1)
- query: "how many have answered Exit Interview so far"
  code: |-
    var_1 = SurveyNumberByTitle(Title="Exit Interview")
    var_2 = Progress(Survey=var_1)
- query: "add an NPS item to 9, \"Would you recommend us to a colleague?\""
  code: var_1 = AddQuestion(Survey=9, Prompt="Would you recommend us to a colleague?", Format="NetPromoter")
- messages:
  - {role: user, content: "Start a new questionnaire, anonymous"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the title?")
      var_2 = NewSurvey(Title=var_1, Anonymous=True)
  query: "call it Return to Office"
  code: var_1 = NewSurvey(Title="Return to Office", Anonymous=True)
