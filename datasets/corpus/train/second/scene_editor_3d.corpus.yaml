tools:
- name: scene.add_mesh
  description: Adds a primitive and returns the name that it was given.
  parameters:
    type: {enum: [cube, sphere, cylinder, cone, plane, torus], required: true}
    location: {type: "list[number]", description: "[x, y, z] in metres"}
    size: {type: number}
- name: scene.add_light
  description: Adds a lamp.
  parameters:
    type: {enum: [point, sun, spot, area], required: true}
    watts: {type: number}
    location: {type: "list[number]", description: "[x, y, z]"}
- name: scene.find
  description: Returns a list of the names of objects that start with some text.
  read_only: true
  parameters:
    starts_with: {type: string, required: true}
- name: scene.selection
  description: Returns a list of the names of the selected objects.
  read_only: true
- name: object.location
  description: "Returns an object's [x, y, z]."
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: object.transform
  description: "Sets an object's position, rotation about the vertical axis, or scale."
  parameters:
    name: {type: string, required: true}
    location: {type: "list[number]"}
    yaw_deg: {type: number}
    scale: {type: number}
- name: object.paint
  parameters:
    name: {type: string, required: true}
    rgb: {type: "list[integer]", required: true, description: Three values from 0 to 255}
    finish: {enum: [matte, glossy, metal, glass]}
- name: object.face_count
  description: Returns the number of polygons.
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: object.decimate
  description: Reduces the polygon count.
  parameters:
    name: {type: string, required: true}
    keep: {type: number, required: true, description: Fraction to keep}
- name: object.hide
  description: Keeps an object in the scene but out of sight.
  parameters:
    name: {type: string, required: true}
- name: object.delete
  parameters:
    name: {type: string, required: true}
- name: camera.look_at
  parameters:
    target: {type: string, required: true, description: An object's name}
    focal_mm: {type: integer}
- name: render.still
  description: Renders one picture.
  parameters:
    file: {type: string}
    samples: {type: integer}
    transparent: {type: boolean}
- name: render.animation
  description: Renders a range of frames to a video.
  parameters:
    first: {type: integer, required: true}
    last: {type: integer, required: true}
    fps: {type: integer, default: 24}
requests:
- query: "drop a doughnut shape 2 m above the origin"
  code: var_1 = scene.add_mesh(type="torus", location=[0.0, 0.0, 2.0])
- query: "I want a shiny pure blue ball"
  code: |-
    var_1 = scene.add_mesh(type="sphere")
    var_2 = object.paint(name=var_1, rgb=[0, 0, 255], finish="glossy")
- query: "The client is going to put the bottle on their own backgrounds, so there must be nothing behind it. The last preview at 32 samples was too grainy for them. Give me a picture with 512, saved as bottle_final.png."
  code: var_1 = render.still(file="bottle_final.png", samples=512, transparent=True)
- query: "rig the character so it can walk"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "get the selected things out of view, but don't lose them"
  code: |-
    var_1 = scene.selection()
    for loop_var in var_1:
        temp_1 = object.hide(name=loop_var)
- query: "100 W area lights at (3, 0, 2) and (-3, 0, 2)"
  code: |-
    var_1 = scene.add_light(type="area", watts=100.0, location=[3.0, 0.0, 2.0])
    var_2 = scene.add_light(type="area", watts=100.0, location=[-3.0, 0.0, 2.0])
- query: "put a point light right where Candle is"
  code: |-
    var_1 = object.location(name="Candle")
    var_2 = scene.add_light(type="point", location=var_1)
- query: "spin Chair to face the other way (180) and make it one and a half times the size"
  code: var_1 = object.transform(name="Chair", yaw_deg=180.0, scale=1.5)
- query: "recolour Sofa"
  code: |-
    var_1 = ask_user(question="What is the RGB colour?")
    var_2 = object.paint(name="Sofa", rgb=var_1)
- query: "This level has to run on phones from 2019 and it's managing 14 frames a second. The scanned boulders are the likely culprits. For every object whose name starts with Rock, if it has over 20000 faces, keep just a quarter of them."
  code: |-
    var_1 = scene.find(starts_with="Rock")
    for loop_var in var_1:
        temp_1 = object.face_count(name=loop_var)
        if temp_1 > 20000:
            temp_2 = object.decimate(name=loop_var, keep=0.25)
- query: "video of frames 1-300 at 60"
  code: var_1 = render.animation(first=1, last=300, fps=60)
- query: "wrap brick.jpg around Wall as a texture"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "aim the camera at what I've got selected, 85mm lens"
  code: |-
    var_1 = scene.selection()
    var_2 = camera.look_at(target=var_1[0], focal_mm=85)
- query: "Floor matte black, Ceiling matte white"
  code: |-
    var_1 = object.paint(name="Floor", rgb=[0, 0, 0], finish="matte")
    var_2 = object.paint(name="Ceiling", rgb=[255, 255, 255], finish="matte")
- messages:
  - {role: user, content: "add a cone"}
  - {role: assistant, content: var_1 = scene.add_mesh(type="cone")}
  context: 'Result of scene.add_mesh: "Cone.003"'
  query: "move it to 4, -1, 0"
  code: var_1 = object.transform(name="Cone.003", location=[4.0, -1.0, 0.0])
- query: "how heavy is Statue, poly-wise"
  code: var_1 = object.face_count(name="Statue")
- query: "scatter-ready: add 12 cubes of size 0.3"
  code: |-
    for loop_var in range(12):
        temp_1 = scene.add_mesh(type="cube", size=0.3)
- query: "I blocked the shot out with a grey box called Placeholder 3 weeks ago, and the real model, Tractor, has now arrived. Move the tractor to the spot where the box is, and then remove the box from the scene altogether."
  code: |-
    var_1 = object.location(name="Placeholder")
    var_2 = object.transform(name="Tractor", location=var_1)
    var_3 = object.delete(name="Placeholder")
- query: "export the scene as glTF"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "delete Cube, hide Grid"
  code: |-
    var_1 = object.delete(name="Cube")
    var_2 = object.hide(name="Grid")
- query: "needs some daylight"
  context: "Today is Sunday 2026-01-25."
  code: var_1 = scene.add_light(type="sun")
- query: "render teapot.png, after pointing the camera at Teapot"
  code: |-
    var_1 = camera.look_at(target="Teapot")
    var_2 = render.still(file="teapot.png")
- query: "strip 90% of the polygons off Tree_hi"
  code: var_1 = object.decimate(name="Tree_hi", keep=0.1)
- messages:
  - {role: user, content: "render the animation starting from frame 48"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the last frame?")
      var_2 = render.animation(first=48, last=var_1)
  query: "up to 192"
  code: var_1 = render.animation(first=48, last=192)
