tools:
- name: snapperByName
  description: Finds one of our photographers.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The photographer's byline.}
  returns: {properties: {id: integer, pressCard: boolean}}
- name: snappersNear
  description: Lists the photographers around a town with the closest first.
  read_only: true
  parameters:
    town: {type: string, required: true, description: "The town and its country code, as in 'Lyon, FR'."}
    beat: {enum: [news, sport, royals, fashion, wildlife], description: The subject they specialise in.}
    video: {type: boolean, description: Whether they must also shoot moving pictures.}
  returns: {type: array, items: {properties: {id: integer, km: number}}}
- name: assign
  description: Sends a photographer on a job.
  parameters:
    photographer: {type: integer, required: true, description: The photographer's ID.}
    brief: {type: string, required: true, description: What to cover.}
    fileBy: {type: string, format: time, description: The deadline today.}
    exclusive: {type: boolean, description: Whether they may shoot it for us alone.}
- name: framesFiled
  description: Lists the pictures received today with the newest first.
  read_only: true
  parameters:
    photographer: {type: integer, description: Keeps one photographer's pictures.}
    keyword: {type: string, description: Keeps pictures whose caption has this word.}
  returns: {properties: {frames: {type: array, items: {properties: {ref: string, photographer: integer, showsMinor: boolean}}}}}
- name: wire
  description: Distributes pictures to subscribers.
  parameters:
    refs: {type: array, items: {type: string}, required: true, description: The pictures' references.}
    exclude: {type: array, items: {type: string}, description: Two-letter codes of the countries that must not get them.}
- name: recaption
  description: Replaces a picture's caption while it stays available.
  parameters:
    ref: {type: string, required: true, description: The picture's reference.}
    caption: {type: string, required: true, description: The new wording.}
- name: kill
  description: Orders all subscribers to delete a picture.
  parameters:
    ref: {type: string, required: true, description: The picture's reference.}
requests:
- query: "Nearest person to Marseille, now: \"Port warehouse fire\", pics in by 6pm"
  code: |-
    var_1 = snappersNear(town="Marseille, FR")
    var_2 = assign(photographer=var_1[0].id, brief="Port warehouse fire", fileBy="18:00")
- query: "PX-9921 turns out to be faked"
  code: var_1 = kill(ref="PX-9921")
- query: "Push out Halima Yusuf's latest shot"
  code: |-
    var_1 = snapperByName(name="Halima Yusuf")
    var_2 = framesFiled(photographer=var_1.id)
    var_3 = wire(refs=[var_2.frames[0].ref])
- query: "crop PX-40 to portrait"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The judge made an order at 11 this morning and our lawyer has rung twice since. Of today's pictures captioned with courthouse, any that have a child in them must be withdrawn from every client."
  code: |-
    var_1 = framesFiled(keyword="courthouse")
    for loop_var in var_1.frames:
        if loop_var.showsMinor:
            temp_1 = kill(ref=loop_var.ref)
- query: "who've we got round Turin that does football and can film too"
  code: var_1 = snappersNear(town="Turin, IT", beat="sport", video=True)
- messages:
  - {role: user, content: "Caption PX-3 as Mayor opens bridge, then wire it, not to the UK"}
  - role: assistant
    content: |-
      var_1 = recaption(ref="PX-3", caption="Mayor opens bridge")
      var_2 = wire(refs=["PX-3"], exclude=["UK"])
  query: |-
    Result of recaption: null
    Error in wire: unknown country UK, the code is GB
  code: var_1 = wire(refs=["PX-3"], exclude=["GB"])
- query: "Benoît Lacaze for 'Summit arrivals', provided he's got a press card"
  code: |-
    var_1 = snapperByName(name="Benoît Lacaze")
    if var_1.pressCard:
        temp_1 = assign(photographer=var_1.id, brief="Summit arrivals")
- query: "I've a job for Oksana Hrytsenko, ours only"
  code: |-
    var_1 = snapperByName(name="Oksana Hrytsenko")
    var_2 = ask_user(question="What is the brief?")
    var_3 = assign(photographer=var_1.id, brief=var_2, exclusive=True)
- query: "PX-70 just has the wrong words, should read \"Crowds at dawn\". PX-71 we had no right to, pull it."
  code: |-
    var_1 = recaption(ref="PX-70", caption="Crowds at dawn")
    var_2 = kill(ref="PX-71")
- query: "PX-5, PX-6 and PX-12 out to everyone bar Germany and Austria"
  code: var_1 = wire(refs=["PX-5", "PX-6", "PX-12"], exclude=["DE", "AT"])
- query: "How many papers used PX-5?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Everybody within 20 km of Valencia onto Flood damage"
  code: |-
    var_1 = snappersNear(town="Valencia, ES")
    for loop_var in var_1:
        if loop_var.km <= 20:
            temp_1 = assign(photographer=loop_var.id, brief="Flood damage")
- query: "has Tiago Brás sent anything with podium in it?"
  code: |-
    var_1 = snapperByName(name="Tiago Brás")
    var_2 = framesFiled(photographer=var_1.id, keyword="podium")
- messages:
  - {role: user, content: "eclipse pics?"}
  - {role: assistant, content: 'var_1 = framesFiled(keyword="eclipse")'}
  context: 'Result of framesFiled: {"frames": [{"ref": "PX-801", "photographer": 44, "showsMinor": true}, {"ref": "PX-790", "photographer": 12, "showsMinor": false}]}'
  query: "move the one without kids"
  code: var_1 = wire(refs=["PX-790"])
- query: "Whoever filed the newest protest picture should stay on for Evening march"
  code: |-
    var_1 = framesFiled(keyword="protest")
    var_2 = assign(photographer=var_1.frames[0].photographer, brief="Evening march")
- query: "there's a typo under PX-233"
  code: |-
    var_1 = ask_user(question="What is the new caption?")
    var_2 = recaption(ref="PX-233", caption=var_1)
- query: "catwalk people in Milan, and animal people in Nairobi"
  code: |-
    var_1 = snappersNear(town="Milan, IT", beat="fashion")
    var_2 = snappersNear(town="Nairobi, KE", beat="wildlife")
- query: "un-kill PX-9921, it was genuine"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "318: Cup final fans, by half past nine tonight, free to sell it elsewhere too"
  code: var_1 = assign(photographer=318, brief="Cup final fans", fileBy="21:30", exclusive=False)
- query: "Rex Dunmore has admitted staging his pictures. Retract all he's sent today."
  code: |-
    var_1 = snapperByName(name="Rex Dunmore")
    var_2 = framesFiled(photographer=var_1.id)
    for loop_var in var_2.frames:
        temp_1 = kill(ref=loop_var.ref)
- messages:
  - {role: user, content: "send 27 to Airport strike"}
  - {role: assistant, content: 'var_1 = assign(photographer=27, brief="Airport strike")'}
  query: "Mei Fujita can go too"
  code: |-
    var_1 = snapperByName(name="Mei Fujita")
    var_2 = assign(photographer=var_1.id, brief="Airport strike")
- query: "If 205 hasn't filed a thing, put 206 on Palace balcony"
  code: |-
    var_1 = framesFiled(photographer=205)
    if len(var_1.frames) == 0:
        temp_1 = assign(photographer=206, brief="Palace balcony")
- query: "the two closest royal-watchers to Oslo for Jubilee procession"
  code: |-
    var_1 = snappersNear(town="Oslo, NO", beat="royals")
    for loop_var in var_1[0:2]:
        temp_1 = assign(photographer=loop_var.id, brief="Jubilee procession")
