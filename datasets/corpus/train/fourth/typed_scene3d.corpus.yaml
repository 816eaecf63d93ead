tools:
- name: addBox
  description: Add a box to the 3D scene.
  parameters:
    width: {type: number, required: true, description: The size along x.}
    height: {type: number, required: true, description: The size along y.}
    depth: {type: number, required: true, description: The size along z.}
    position: {type: "list[number]", description: "The center as [x, y, z]."}
    material: {type: object, properties: {color: string, roughness: number, metallic: boolean}, description: The surface.}
- name: rotateObject
  description: Rotate an object in the scene.
  parameters:
    objectId: {type: string, required: true, description: The object ID.}
    roll: {type: number, description: Roll in degrees.}
    pitch: {type: number, description: Pitch in degrees.}
    yaw: {type: number, description: Yaw in degrees.}
- name: setCamera
  description: Place the camera.
  parameters:
    position: {type: "list[number]", required: true, description: Where the camera stands.}
    lookAt: {type: "list[number]", required: true, description: The point it faces.}
    fov: {type: number, description: The field of view in degrees.}
requests:
- query: Add a box that is 3 deep, 5 wide and 2 tall.
  code: var_1 = addBox(width=5, height=2, depth=3)
- query: Rotate ship_01 with yaw 90, pitch -15 and roll 5.
  code: var_1 = rotateObject(objectId="ship_01", roll=5, pitch=-15, yaw=90)
- query: Aim the camera at the origin from (8, 6, -10).
  code: var_1 = setCamera(position=[8, 6, -10], lookAt=[0, 0, 0])
- query: Put a red metal cube with sides of 1.5 at (0, 0.75, 4).
  code: |-
    var_1 = addBox(width=1.5, height=1.5, depth=1.5, position=[0, 0.75, 4], material={"color": "red", "metallic": True})
- query: I need two pillars, boxes 6 high, 1 wide and 0.8 deep, at (-3, 3, 0) and (3, 3, 0).
  code: |-
    var_1 = addBox(width=1, height=6, depth=0.8, position=[-3, 3, 0])
    var_2 = addBox(width=1, height=6, depth=0.8, position=[3, 3, 0])
- query: Yaw door_L by 70 degrees and door_R by the same amount in the other direction.
  code: |-
    var_1 = rotateObject(objectId="door_L", yaw=70)
    var_2 = rotateObject(objectId="door_R", yaw=-70)
- query: Export the scene as a glTF file.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Add a gray box 4 wide and 9 deep.
  code: |-
    var_1 = ask_user(question="What is the height of the box?")
    var_2 = addBox(width=4, height=var_1, depth=9, material={"color": "gray"})
- query: With a 35 degree field of view, look at (1, 2, 1) while standing at (1, 12, 20).
  code: var_1 = setCamera(position=[1, 12, 20], lookAt=[1, 2, 1], fov=35)
- query: Make a floor slab 0.1 high and 20 in width and depth with roughness 0.9. Then pitch lamp3 by 40 and move the camera to (0, 5, 15) facing (0, 1, 0).
  code: |-
    var_1 = addBox(width=20, height=0.1, depth=20, material={"roughness": 0.9})
    var_2 = rotateObject(objectId="lamp3", pitch=40)
    var_3 = setCamera(position=[0, 5, 15], lookAt=[0, 1, 0])
- query: Roll obj-c7e2 a half turn.
  code: var_1 = rotateObject(objectId="obj-c7e2", roll=180)
- query: Create a blue box with height 2, depth 7 and width 3, and another just like it but green and 4 high.
  code: |-
    var_1 = addBox(width=3, height=2, depth=7, material={"color": "blue"})
    var_2 = addBox(width=3, height=4, depth=7, material={"color": "green"})
