tools:
- name: animateProperty
  description: Animate one property of a layer between two values.
  parameters:
    layer: {type: string, required: true, description: The layer name.}
    property: {enum: [x, y, opacity, scale, rotation], required: true, description: The property.}
    fromValue: {type: number, required: true, description: The starting value.}
    toValue: {type: number, required: true, description: The final value.}
    durationMs: {type: integer, description: The length in milliseconds.}
    delayMs: {type: integer, description: The wait before it starts in milliseconds.}
    loop: {type: boolean, description: Repeat forever.}
- name: alignLayers
  description: Line up layers along an edge.
  parameters:
    layers: {type: "list[string]", required: true, description: The layer names.}
    edge: {enum: [left, right, top, bottom, center], required: true, description: The edge to align.}
requests:
- query: After a 200 ms pause, slide Title's x to 40 from -300 over 650 ms.
  code: var_1 = animateProperty(layer="Title", property="x", fromValue=-300, toValue=40, durationMs=650, delayMs=200)
- query: Left-align Logo, Tagline and Button.
  code: var_1 = alignLayers(layers=["Logo", "Tagline", "Button"], edge="left")
- query: Keep Spinner turning from 0 to 360 endlessly, 1.2 seconds per turn.
  code: var_1 = animateProperty(layer="Spinner", property="rotation", fromValue=0, toValue=360, durationMs=1200, loop=True)
- query: Fade Dot1, Dot2 and Dot3 from 0 to 1, with delays of 100, 200 and 300 ms.
  code: |-
    var_1 = animateProperty(layer="Dot1", property="opacity", fromValue=0, toValue=1, delayMs=100)
    var_2 = animateProperty(layer="Dot2", property="opacity", fromValue=0, toValue=1, delayMs=200)
    var_3 = animateProperty(layer="Dot3", property="opacity", fromValue=0, toValue=1, delayMs=300)
- query: Over half a second, scale Modal from 0.8 to 1 and move its y from 60 to 0.
  code: |-
    var_1 = animateProperty(layer="Modal", property="scale", fromValue=0.8, toValue=1, durationMs=500)
    var_2 = animateProperty(layer="Modal", property="y", fromValue=60, toValue=0, durationMs=500)
- query: Export the animation as a GIF.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Make the lower edges of Card A and Card B line up.
  code: var_1 = alignLayers(layers=["Card A", "Card B"], edge="bottom")
- query: Heart should grow to a scale of 1.4, starting at 1, and play only once.
  code: var_1 = animateProperty(layer="Heart", property="scale", fromValue=1, toValue=1.4, loop=False)
- query: Align Price and Total to the right, and Avatar, Name and Badge to the top.
  code: |-
    var_1 = alignLayers(layers=["Price", "Total"], edge="right")
    var_2 = alignLayers(layers=["Avatar", "Name", "Badge"], edge="top")
- query: Drop Ball vertically from 15 to 420.
  code: var_1 = animateProperty(layer="Ball", property="y", fromValue=15, toValue=420)
- query: Take the opacity of Day from 1 to 0.1 in 3 seconds, and do the reverse for Night in the same time.
  code: |-
    var_1 = animateProperty(layer="Day", property="opacity", fromValue=1, toValue=0.1, durationMs=3000)
    var_2 = animateProperty(layer="Night", property="opacity", fromValue=0.1, toValue=1, durationMs=3000)
- query: Can you center ic_play, ring_outer and ring_inner on each other?
  code: var_1 = alignLayers(layers=["ic_play", "ring_outer", "ring_inner"], edge="center")
