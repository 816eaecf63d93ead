tools:
- name: image_size
  description: Width and height of an image file in pixels.
  read_only: true
  parameters:
    path: {type: string, required: true}
  returns: {properties: {width: integer, height: integer}}
- name: resize
  description: Scale an image, keeping its proportions if height is left out, and return the new file's path.
  parameters:
    path: {type: string, required: true}
    width: {type: integer, required: true}
    height: {type: integer}
  returns: {type: string}
- name: crop
  description: Cut out a rectangle and return the new file's path.
  parameters:
    path: {type: string, required: true}
    left: {type: integer, required: true}
    top: {type: integer, required: true}
    width: {type: integer, required: true}
    height: {type: integer, required: true}
  returns: {type: string}
- name: rotate
  description: Turn an image clockwise and return the new file's path.
  parameters:
    path: {type: string, required: true}
    degrees: {type: integer, required: true}
  returns: {type: string}
- name: convert
  description: Re-encode an image and return the new file's path.
  parameters:
    path: {type: string, required: true}
    fmt: {enum: [jpeg, png, webp, avif], required: true}
    quality: {type: integer, default: 85}
    grayscale: {type: boolean, default: false}
  returns: {type: string}
- name: watermark
  description: Stamp text on an image at an opacity from 0 to 1 and return the new file's path.
  parameters:
    path: {type: string, required: true}
    text: {type: string, required: true}
    corner: {enum: [nw, ne, sw, se], default: se}
    opacity: {type: number, default: 0.5}
  returns: {type: string}
- name: list_images
  description: Paths of the images in a folder.
  read_only: true
  parameters:
    folder: {type: string, required: true}
  returns: {type: "list[string]"}
- name: contact_sheet
  description: Lay several images out in a grid.
  parameters:
    paths: {type: "list[string]", required: true}
    columns: {type: integer, default: 4}
  returns: {type: string}
requests:
- query: "scan_004.png is upside down"
  code: var_1 = rotate(path="scan_004.png", degrees=180)
- query: "Make hero.jpg half as wide as it is now"
  code: |-
    var_1 = image_size(path="hero.jpg")
    var_2 = resize(path="hero.jpg", width=var_1.width // 2)
- query: "icon.png at 16, 32 and 64 px wide"
  code: |-
    var_1 = resize(path="icon.png", width=16)
    var_2 = resize(path="icon.png", width=32)
    var_3 = resize(path="icon.png", width=64)
- query: "remove the background from portrait.jpg"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The client hasn't paid the second half of the 1,200 yet, so I don't want to send anything they could just print. Put 'PROOF ONLY' in the top left of wedding_112.jpg, at 70% opacity so that it's hard to ignore."
  code: var_1 = watermark(path="wedding_112.jpg", text="PROOF ONLY", corner="nw", opacity=0.7)
- query: "everything in site/img should be webp"
  code: |-
    var_1 = list_images(folder="site/img")
    for loop_var in var_1:
        temp_1 = convert(path=loop_var, fmt="webp")
- query: "Grab a 400 by 300 piece of map.png, starting 50 px down and 120 from the left edge."
  code: var_1 = crop(path="map.png", left=120, top=50, width=400, height=300)
- query: "one overview grid of the first 12 pics in shoots/harbour, three across"
  code: |-
    var_1 = list_images(folder="shoots/harbour")
    var_2 = contact_sheet(paths=var_1[0:12], columns=3)
- query: "Put some text on cover.png"
  code: |-
    var_1 = ask_user(question="What is the text?")
    var_2 = watermark(path="cover.png", text=var_1)
- query: "black and white jpeg of lighthouse.tif, quality 95"
  code: var_1 = convert(path="lighthouse.tif", fmt="jpeg", quality=95, grayscale=True)
- query: "If upload.jpg is wider than 2000 pixels, bring it down to 2000."
  code: |-
    var_1 = image_size(path="upload.jpg")
    if var_1.width > 2000:
        temp_1 = resize(path="upload.jpg", width=2000)
- query: "What camera was IMG_2231.jpg taken with?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I want an avif of banner.png in the end, but first give it a quarter turn clockwise and scale that to 1200 wide"
  code: |-
    var_1 = rotate(path="banner.png", degrees=90)
    var_2 = resize(path=var_1, width=1200)
    var_3 = convert(path=var_2, fmt="avif")
- query: "dimensions of front.png and back.png?"
  code: |-
    var_1 = image_size(path="front.png")
    var_2 = image_size(path="back.png")
- messages:
  - {role: user, content: "shrink team.jpg to 800 wide"}
  - {role: assistant, content: 'var_1 = resize(path="team.jpg", width=800)'}
  context: 'Result of resize: "team_800.jpg"'
  query: "now stamp that with 'Offsite 2024' bottom left"
  code: var_1 = watermark(path="team_800.jpg", text="Offsite 2024", corner="sw")
- query: "before.jpg and after.jpg side by side in one picture, 2 columns"
  code: var_1 = contact_sheet(paths=["before.jpg", "after.jpg"], columns=2)
- query: "My grandmother's recipe cards, about 60 of them, are in the folder cards. Some went through the scanner sideways: you can tell because those are taller than they are wide. Turn just those ones 90 degrees clockwise, please."
  code: |-
    var_1 = list_images(folder="cards")
    for loop_var in var_1:
        temp_1 = image_size(path=loop_var)
        if temp_1.height > temp_1.width:
            temp_2 = rotate(path=loop_var, degrees=90)
- query: "squash bg.png to exactly 1920x400"
  code: var_1 = resize(path="bg.png", width=1920, height=400)
- query: "The screenshot bug.png shows my browser tabs, 2 of which are a bit embarrassing, and I have to attach it to a public ticket. Keep the full width, but cut off the top 90 pixels and keep all that's below."
  code: |-
    var_1 = image_size(path="bug.png")
    var_2 = crop(path="bug.png", left=0, top=90, width=var_1.width, height=var_1.height - 90)
- query: "blur the faces in crowd.jpg"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "logo.bmp as png, and separately photo.heic as jpeg"
  code: |-
    var_1 = convert(path="logo.bmp", fmt="png")
    var_2 = convert(path="photo.heic", fmt="jpeg")
- query: "what pictures are in ~/Desktop/refs"
  code: var_1 = list_images(folder="~/Desktop/refs")
- query: "Tile a.png, b.png, c.png and d.png together, then write 'Moodboard v2' on the result"
  code: |-
    var_1 = contact_sheet(paths=["a.png", "b.png", "c.png", "d.png"])
    var_2 = watermark(path=var_1, text="Moodboard v2")
- messages:
  - {role: user, content: "dune.png to webp at quality 90"}
  - {role: assistant, content: 'var_1 = convert(path="dune.png", fmt="webp", quality=90)'}
  query: "still too heavy, try 60"
  code: var_1 = convert(path="dune.png", fmt="webp", quality=60)
