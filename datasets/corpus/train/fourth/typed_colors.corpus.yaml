tools:
- name: cmykToRgb
  description: Convert a CMYK color to RGB.
  read_only: true
  parameters:
    cyan: {type: number, required: true, description: Cyan from 0 to 100.}
    magenta: {type: number, required: true, description: Magenta from 0 to 100.}
    yellow: {type: number, required: true, description: Yellow from 0 to 100.}
    black: {type: number, required: true, description: Black (K) from 0 to 100.}
- name: contrastRatio
  description: Compute the contrast between a text color and its background.
  read_only: true
  parameters:
    foreground: {type: "list[integer]", required: true, description: "The text color as [r, g, b]."}
    background: {type: "list[integer]", required: true, description: "The background as [r, g, b]."}
    largeText: {type: boolean, description: Use the threshold for large text.}
requests:
- query: Convert 10% black, 80% yellow, 5% cyan and 45% magenta to RGB.
  code: var_1 = cmykToRgb(cyan=5, magenta=45, yellow=80, black=10)
- query: On a background of (240, 240, 235), is text in (110, 110, 120) readable?
  code: var_1 = contrastRatio(foreground=[110, 110, 120], background=[240, 240, 235])
- query: What is the contrast of a big white headline on RGB 0, 102, 204?
  code: var_1 = contrastRatio(foreground=[255, 255, 255], background=[0, 102, 204], largeText=True)
- query: Give me RGB for C70 M15 Y0 K0, and for the same color with K at 25 and at 50.
  code: |-
    var_1 = cmykToRgb(cyan=70, magenta=15, yellow=0, black=0)
    var_2 = cmykToRgb(cyan=70, magenta=15, yellow=0, black=25)
    var_3 = cmykToRgb(cyan=70, magenta=15, yellow=0, black=50)
- query: Check text color (200, 30, 60) against both pure black and pure white backgrounds.
  code: |-
    var_1 = contrastRatio(foreground=[200, 30, 60], background=[0, 0, 0])
    var_2 = contrastRatio(foreground=[200, 30, 60], background=[255, 255, 255])
- query: Our brand color is only 90 magenta and 60 yellow, with none of the other inks. What is it on screen?
  code: var_1 = cmykToRgb(cyan=0, magenta=90, yellow=60, black=0)
- query: Which paint brand is best for a bathroom?
  code: "#Unanswerable_Invalid_Query_Error"
- query: My small print has blue 90, red 20 and green 45, and it sits on (250, 248, 220). Compute the contrast for normal-size text.
  code: var_1 = contrastRatio(foreground=[20, 45, 90], background=[250, 248, 220], largeText=False)
- query: Translate cmyk(12, 0, 33, 4) and cmyk(100, 68, 0, 12) into RGB.
  code: |-
    var_1 = cmykToRgb(cyan=12, magenta=0, yellow=33, black=4)
    var_2 = cmykToRgb(cyan=100, magenta=68, yellow=0, black=12)
- query: The swatch reads K 7.5, Y 22, M 31.5, C 48. What are the RGB values?
  code: var_1 = cmykToRgb(cyan=48, magenta=31.5, yellow=22, black=7.5)
- query: Test (33, 37, 41) text on (255, 193, 7), and convert Y 95, M 25, C 0, K 2 to RGB.
  code: |-
    var_1 = contrastRatio(foreground=[33, 37, 41], background=[255, 193, 7])
    var_2 = cmykToRgb(cyan=0, magenta=25, yellow=95, black=2)
- query: Calculate the contrast ratio for foreground [12, 84, 96] and background [209, 236, 241].
  code: var_1 = contrastRatio(foreground=[12, 84, 96], background=[209, 236, 241])
