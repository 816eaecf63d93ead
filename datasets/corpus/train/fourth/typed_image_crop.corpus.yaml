tools:
- name: crop_image
  description: Crop an image to a rectangle given in pixels.
  parameters:
    path: {type: string, required: true, description: The image file.}
    left: {type: integer, required: true, description: The left edge.}
    top: {type: integer, required: true, description: The top edge.}
    right: {type: integer, required: true, description: The right edge.}
    bottom: {type: integer, required: true, description: The bottom edge.}
- name: resize_images
  description: Resize one or more images to the same size.
  parameters:
    paths: {type: "list[string]", required: true, description: The image files.}
    size: {type: "list[integer]", required: true, description: "The size as [width, height]."}
    keep_ratio: {type: boolean, description: Whether to preserve the aspect ratio.}
requests:
- query: Crop beach.jpg with the top at 40, the bottom at 900, the left at 120 and the right at 1400.
  code: var_1 = crop_image(path="beach.jpg", left=120, top=40, right=1400, bottom=900)
- query: Can you resize a1.png, a2.png and a7.png to 640x480?
  code: var_1 = resize_images(paths=["a1.png", "a2.png", "a7.png"], size=[640, 480])
- query: I need hero.webp to be 300 pixels tall and 1200 wide. It's fine if it gets stretched.
  code: var_1 = resize_images(paths=["hero.webp"], size=[1200, 300], keep_ratio=False)
- query: Cut out the area from the top-left corner (15, 60) to the bottom-right corner (515, 410) in scans/p_09.tif.
  code: var_1 = crop_image(path="scans/p_09.tif", left=15, top=60, right=515, bottom=410)
- query: Crop front.png and back.png to left 10, right 790, top 25, bottom 575.
  code: |-
    var_1 = crop_image(path="front.png", left=10, top=25, right=790, bottom=575)
    var_2 = crop_image(path="back.png", left=10, top=25, right=790, bottom=575)
- query: Remove the red eyes from family.jpg.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Scale logo.png to 64 by 64, then do the same at 128 by 128 and 512 by 512.
  code: |-
    var_1 = resize_images(paths=["logo.png"], size=[64, 64])
    var_2 = resize_images(paths=["logo.png"], size=[128, 128])
    var_3 = resize_images(paths=["logo.png"], size=[512, 512])
- query: Shrink cat.jpg and dog.jpg to 800 by 600 without distorting them.
  code: var_1 = resize_images(paths=["cat.jpg", "dog.jpg"], size=[800, 600], keep_ratio=True)
- query: Keep only the part of map.png where x runs from 200 to 650 and y runs from 80 to 330.
  code: var_1 = crop_image(path="map.png", left=200, top=80, right=650, bottom=330)
- query: Resize icon.gif to 32x32. Also crop IMG_4471.JPG at bottom 2000, right 3000, top 100 and left 0.
  code: |-
    var_1 = resize_images(paths=["icon.gif"], size=[32, 32])
    var_2 = crop_image(path="IMG_4471.JPG", left=0, top=100, right=3000, bottom=2000)
- query: Please crop id.png to left 5, top 8, right 305, bottom 208. Do the same for id2.png, but with the bottom at 240.
  code: |-
    var_1 = crop_image(path="id.png", left=5, top=8, right=305, bottom=208)
    var_2 = crop_image(path="id2.png", left=5, top=8, right=305, bottom=240)
- query: Make avatar_x9.png a 256 pixel square by resizing it.
  code: var_1 = resize_images(paths=["avatar_x9.png"], size=[256, 256])
