tools:
- name: generateImage
  description: Create an image from a text prompt.
  parameters:
    prompt: {type: string, required: true, description: What to show.}
    avoid: {type: "list[string]", description: Things that must not appear.}
    width: {type: integer, description: The width in pixels.}
    height: {type: integer, description: The height in pixels.}
    steps: {type: integer, description: The number of denoising steps.}
    count: {type: integer, description: The number of variations.}
    seed: {type: integer, description: The random seed.}
- name: upscaleImage
  description: Enlarge an existing image.
  parameters:
    imageId: {type: string, required: true, description: The image ID.}
    factor: {type: integer, enum: [2, 4, 8], required: true, description: The scale factor.}
    fixFaces: {type: boolean, description: Restore facial detail.}
requests:
- query: Generate 4 variations of 'a lighthouse in a storm', 768 high and 512 wide.
  code: var_1 = generateImage(prompt="a lighthouse in a storm", width=512, height=768, count=4)
- query: Draw 'a quiet mountain lake' with no people, boats or text in it.
  code: var_1 = generateImage(prompt="a quiet mountain lake", avoid=["people", "boats", "text"])
- query: Use seed 2084417 and 35 steps to render 'neon city at night' at 1344x768.
  code: var_1 = generateImage(prompt="neon city at night", width=1344, height=768, steps=35, seed=2084417)
- query: Double the size of img_a81K, img_p02X and img_77Qd.
  code: |-
    var_1 = upscaleImage(imageId="img_a81K", factor=2)
    var_2 = upscaleImage(imageId="img_p02X", factor=2)
    var_3 = upscaleImage(imageId="img_77Qd", factor=2)
- query: Make gen-5c9e four times larger and clean up the blurry faces.
  code: var_1 = upscaleImage(imageId="gen-5c9e", factor=4, fixFaces=True)
- query: Create 'a paper crane' with seed 8 and 20 steps, then the same with 60 steps.
  code: |-
    var_1 = generateImage(prompt="a paper crane", steps=20, seed=8)
    var_2 = generateImage(prompt="a paper crane", steps=60, seed=8)
- query: Compose a 30 second jingle for my podcast.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Please upscale img_Zr55 and leave the faces alone.
  code: |-
    var_1 = ask_user(question="What is the scale factor?")
    var_2 = upscaleImage(imageId="img_Zr55", factor=var_1, fixFaces=False)
- query: I need 'fresh lemons on marble' as a 1500 by 500 banner and as a 1080 pixel square, both without hands.
  code: |-
    var_1 = generateImage(prompt="fresh lemons on marble", avoid=["hands"], width=1500, height=500)
    var_2 = generateImage(prompt="fresh lemons on marble", avoid=["hands"], width=1080, height=1080)
- query: Can you make a picture of a corgi wearing a raincoat?
  code: var_1 = generateImage(prompt="a corgi wearing a raincoat")
- query: Give me three takes on 'a friendly robot' and two on 'a sleepy dragon'.
  code: |-
    var_1 = generateImage(prompt="a friendly robot", count=3)
    var_2 = generateImage(prompt="a sleepy dragon", count=2)
- query: I'm going to print 0d41-poster, so blow it up 8x.
  code: var_1 = upscaleImage(imageId="0d41-poster", factor=8)
