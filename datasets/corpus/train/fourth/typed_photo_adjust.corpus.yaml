tools:
- name: adjustPhoto
  description: Adjust the tones of a photo. Each amount runs from -100 to 100.
  parameters:
    file: {type: string, required: true, description: The photo.}
    brightness: {type: integer, description: The change in brightness.}
    contrast: {type: integer, description: The change in contrast.}
    saturation: {type: integer, description: The change in saturation.}
    highlights: {type: integer, description: The change in the highlights.}
    shadows: {type: integer, description: The change in the shadows.}
- name: addWatermark
  description: Stamp a text on photos.
  parameters:
    files: {type: "list[string]", required: true, description: The photos.}
    text: {type: string, required: true, description: The watermark text.}
    corner: {enum: [top_left, top_right, bottom_left, bottom_right], description: Where to put it.}
    style: {type: object, properties: {font: string, size: integer, opacity: {type: number, description: From 0 to 1.}}, description: The look of the text.}
requests:
- query: On dunes.jpg, lift the shadows by 35, pull the highlights down by 20, and add 10 contrast.
  code: var_1 = adjustPhoto(file="dunes.jpg", contrast=10, highlights=-20, shadows=35)
- query: Watermark p1.jpg, p2.jpg and p3.jpg with 'Lena Moss Photo' in the lower right corner.
  code: var_1 = addWatermark(files=["p1.jpg", "p2.jpg", "p3.jpg"], text="Lena Moss Photo", corner="bottom_right")
- query: Darken DSC_0921.jpg by 15.
  code: var_1 = adjustPhoto(file="DSC_0921.jpg", brightness=-15)
- query: Boost saturation by 25 and brightness by 5 on lake.png and pier.png.
  code: |-
    var_1 = adjustPhoto(file="lake.png", brightness=5, saturation=25)
    var_2 = adjustPhoto(file="pier.png", brightness=5, saturation=25)
- query: Stamp DRAFT on mock.png at 40% opacity in 72 point Helvetica.
  code: |-
    var_1 = addWatermark(files=["mock.png"], text="DRAFT", style={"font": "Helvetica", "size": 72, "opacity": 0.4})
- query: Mark h1.jpg and h2.jpg with SOLD at the upper left, and h3.jpg with PENDING in the same place.
  code: |-
    var_1 = addWatermark(files=["h1.jpg", "h2.jpg"], text="SOLD", corner="top_left")
    var_2 = addWatermark(files=["h3.jpg"], text="PENDING", corner="top_left")
- query: Cut the person out of the background in selfie.jpg.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Apply shadows 12, saturation -8, highlights -30, brightness 6 and contrast 18 to cafe.heic.
  code: var_1 = adjustPhoto(file="cafe.heic", brightness=6, contrast=18, saturation=-8, highlights=-30, shadows=12)
- query: Lower the contrast of fog.jpg by 22, and then put 'Proof' on it at size 30.
  code: |-
    var_1 = adjustPhoto(file="fog.jpg", contrast=-22)
    var_2 = addWatermark(files=["fog.jpg"], text="Proof", style={"size": 30})
- query: Take the saturation of portrait.tif all the way down.
  code: var_1 = adjustPhoto(file="portrait.tif", saturation=-100)
- query: Give n1.jpg +40 shadows and +10 brightness. Treat n2.jpg the same but with +20 brightness, and n3.jpg with +30.
  code: |-
    var_1 = adjustPhoto(file="n1.jpg", brightness=10, shadows=40)
    var_2 = adjustPhoto(file="n2.jpg", brightness=20, shadows=40)
    var_3 = adjustPhoto(file="n3.jpg", brightness=30, shadows=40)
- query: Please add 'studio.example.com' as a watermark to cover.jpg and back.jpg.
  code: var_1 = addWatermark(files=["cover.jpg", "back.jpg"], text="studio.example.com")
