tools:
- name: narrators.get
  description: A person who has told us their story.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {nid: string, signed_release: boolean, email: string}}
- name: narrators.add
  parameters:
    name: {type: string, required: true}
    born: {type: integer, description: Year}
    pseudonym: {type: string}
  returns: {properties: {nid: string}}
- name: interviews.find
  description: "Interviews in the collection, longest first."
  read_only: true
  parameters:
    nid: {type: string, description: "Narrator ID, e.g. N204"}
    keyword: {type: string}
    lang: {type: string, description: ISO 639-1 code}
    transcribed: {type: boolean}
  returns: {properties: {hits: {type: array, items: {properties: {iid: string, seconds: integer}}}}}
- name: interviews.accession
  description: Take a new interview into the collection.
  parameters:
    nid: {type: string, required: true}
    file: {type: string, required: true}
    held: {type: string, format: date}
    lang: {type: string, description: ISO 639-1 code}
    video: {type: boolean}
    interviewer: {type: string}
  returns: {properties: {iid: string}}
- name: interviews.transcribe
  parameters:
    iid: {type: string, required: true, description: e.g. OH-77}
    style: {enum: [summary, clean, verbatim], description: "Clean leaves out the ums, verbatim keeps every sound"}
- name: interviews.mute
  description: Silence a passage in the listening copy.
  parameters:
    iid: {type: string, required: true}
    from: {type: integer, required: true, description: Seconds from the start}
    to: {type: integer, required: true, description: Seconds from the start}
- name: interviews.seal
  description: Close an interview to everyone for some years. It is kept.
  parameters:
    iid: {type: string, required: true}
    years: {type: integer, required: true}
- name: interviews.erase
  description: Destroy every copy.
  parameters:
    iid: {type: string, required: true}
- name: interviews.send
  description: E-mail someone a listening link.
  parameters:
    iid: {type: string, required: true}
    to: {type: string, required: true}
requests:
- query: "OH-31 names a neighbour between 12:30 and 13:05, blank that"
  code: var_1 = interviews.mute(iid="OH-31", from=750, to=785)
- query: "what do we have from Eudora Blackman"
  code: |-
    var_1 = narrators.get(name="Eudora Blackman")
    var_2 = interviews.find(nid=var_1.nid)
- query: "I spent 3 lovely hours with N88 on 17 February 2025, mostly on her years at the slate quarry. We spoke Welsh throughout. She wouldn't have the camera, so it's sound only. The interviewer is me, Carwyn Ellis, and it's saved as /ingest/N88_take2.wav"
  code: var_1 = interviews.accession(nid="N88", file="/ingest/N88_take2.wav", held="2025-02-17", lang="cy", video=False, interviewer="Carwyn Ellis")
- query: "Take the hiss out of OH-31"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "get all the Polish ones that haven't been typed up typed up"
  code: |-
    var_1 = interviews.find(lang="pl", transcribed=False)
    for loop_var in var_1.hits:
        temp_1 = interviews.transcribe(iid=loop_var.iid)
- query: "Lock OH-5 away for three decades. OH-6 he wants gone entirely."
  code: |-
    var_1 = interviews.seal(iid="OH-5", years=30)
    var_2 = interviews.erase(iid="OH-6")
- query: "the family would like OH-140 kept private for a time"
  code: |-
    var_1 = ask_user(question="What is the number of years?")
    var_2 = interviews.seal(iid="OH-140", years=var_1)
- query: "First time we've recorded Mehmet Karaca, born 1941. The file is karaca-01.flac and I'd like just the gist written up."
  code: |-
    var_1 = narrators.add(name="Mehmet Karaca", born=1941)
    var_2 = interviews.accession(nid=var_1.nid, file="karaca-01.flac")
    var_3 = interviews.transcribe(iid=var_2.iid, style="summary")
