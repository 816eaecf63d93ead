tools:
- name: headlines
  description: Today's top stories, the biggest first.
  read_only: true
  parameters:
    desk: {enum: [world, politics, business, sport, science, culture]}
    edition: {type: string, description: "Lower-case ISO country code, e.g. nz"}
    n: {type: integer, default: 10}
  returns: {type: array, items: {properties: {story: string, read_minutes: integer, paywalled: boolean}}}
- name: archive
  description: Search all stories by keyword, the newest first.
  read_only: true
  parameters:
    q: {type: string, required: true}
    since: {type: string, description: YYYYMMDD}
    until: {type: string, description: YYYYMMDD}
    outlet: {type: string}
  returns: {type: array, items: {properties: {story: string, outlet: string}}}
- name: digest
  description: Shorten a story.
  read_only: true
  parameters:
    story: {type: string, required: true}
    form: {enum: [one_line, bullets, for_kids]}
  returns: {type: string, description: The summary}
- name: narrate
  description: Read a whole story aloud.
  parameters:
    story: {type: string, required: true}
- name: clip
  description: Keep a story for later.
  parameters:
    story: {type: string, required: true}
    folder: {type: string}
- name: mail_text
  parameters:
    to: {type: string, required: true}
    text: {type: string, required: true}
- name: hide_outlet
  description: Never show this publisher again.
  parameters:
    outlet: {type: string, required: true}
- name: watch_topic
  parameters:
    topic: {type: string, required: true}
    cadence: {enum: [instant, daily, weekly], default: daily}
requests:
- query: "whats going on in kenya, top 3"
  code: var_1 = headlines(edition="ke", n=3)
- query: "read me the biggest sport story, im driving"
  code: |-
    var_1 = headlines(desk="sport")
    var_2 = narrate(story=var_1[0].story)
- query: "My 7-year-old overheard something about the earthquake on the radio and has been asking questions all through breakfast. The piece is N-40418. Could you put it in a way that she would understand?"
  code: var_1 = digest(story="N-40418", form="for_kids")
- query: "sick of the Daily Trumpet and Buzzline, make them go away"
  code: |-
    var_1 = hide_outlet(outlet="Daily Trumpet")
    var_2 = hide_outlet(outlet="Buzzline")
- query: "give me today's crossword"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "anything on rent controls in the past week? from 7 days ago on"
  context: "Today is Thursday 2026-04-16."
  code: var_1 = archive(q="rent controls", since="20260409")
- query: "one liner for each of the world headlines"
  code: |-
    var_1 = headlines(desk="world")
    for loop_var in var_1:
        temp_1 = digest(story=loop_var.story, form="one_line")
- query: "email dad the gist of N-771 in bullets, hes olu@example.com"
  code: |-
    var_1 = digest(story="N-771", form="bullets")
    var_2 = mail_text(to="olu@example.com", text=var_1)
- messages:
  - {role: user, content: "business news"}
  - {role: assistant, content: 'var_1 = headlines(desk="business")'}
  query: "same for japan"
  code: var_1 = headlines(desk="business", edition="jp")
- query: "tell me the second anything breaks about the ferry strike"
  code: var_1 = watch_topic(topic="ferry strike", cadence="instant")
- query: "I've got a long train ride on Sunday and I'd like some proper meaty reading for it rather than snippets. Out of the science top stories, save those that take more than 10 minutes into my Long Reads folder."
  code: |-
    var_1 = headlines(desk="science")
    for loop_var in var_1:
        if loop_var.read_minutes > 10:
            temp_1 = clip(story=loop_var.story, folder="Long Reads")
- query: "theres a subject i want weekly updates on"
  code: |-
    var_1 = ask_user(question="What is the topic?")
    var_2 = watch_topic(topic=var_1, cadence="weekly")
- query: "save the newest piece about sourdough"
  code: |-
    var_1 = archive(q="sourdough")
    var_2 = clip(story=var_1[0].story)
- query: "post a comment under N-212 saying this is nonsense"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "politics and culture, for both france and italy"
  code: |-
    var_1 = headlines(desk="politics", edition="fr")
    var_2 = headlines(desk="politics", edition="it")
    var_3 = headlines(desk="culture", edition="fr")
    var_4 = headlines(desk="culture", edition="it")
- query: "For a school project my son has to describe how one newspaper covered one event, in about 600 words. He's picked the solar eclipse, and he needs whatever the Northern Courier printed about it during April 2024."
  code: var_1 = archive(q="solar eclipse", since="20240401", until="20240430", outlet="Northern Courier")
- query: "whoever ran the latest 'miracle diet' story, block that publisher"
  code: |-
    var_1 = archive(q="miracle diet")
    var_2 = hide_outlet(outlet=var_1[0].outlet)
- query: "läs upp N-5093"
  code: var_1 = narrate(story="N-5093")
- query: "if nobody's written about Elm Street bridge yet, keep an eye on it for me"
  code: |-
    var_1 = archive(q="Elm Street bridge")
    if len(var_1) == 0:
        temp_1 = watch_topic(topic="Elm Street bridge")
- query: "unsubscribe me from the print edition"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "N-88 goes in Recipes, N-94 in Money"
  code: |-
    var_1 = clip(story="N-88", folder="Recipes")
    var_2 = clip(story="N-94", folder="Money")
- messages:
  - {role: user, content: "two top culture stories"}
  - {role: assistant, content: 'var_1 = headlines(desk="culture", n=2)'}
  context: 'Result of headlines: [{"story": "N-6001", "read_minutes": 9, "paywalled": true}, {"story": "N-6014", "read_minutes": 4, "paywalled": false}]'
  query: "read out the one i dont have to pay for"
  code: var_1 = narrate(story="N-6014")
- query: "My colleague Hana missed the whole morning at the dentist and asked me what the lead story is. Just summarise whatever is top of the news and send that to hana@example.net, she doesn't need the full thing."
  code: |-
    var_1 = headlines()
    var_2 = digest(story=var_1[0].story)
    var_3 = mail_text(to="hana@example.net", text=var_2)
- query: "interest rates stories, yesterday only"
  context: "Today is Friday 2023-12-01."
  code: var_1 = archive(q="interest rates", since="20231130", until="20231130")
