tools:
- name: setSpacing
  description: Set the margin or padding of the elements that match a CSS selector.
  parameters:
    selector: {type: string, required: true, description: The CSS selector.}
    kind: {enum: [margin, padding], required: true, description: The property to set.}
    top: {type: number, description: The top value in pixels.}
    right: {type: number, description: The right value in pixels.}
    bottom: {type: number, description: The bottom value in pixels.}
    left: {type: number, description: The left value in pixels.}
- name: makeGradient
  description: Generate a CSS linear gradient.
  parameters:
    stops: {type: array, required: true, items: {properties: {color: string, position: {type: number, description: Percent along the line.}}}, description: The color stops.}
    angle: {type: number, description: The direction in degrees.}
requests:
- query: Give .card a padding of 12 on the left, 20 on the right, 8 on top and 16 at the bottom.
  code: var_1 = setSpacing(selector=".card", kind="padding", top=8, right=20, bottom=16, left=12)
- query: Put a 32px margin below h2.
  code: var_1 = setSpacing(selector="h2", kind="margin", bottom=32)
- query: Generate a 45 degree gradient with navy at 0%, teal at 60% and white at 100%.
  code: |-
    var_1 = makeGradient(stops=[{"color": "navy", "position": 0}, {"color": "teal", "position": 60}, {"color": "white", "position": 100}], angle=45)
- query: I want 24 pixels of horizontal padding and 10 of vertical padding on button.primary.
  code: var_1 = setSpacing(selector="button.primary", kind="padding", top=10, right=24, bottom=10, left=24)
- query: Set the left margin of .sidebar to 18 and its top padding to 6.
  code: |-
    var_1 = setSpacing(selector=".sidebar", kind="margin", left=18)
    var_2 = setSpacing(selector=".sidebar", kind="padding", top=6)
- query: Make a gradient from gold at 10% to crimson at 90% at 90 degrees, and another just like it at 180.
  code: |-
    var_1 = makeGradient(stops=[{"color": "gold", "position": 10}, {"color": "crimson", "position": 90}], angle=90)
    var_2 = makeGradient(stops=[{"color": "gold", "position": 10}, {"color": "crimson", "position": 90}], angle=180)
- query: Change the font of .card to Georgia.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Zero out the margin on all four sides of body.
  code: var_1 = setSpacing(selector="body", kind="margin", top=0, right=0, bottom=0, left=0)
- query: "What is the CSS for a fade that starts at #1e3c72 and ends at #f7b2d9?"
  code: |-
    var_1 = makeGradient(stops=[{"color": "#1e3c72", "position": 0}, {"color": "#f7b2d9", "position": 100}])
- query: Set the left padding to 15 for .level-1, 30 for .level-2 and 45 for .level-3.
  code: |-
    var_1 = setSpacing(selector=".level-1", kind="padding", left=15)
    var_2 = setSpacing(selector=".level-2", kind="padding", left=30)
    var_3 = setSpacing(selector=".level-3", kind="padding", left=45)
- query: "Use a right margin of -4 and a top margin of 2.5 on #badge."
  code: var_1 = setSpacing(selector="#badge", kind="margin", top=2.5, right=-4)
- query: The header element needs padding of 14 at the bottom and 28 at the top. Do the footer too, with the two values swapped.
  code: |-
    var_1 = setSpacing(selector="header", kind="padding", top=28, bottom=14)
    var_2 = setSpacing(selector="footer", kind="padding", top=14, bottom=28)