- messages:
  - {role: user, content: "Send the longest 'docks' interview to eli@example.org"}
  - {role: assistant, content: "var_1 = interviews.find(keyword=\"docks\")\nvar_2 = interviews.send(iid=var_1.items[0].iid, to=\"eli@example.org\")"}
  query: "Result of interviews.find: {\"hits\": [{\"iid\": \"OH-412\", \"seconds\": 9100}, {\"iid\": \"OH-98\", \"seconds\": 2400}]}\nError: var_1 has no field items"
  code: var_1 = interviews.send(iid="OH-412", to="eli@example.org")
- query: "anything in Bengali on 'jute mill' that I can read as text?"
  code: var_1 = interviews.find(keyword="jute mill", lang="bn", transcribed=True)
- query: "Rosa Lindenbaum would love to hear herself on OH-260"
  code: |-
    var_1 = narrators.get(name="Rosa Lindenbaum")
    var_2 = interviews.send(iid="OH-260", to=var_1.email)
- query: "He regrets having OH-6 destroyed, can we restore it?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A radio producer, k.achterberg_docs@example.com, is making a 4 part series on the miners' strike and has asked to hear OH-519. That's Walter Dunn speaking. She can have the link only if he has signed his release form."
  code: |-
    var_1 = narrators.get(name="Walter Dunn")
    if var_1.signed_release:
        temp_1 = interviews.send(iid="OH-519", to="k.achterberg_docs@example.com")
- query: "OH-70 is for a linguist, so every um and stammer. OH-71 is for a book, tidy it."
  code: |-
    var_1 = interviews.transcribe(iid="OH-70", style="verbatim")
    var_2 = interviews.transcribe(iid="OH-71", style="clean")
- query: "Add Svetlana Orlova, but in public she's to be known as Vera"
  code: var_1 = narrators.add(name="Svetlana Orlova", pseudonym="Vera")
- messages:
  - {role: user, content: "Mute the first minute of OH-9"}
  - {role: assistant, content: 'var_1 = interviews.mute(iid="OH-9", from=0, to=60)'}
  query: "she gives her address at the start of OH-10 as well, same stretch"
  code: var_1 = interviews.mute(iid="OH-10", from=0, to=60)
- query: "We've had a solicitor's letter, dated the 12th, on behalf of Imelda Fonseca. She is happy for her story to survive but doesn't want a word of it heard while her children are young. Close everything that she recorded for twenty five years."
  code: |-
    var_1 = narrators.get(name="Imelda Fonseca")
    var_2 = interviews.find(nid=var_1.nid)
    for loop_var in var_2.hits:
        temp_1 = interviews.seal(iid=loop_var.iid, years=25)
- query: "I filmed N301 yesterday, add it to the collection"
  context: "Today is Tuesday 2026-12-01."
  code: |-
    var_1 = ask_user(question="What is the file?")
    var_2 = interviews.accession(nid="N301", file=var_1, held="2026-11-30", video=True)
- query: "N45's recordings"
  code: var_1 = interviews.find(nid="N45")
- query: "Lend me a recorder and a lapel mic for Saturday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "have the longest thing N12 did typed out"
  code: |-
    var_1 = interviews.find(nid="N12")
    var_2 = interviews.transcribe(iid=var_1.hits[0].iid)
- messages:
  - {role: user, content: "Interviews by N7"}
  - {role: assistant, content: 'var_1 = interviews.find(nid="N7")'}
  context: 'Result of interviews.find: {"hits": [{"iid": "OH-333", "seconds": 5400}, {"iid": "OH-334", "seconds": 8}]}'
  query: "the 8 second one is just a mic test, bin it"
  code: var_1 = interviews.erase(iid="OH-334")
- query: "silence minutes 5 to 6 and 20 to 22 of OH-808"
  code: |-
    var_1 = interviews.mute(iid="OH-808", from=300, to=360)
    var_2 = interviews.mute(iid="OH-808", from=1200, to=1320)
- query: "OH-2 -> year6.stmarys@example.edu"
  code: var_1 = interviews.send(iid="OH-2", to="year6.stmarys@example.edu")
