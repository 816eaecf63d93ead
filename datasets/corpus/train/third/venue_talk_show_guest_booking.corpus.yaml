tools:
- name: people.search
  description: "Returns the ID of a person in our contacts book."
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: people.add
  description: "Files someone who is not in the book yet, and returns their ID."
  parameters:
    name: {type: string, required: true}
    contact: {type: object, description: "Any of email and phone", properties: {email: {type: string}, phone: {type: string}}}
- name: people.agent
  description: Returns the ID of the person who represents someone.
  read_only: true
  parameters:
    person: {type: string, required: true, description: "Person ID, e.g. pe_31"}
- name: episodes.on
  description: Returns the ID of the episode that airs on a date.
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
- name: episodes.guests
  description: Returns a list of person IDs in order of appearance.
  read_only: true
  parameters:
    episode: {type: string, required: true, description: "Episode ID, e.g. ep_208"}
- name: episodes.book
  parameters:
    episode: {type: string, required: true}
    person: {type: string, required: true}
    segment: {enum: [interview, cookery, music, stand_up, debate]}
    minutes: {type: integer}
    remote: {type: boolean, description: By video link rather than in person}
- name: episodes.drop
  parameters:
    episode: {type: string, required: true}
    person: {type: string, required: true}
- name: send.form
  description: Send standard paperwork to a person.
  parameters:
    person: {type: string, required: true}
    form: {enum: [release, directions, fee_contract, thank_you], required: true}
requests:
- query: "Zadie Achebe on tomorrow's show, doing her new single, four minutes"
  context: "Today is Monday 2024-09-16."
  code: |-
    var_1 = people.search(name="Zadie Achebe")
    var_2 = episodes.on(date="2024-09-17")
    var_3 = episodes.book(episode=var_2, person=var_1, segment="music", minutes=4)
- query: "pe_9 doesn't know how to find us"
  code: var_1 = send.form(person="pe_9", form="directions")
- query: "The money paperwork for Rubén Solís has to go to his rep, not to him"
  code: |-
    var_1 = people.search(name="Rubén Solís")
    var_2 = people.agent(person=var_1)
    var_3 = send.form(person=var_2, form="fee_contract")
- query: "say thanks to all of yesterday's guests"
  context: "Today is Thursday 2026-01-01."
  code: |-
    var_1 = episodes.on(date="2025-12-31")
    var_2 = episodes.guests(episode=var_1)
    for loop_var in var_2:
        temp_1 = send.form(person=loop_var, form="thank_you")
- query: "what were the ratings for ep_208"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Found a brilliant 92-year-old who makes dumplings online and has 2 million followers. She's not in our book: Popo Leung, popo.l-eats@example.com. Put her on ep_300 to make some, for a quarter of an hour, over Zoom."
  code: |-
    var_1 = people.add(name="Popo Leung", contact={"email": "popo.l-eats@example.com"})
    var_2 = episodes.book(episode="ep_300", person=var_1, segment="cookery", minutes=15, remote=True)
- messages:
  - {role: user, content: "On ep_41 replace pe_2 with pe_6 for 20 minutes"}
  - role: assistant
    content: |-
      var_1 = episodes.drop(episode="ep_41", person="pe_2")
      var_2 = episodes.book(episode="ep_41", person="pe_6", minutes=20)
  query: |-
    Result of episodes.drop: "ok"
    Error in episodes.book: only 12 minutes remain
  code: var_1 = episodes.book(episode="ep_41", person="pe_6", minutes=12)
- query: "ep_77: pe_14 telling jokes, pe_15 arguing the case against the bypass"
  code: |-
    var_1 = episodes.book(episode="ep_77", person="pe_14", segment="stand_up")
    var_2 = episodes.book(episode="ep_77", person="pe_15", segment="debate")
- query: "who've we got on 3 April 2026"
  code: |-
    var_1 = episodes.on(date="2026-04-03")
    var_2 = episodes.guests(episode=var_1)
- query: "pe_120 said yes! find her a day, I'll tell you which"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = episodes.on(date=var_1)
    var_3 = episodes.book(episode=var_2, person="pe_120")
- query: "pe_88's pulled out of ep_19"
  code: var_1 = episodes.drop(episode="ep_19", person="pe_88")
- query: "Write me ten questions to ask Rubén Solís"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ep_250 is bumped for election coverage. Everyone on it goes to ep_251 instead."
  code: |-
    var_1 = episodes.guests(episode="ep_250")
    for loop_var in var_1:
        temp_1 = episodes.drop(episode="ep_250", person=loop_var)
        temp_2 = episodes.book(episode="ep_251", person=loop_var)
- messages:
  - {role: user, content: "line-up for ep_60"}
  - {role: assistant, content: 'var_1 = episodes.guests(episode="ep_60")'}
  context: 'Result of episodes.guests: ["pe_403", "pe_17", "pe_255"]'
  query: "who represents the closer?"
  code: var_1 = people.agent(person="pe_255")
- query: "Use Dr Amal Farouk for ep_134 if we've fewer than three lined up"
  code: |-
    var_1 = episodes.guests(episode="ep_134")
    if len(var_1) < 3:
        temp_1 = people.search(name="Dr Amal Farouk")
        temp_2 = episodes.book(episode="ep_134", person=temp_1)
- query: "new contact: Björn Ekdal, +46 70 555 01 22, bjorn@example.net"
  code: 'var_1 = people.add(name="Björn Ekdal", contact={"email": "bjorn@example.net", "phone": "+46 70 555 01 22"})'
- query: "whoever opens ep_92 hasn't signed the consent to broadcast"
  code: |-
    var_1 = episodes.guests(episode="ep_92")
    var_2 = send.form(person=var_1[0], form="release")
- query: "Kemi Lawal is still waiting on some paperwork from us"
  code: |-
    var_1 = people.search(name="Kemi Lawal")
    var_2 = ask_user(question="What is the form?")
    var_3 = send.form(person=var_1, form=var_2)
- query: "send a limo for pe_9 at 6"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "pe_71 on the sofa in person for a chat, ep_5, 9 mins"
  code: var_1 = episodes.book(episode="ep_5", person="pe_71", segment="interview", minutes=9, remote=False)
- query: "Lose Grant Hollis from the 12 May 2025 show, after those tweets"
  code: |-
    var_1 = people.search(name="Grant Hollis")
    var_2 = episodes.on(date="2025-05-12")
    var_3 = episodes.drop(episode=var_2, person=var_1)
- messages:
  - {role: user, content: "release to pe_50"}
  - {role: assistant, content: 'var_1 = send.form(person="pe_50", form="release")'}
  query: "copy for her agent"
  code: |-
    var_1 = people.agent(person="pe_50")
    var_2 = send.form(person=var_1, form="release")
- query: "fee contracts out to the agents of all ep_180's guests"
  code: |-
    var_1 = episodes.guests(episode="ep_180")
    for loop_var in var_1:
        temp_1 = people.agent(person=loop_var)
        temp_2 = send.form(person=temp_1, form="fee_contract")
- query: "Who do I call to get Tuva Moen? Who handles her?"
  code: |-
    var_1 = people.search(name="Tuva Moen")
    var_2 = people.agent(person=var_1)
