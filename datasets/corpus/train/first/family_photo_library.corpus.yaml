tools:
- name: photos_query
  description: Search the library. Newest come first.
  read_only: true
  parameters:
    person_ids: {type: array, items: {type: string}, description: All of these people must be in the picture}
    place: {type: string}
    taken.from: {type: string, format: date}
    taken.to: {type: string, format: date}
    media: {enum: [photo, video, screenshot, selfie, panorama]}
    starred: {type: boolean}
  returns: {type: array, items: {type: string}, description: Item IDs}
- name: person_id_for
  description: The face group with this name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: Person ID}
- name: album_new
  parameters:
    title: {type: string, required: true}
    items: {type: array, items: {type: string}}
  returns: {properties: {album_id: string}}
- name: album_share
  parameters:
    album_id: {type: string, required: true}
    emails: {type: array, items: {type: string}, required: true}
    can_add: {type: boolean, default: false, description: Guests may upload too}
- name: items_archive
  description: Hide from the main grid without deleting.
  parameters:
    items: {type: array, items: {type: string}, required: true}
- name: items_trash
  description: Delete.
  parameters:
    items: {type: array, items: {type: string}, required: true}
- name: item_edit
  description: Edit one picture.
  parameters:
    item: {type: string, required: true}
    rotate: {type: integer, enum: [90, 180, 270], description: Degrees clockwise}
    filter: {enum: [mono, sepia, vivid, soft]}
    crop: {enum: [square, widescreen, portrait]}
- name: prints_order
  parameters:
    lines: {type: array, required: true, items: {type: object, properties: {item: string, size: string, copies: integer}, required: [item, size, copies]}, description: "One entry for each picture, with item, size (such as 4x6) and copies"}
requests:
- query: "IMG_2041 is upside down"
  code: var_1 = item_edit(item="IMG_2041", rotate=180)
- query: "pics with both Nani and Rohan in"
  code: |-
    var_1 = person_id_for(name="Nani")
    var_2 = person_id_for(name="Rohan")
    var_3 = photos_query(person_ids=[var_1, var_2])
- query: "get rid of all my screenshots"
  code: |-
    var_1 = photos_query(media="screenshot")
    var_2 = items_trash(items=var_1)
- query: "there's a guy in the background of IMG_77, can you rub him out"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "videos from last month"
  context: "Today is Sunday 2024-03-10."
  code: var_1 = photos_query(taken.from="2024-02-01", taken.to="2024-02-29", media="video")
- query: "We split up 3 weeks ago and I'm tired of seeing Callum's face every time I open the app. I'm not ready to lose those years for good, I just want everything with him in it out of sight."
  code: |-
    var_1 = person_id_for(name="Callum")
    var_2 = photos_query(person_ids=[var_1])
    var_3 = items_archive(items=var_2)
- query: "black and white for IMG_5 and IMG_6, and make the second one square too"
  code: |-
    var_1 = item_edit(item="IMG_5", filter="mono")
    var_2 = item_edit(item="IMG_6", filter="mono", crop="square")
- query: "Grandma doesn't do phones, so she'd like real paper copies for the mantelpiece and to post to her sisters. That's three of IMG_880 in 5x7, and just the one of IMG_912 but big, 8x10."
  code: |-
    var_1 = prints_order(lines=[{"item": "IMG_880", "size": "5x7", "copies": 3}, {"item": "IMG_912", "size": "8x10", "copies": 1}])
- query: "give all my starred ones from Havana that old brown look"
  code: |-
    var_1 = photos_query(place="Havana", starred=True)
    for loop_var in var_1:
        temp_1 = item_edit(item=loop_var, filter="sepia")
- query: "share AL-31"
  code: |-
    var_1 = ask_user(question="What is the email to share with?")
    var_2 = album_share(album_id="AL-31", emails=[var_1])
- messages:
  - {role: user, content: "selfies in Busan"}
  - {role: assistant, content: 'var_1 = photos_query(place="Busan", media="selfie")'}
  query: "put those in an album, Busan Faces"
  code: |-
    var_1 = photos_query(place="Busan", media="selfie")
    var_2 = album_new(title="Busan Faces", items=var_1)
- query: "let wiremu@example.org and tui@example.org into AL-9, they've got their own shots to put in"
  code: var_1 = album_share(album_id="AL-9", emails=["wiremu@example.org", "tui@example.org"], can_add=True)
- query: "i deleted IMG_300 by accident bring it back!!"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "did i take any panoramas in Cusco? if so album them as Andes Wide"
  code: |-
    var_1 = photos_query(place="Cusco", media="panorama")
    if len(var_1) > 0:
        temp_1 = album_new(title="Andes Wide", items=var_1)
- query: "hide IMG_14, delete IMG_15 and IMG_16"
  code: |-
    var_1 = items_archive(items=["IMG_14"])
    var_2 = items_trash(items=["IMG_15", "IMG_16"])
- query: "Could you send marit@example.com an album called Cabin Weekend? It needs making first, out of everything I shot yesterday and the day before. She drove all 5 of us up there, so it's the least I can do."
  context: "Today is Monday 2026-08-17."
  code: |-
    var_1 = photos_query(taken.from="2026-08-15", taken.to="2026-08-16")
    var_2 = album_new(title="Cabin Weekend", items=var_1)
    var_3 = album_share(album_id=var_2.album_id, emails=["marit@example.com"])
- query: "laat mijn favorieten uit Utrecht zien"
  code: var_1 = photos_query(place="Utrecht", starred=True)
- query: "two blank albums, Receipts and House Ideas"
  code: |-
    var_1 = album_new(title="Receipts")
    var_2 = album_new(title="House Ideas")
- query: "my last 4 selfies, crop each to portrait"
  code: |-
    var_1 = photos_query(media="selfie")
    for loop_var in var_1[0:4]:
        temp_1 = item_edit(item=loop_var, crop="portrait")
- query: "how much cloud storage is left"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "quarter turn anticlockwise on IMG_451 and make the colours pop"
  code: var_1 = item_edit(item="IMG_451", rotate=270, filter="vivid")
- messages:
  - {role: user, content: "make an album Prom with IMG_61 and share with zoe@example.net"}
  - {role: assistant, content: "var_1 = album_new(title=\"Prom\", items=[\"IMG_61\"])\nvar_2 = album_share(album_id=var_1.id, emails=[\"zoe@example.net\"])"}
  query: |-
    Result of album_new: {"album_id": "AL-208"}
    Error: no field 'id' in the result of album_new
  code: var_1 = album_share(album_id="AL-208", emails=["zoe@example.net"])
- query: "print the latest thing i starred, two 4x6"
  code: |-
    var_1 = photos_query(starred=True)
    var_2 = prints_order(lines=[{"item": var_1[0], "size": "4x6", "copies": 2}])
- query: "what was i snapping on this day five years ago"
  context: "Today is Thursday 2025-07-17."
  code: var_1 = photos_query(taken.from="2020-07-17", taken.to="2020-07-17")
