tools:
- name: People.Find
  description: "Finds a recognized person by name."
  parameters:
    name: {type: string, required: true, description: "Person's name."}
  returns: {properties: {personId: string, photoCount: integer}}
- name: Photos.Search
  description: "Searches photos, newest first."
  parameters:
    personId: {type: string, description: "Person shown."}
    place: {type: string, description: "Where it was taken."}
    year: {type: integer, description: "Year taken."}
    blurry: {type: boolean, description: "Only out-of-focus shots."}
  returns: {type: array, items: {properties: {photoId: string, takenAt: string}}}
- name: Albums.Find
  description: "Finds an album by title."
  parameters:
    title: {type: string, required: true, description: "Album title."}
  returns: {properties: {albumId: string, coverPhotoId: string, size: integer}}
- name: Albums.Create
  description: "Creates an album."
  parameters:
    title: {type: string, required: true, description: "Album title."}
  returns: {properties: {albumId: string}}
- name: Albums.AddPhoto
  description: "Adds a photo to an album."
  parameters:
    albumId: {type: string, required: true, description: "Album ID."}
    photoId: {type: string, required: true, description: "Photo ID."}
  returns: {properties: {size: integer}}
- name: Albums.Share
  description: "Shares an album."
  parameters:
    albumId: {type: string, required: true, description: "Album ID."}
    email: {type: string, required: true, description: "Recipient's address."}
  returns: {properties: {url: string}}
- name: Photos.Enhance
  description: "Saves a color-corrected copy of a photo."
  parameters:
    photoId: {type: string, required: true, description: "Photo ID."}
  returns: {properties: {copyId: string}}
- name: Photos.Delete
  description: "Deletes a photo."
  parameters:
    photoId: {type: string, required: true, description: "Photo ID."}
  returns: {properties: {deleted: boolean}}
requests:
- query: "Enhance photo IMG_20260412_0931."
  code: |-
    var_1 = Photos.Enhance(photoId="IMG_20260412_0931")
- query: "Share album alb_Vn38 with grandma.pat@example.com."
  code: |-
    var_1 = Albums.Share(albumId="alb_Vn38", email="grandma.pat@example.com")
- query: "Show me the pictures I took in Lisbon."
  code: |-
    var_1 = Photos.Search(place="Lisbon")
- query: "Add the latest photo of Noah to the First Grade album."
  code: |-
    var_1 = People.Find(name="Noah")
    var_2 = Photos.Search(personId=var_1.personId)
    var_3 = Albums.Find(title="First Grade")
    var_4 = Albums.AddPhoto(albumId=var_3.albumId, photoId=var_2[0].photoId)
- query: "enhance the cover of Summer Cabin"
  code: |-
    var_1 = Albums.Find(title="Summer Cabin")
    var_2 = Photos.Enhance(photoId=var_1.coverPhotoId)
- query: "There were 37 of us at the reunion and everyone keeps asking me for the pictures, Cousin Ray most of all. Start an album called Reunion Weekend and share it with ray.t@example.org."
  code: |-
    var_1 = Albums.Create(title="Reunion Weekend")
    var_2 = Albums.Share(albumId=var_1.albumId, email="ray.t@example.org")
- query: "Fix the colors in ph_6621 and put the corrected copy in alb_Qe07."
  code: |-
    var_1 = Photos.Enhance(photoId="ph_6621")
    var_2 = Albums.AddPhoto(albumId="alb_Qe07", photoId=var_1.copyId)
- query: "From 2023, delete all the out-of-focus pictures taken in Yosemite."
  code: |-
    var_1 = Photos.Search(place="Yosemite", year=2023, blurry=True)
    for loop_var in var_1:
        temp_1 = Photos.Delete(photoId=loop_var.photoId)
- query: "Create an album named Kyoto Best and fill it with the 12 newest photos taken in Kyoto."
  code: |-
    var_1 = Albums.Create(title="Kyoto Best")
    var_2 = Photos.Search(place="Kyoto")
    for loop_var in var_2[:12]:
        temp_1 = Albums.AddPhoto(albumId=var_1.albumId, photoId=loop_var.photoId)
- query: "If the Garden album has more than 20 photos, share it with iris@example.net."
  code: |-
    var_1 = Albums.Find(title="Garden")
    if var_1.size > 20:
        temp_1 = Albums.Share(albumId=var_1.albumId, email="iris@example.net")
- query: "Delete ph_0049 and tell me how many photos I have of Aunt Bev."
  code: |-
    var_1 = Photos.Delete(photoId="ph_0049")
    var_2 = People.Find(name="Aunt Bev")
- query: "What will the weather be in Denver this weekend?"
  code: "#Unanswerable_Invalid_Query_Error"
