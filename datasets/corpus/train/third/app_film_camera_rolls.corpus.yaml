tools:
- name: cam.find
  description: One of the user's cameras, with the roll that is in it.
  read_only: true
  parameters:
    model: {type: string, required: true}
  returns: {properties: {cam_id: string, loaded: boolean, roll_id: string}}
- name: roll.load
  description: Put a new film in a camera.
  parameters:
    cam_id: {type: string, required: true, description: Like cam2}
    stock: {type: string, required: true}
    iso: {type: integer}
    frames: {type: integer, default: 36}
    expired: {type: boolean}
  returns: {type: string, description: Roll ID}
- name: roll.shot
  description: Note one exposure.
  parameters:
    roll_id: {type: string, required: true, description: Like R-51}
    f: {type: number, description: Aperture}
    seconds: {type: number, description: Shutter time}
    flash: {type: boolean}
    subject: {type: string}
- name: roll.rewind
  description: The roll is used up and out of the camera.
  parameters:
    roll_id: {type: string, required: true}
- name: roll.ruin
  description: Write a roll off as lost or spoilt.
  parameters:
    roll_id: {type: string, required: true}
- name: roll.list
  description: Rolls, oldest first.
  read_only: true
  parameters:
    stage: {enum: [in_camera, exposed, at_lab, scanned]}
  returns: {type: array, items: {properties: {roll_id: string, stock: string, mono: boolean}}}
- name: lab.send
  description: Order development of one roll.
  parameters:
    roll_id: {type: string, required: true}
    process: {enum: [colour_negative, black_white, slide]}
    push: {type: integer, description: "Stops, negative to pull"}
    scan: {enum: [jpeg, tiff]}
    return_negatives: {type: boolean}
    rush: {type: boolean}
- name: scans.download
  parameters:
    roll_id: {type: string, required: true}
    folder: {type: string, required: true}
requests:
- query: "opened the back with R-19 still in. toast."
  code: var_1 = roll.ruin(roll_id="R-19")
- query: "on the Zorki 4: f/8, half a second, \"pier at dusk\""
  code: |-
    var_1 = cam.find(model="Zorki 4")
    var_2 = roll.shot(roll_id=var_1.roll_id, f=8.0, seconds=0.5, subject="pier at dusk")
- query: "R-62 is from a gig with about 3 candles' worth of light, so it needs two stops more in the soup. It's monochrome. I want TIFFs, I do want the strips posted back, and there's no hurry at all, so no express charge."
  code: var_1 = lab.send(roll_id="R-62", process="black_white", push=2, scan="tiff", return_negatives=True, rush=False)
- query: "what exposure should I use for snow"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "get all the shot-but-undeveloped ones off to the lab"
  code: |-
    var_1 = roll.list(stage="exposed")
    for loop_var in var_1:
        temp_1 = lab.send(roll_id=loop_var.roll_id)
- query: "cam3 now has Fomapan in it, a 24, well past its date, rating it at 50"
  code: var_1 = roll.load(cam_id="cam3", stock="Fomapan", iso=50, frames=24, expired=True)
- query: "put a new roll in the Pentax MX"
  code: |-
    var_1 = cam.find(model="Pentax MX")
    var_2 = ask_user(question="What is the film stock?")
    var_3 = roll.load(cam_id=var_1.cam_id, stock=var_2)
- query: "R-4 is transparency film, R-5 is ordinary colour print film, develop both"
  code: |-
    var_1 = lab.send(roll_id="R-4", process="slide")
    var_2 = lab.send(roll_id="R-5", process="colour_negative")
- messages:
  - {role: user, content: "R-33's finished, send it in pushed 5"}
  - role: assistant
    content: |-
      var_1 = roll.rewind(roll_id="R-33")
      var_2 = lab.send(roll_id="R-33", push=5)
  query: |-
    Result of roll.rewind: null
    Error in lab.send: the lab pushes by 3 stops at most
  code: var_1 = lab.send(roll_id="R-33", push=3)
- query: "R-80's pictures into ~/Photos/2025_Tbilisi/raw please"
  code: var_1 = scans.download(roll_id="R-80", folder="~/Photos/2025_Tbilisi/raw")
- query: "that's the last frame on the Rolleicord, wound it back, now get it developed asap"
  code: |-
    var_1 = cam.find(model="Rolleicord")
    var_2 = roll.rewind(roll_id=var_1.roll_id)
    var_3 = lab.send(roll_id=var_1.roll_id, rush=True)
- query: "remove the dust spots from frame 12"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what's still away being processed"
  code: var_1 = roll.list(stage="at_lab")
- query: "Gold 200 into the Olympus XA, if it's empty"
  code: |-
    var_1 = cam.find(model="Olympus XA")
    if not var_1.loaded:
        temp_1 = roll.load(cam_id=var_1.cam_id, stock="Gold 200")
- query: "bracketed on R-27: f 4, 5.6 and 8, all a quarter second"
  code: |-
    var_1 = roll.shot(roll_id="R-27", f=4.0, seconds=0.25)
    var_2 = roll.shot(roll_id="R-27", f=5.6, seconds=0.25)
    var_3 = roll.shot(roll_id="R-27", f=8.0, seconds=0.25)
- messages:
  - {role: user, content: "exposed rolls"}
  - {role: assistant, content: 'var_1 = roll.list(stage="exposed")'}
  context: 'Result of roll.list: [{"roll_id": "R-70", "stock": "HP5", "mono": true}, {"roll_id": "R-74", "stock": "Portra 400", "mono": false}]'
  query: "send in the Portra, pulled a stop"
  code: var_1 = lab.send(roll_id="R-74", push=-1)
- query: "loaded Delta in cam1 and took the first frame, \"Ama laughing\", available light only"
  code: |-
    var_1 = roll.load(cam_id="cam1", stock="Delta")
    var_2 = roll.shot(roll_id=var_1, flash=False, subject="Ama laughing")
- query: "I'm putting together a little zine, 32 pages, and it will be strictly black and white. From the rolls that have been scanned, pull down only the monochrome ones, into /mnt/zine/src so they're all in one place."
  code: |-
    var_1 = roll.list(stage="scanned")
    for loop_var in var_1:
        if loop_var.mono:
            temp_1 = scans.download(roll_id=loop_var.roll_id, folder="/mnt/zine/src")
- query: "save R-11's scans to my laptop"
  code: |-
    var_1 = ask_user(question="What is the folder?")
    var_2 = scans.download(roll_id="R-11", folder=var_1)
- query: "how much is a Leica M3 worth these days"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "is there anything in the Holga?"
  code: var_1 = cam.find(model="Holga")
- query: "develop the exposed roll that's been waiting longest, jpegs"
  code: |-
    var_1 = roll.list(stage="exposed")
    var_2 = lab.send(roll_id=var_1[0].roll_id, scan="jpeg")
- query: "R-90 all used up. R-91 went through the washing machine."
  code: |-
    var_1 = roll.rewind(roll_id="R-90")
    var_2 = roll.ruin(roll_id="R-91")
- messages:
  - {role: user, content: "R-48, f/2.8, 30 seconds"}
  - {role: assistant, content: 'var_1 = roll.shot(roll_id="R-48", f=2.8, seconds=30.0)'}
  query: "another like that but two minutes"
  code: var_1 = roll.shot(roll_id="R-48", f=2.8, seconds=120.0)
