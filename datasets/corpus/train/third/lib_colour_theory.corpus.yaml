tools:
- name: colour.blend
  description: Mix two colours. Returns the hex code of the mixture.
  parameters:
    first: {type: string, required: true, description: "The first colour as a hex code with a leading #."}
    second: {type: string, required: true, description: "The second colour as a hex code with a leading #."}
    share_of_second: {type: number, default: 0.5, description: "How much of the mixture is the second colour, from 0 to 1."}
- name: colour.harmony
  description: Build a palette around one colour.
  parameters:
    base: {type: string, required: true, description: "The starting colour as a hex code with a leading #."}
    scheme: {enum: [analogous, complementary, triadic, monochrome], required: true, description: The rule by which the other colours are chosen.}
    count: {type: integer, description: The number of swatches wanted.}
- name: colour.contrast_ratio
  description: Measure how legible text of one colour is on another.
  parameters:
    text: {type: string, required: true, description: "The colour of the letters as a hex code with a leading #."}
    background: {type: string, required: true, description: "The colour behind them as a hex code with a leading #."}
    large_text: {type: boolean, description: Whether to judge by the milder standard for headings.}
requests:
- query: "Six lighter and darker shades of the one hue #2A6F97, please."
  code: |-
    var_1 = colour.harmony(base="#2A6F97", scheme="monochrome", count=6)
- query: "Our site has a light theme on #FAFAF5 and a dark one on #14161A. The links are #D9480F and the captions #868E96. Check how readable the links are on both, then the captions."
  code: |-
    var_1 = colour.contrast_ratio(text="#D9480F", background="#FAFAF5")
    var_2 = colour.contrast_ratio(text="#D9480F", background="#14161A")
    var_3 = colour.contrast_ratio(text="#868E96", background="#FAFAF5")
    var_4 = colour.contrast_ratio(text="#868E96", background="#14161A")
- query: "Which Pantone ink is closest to #7B2D8E?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I need the in-between steps of a sunset gradient from #FF7B00 to #3C096C, at a quarter, a half and three quarters of the way."
  code: |-
    var_1 = colour.blend(first="#FF7B00", second="#3C096C", share_of_second=0.25)
    var_2 = colour.blend(first="#FF7B00", second="#3C096C", share_of_second=0.5)
    var_3 = colour.blend(first="#FF7B00", second="#3C096C", share_of_second=0.75)
- query: "Mix #0B7285 with #FFE066 and build a triadic palette on whatever comes out."
  code: |-
    var_1 = colour.blend(first="#0B7285", second="#FFE066")
    var_2 = colour.harmony(base=var_1, scheme="triadic")
- query: "On a #ffd43b banner, can you read a big headline in #495057?"
  code: |-
    var_1 = colour.contrast_ratio(text="#495057", background="#ffd43b", large_text=True)
- query: "The client's logo is #C2255C and she wants two mood boards by Friday: one of 5 neighbouring hues, and one that uses the opposite side of the wheel."
  code: |-
    var_1 = colour.harmony(base="#C2255C", scheme="analogous", count=5)
    var_2 = colour.harmony(base="#C2255C", scheme="complementary")
- query: "How would #E03131 and #2F9E44 look to someone who is colour-blind?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Two separate things for the poster. What do I get from #1864AB with 10% of #FFFFFF stirred in? And does small print in #343A40 stand out enough against #CED4DA?"
  code: |-
    var_1 = colour.blend(first="#1864AB", second="#FFFFFF", share_of_second=0.1)
    var_2 = colour.contrast_ratio(text="#343A40", background="#CED4DA", large_text=False)
- query: When did the Berlin airlift end?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "#8D5524 + #F1C27D = ?"
  code: |-
    var_1 = colour.blend(first="#8D5524", second="#F1C27D")
- query: "Analogous palettes for #5C940D, #E67700 and #364FC7, of 3, 4 and 7 swatches respectively."
  code: |-
    var_1 = colour.harmony(base="#5C940D", scheme="analogous", count=3)
    var_2 = colour.harmony(base="#E67700", scheme="analogous", count=4)
    var_3 = colour.harmony(base="#364FC7", scheme="analogous", count=7)
