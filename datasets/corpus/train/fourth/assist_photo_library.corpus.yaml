tools:
- name: searchPhotos
  description: "Search photos."
  read_only: true
  parameters:
    subject: {type: string}
    people: {type: "list[string]"}
    place: {type: string}
    year: {type: integer}
    favoritesOnly: {type: boolean}
- name: createAlbum
  description: "Create an album."
  parameters:
    name: {type: string, required: true}
    shared: {type: boolean}
- name: sharePhoto
  description: "Share a photo."
  parameters:
    file: {type: string, required: true}
    recipient: {type: string, required: true}
    caption: {type: string}
requests:
- query: "Show my photos from Iceland."
  code: |-
    var_1 = searchPhotos(place="Iceland")
- query: "Find pictures of Nora and Felix together from 2022."
  code: |-
    var_1 = searchPhotos(people=["Nora", "Felix"], year=2022)
- query: "I want something to frame for the hallway. Look through my favorites for waterfalls."
  code: |-
    var_1 = searchPhotos(subject="waterfalls", favoritesOnly=True)
- query: "Start a shared album called Reunion 2027."
  code: |-
    var_1 = createAlbum(name="Reunion 2027", shared=True)
- query: "Send IMG_20260814_0931.heic to Aunt Jo."
  code: |-
    var_1 = sharePhoto(file="IMG_20260814_0931.heic", recipient="Aunt Jo")
- query: "Share Camera/DSC04417.JPG with lb.fox@example.org, captioned \"First steps\"."
  code: |-
    var_1 = sharePhoto(file="Camera/DSC04417.JPG", recipient="lb.fox@example.org", caption="First steps")
- query: "Please make a new album."
  code: |-
    var_1 = ask_user(question="What is the name of the album?")
    var_2 = createAlbum(name=var_1)
- query: "Create albums named Receipts, Garden and Puppy."
  code: |-
    var_1 = createAlbum(name="Receipts")
    var_2 = createAlbum(name="Garden")
    var_3 = createAlbum(name="Puppy")
- query: "Send beach_02.png to Dad and beach_05.png to Mia."
  code: |-
    var_1 = sharePhoto(file="beach_02.png", recipient="Dad")
    var_2 = sharePhoto(file="beach_05.png", recipient="Mia")
- query: "Pull up my Tokyo shots from 2019, and separately the ones from 2024."
  code: |-
    var_1 = searchPhotos(place="Tokyo", year=2019)
    var_2 = searchPhotos(place="Tokyo", year=2024)
- query: "Make an album called Fall and find my photos of pumpkins."
  code: |-
    var_1 = createAlbum(name="Fall")
    var_2 = searchPhotos(subject="pumpkins")
- query: "Remove the background from beach_02.png."
  code: "#Unanswerable_Invalid_Query_Error"
