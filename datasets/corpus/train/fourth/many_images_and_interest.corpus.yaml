tools:
- name: image.resize
  description: "Resize an image file."
  parameters:
    path: {type: string, required: true, description: "The path of the image."}
    width: {type: integer, required: true, description: "The new width in pixels."}
    height: {type: integer, description: "The new height. If omitted, the aspect ratio is kept."}
- name: image.makeCollage
  description: "Combine several images into one collage."
  parameters:
    paths: {type: "list[string]", required: true, description: "The images to combine."}
    columns: {type: integer, description: "The number of columns."}
- name: savings.futureValue
  description: "Calculate what a deposit grows to with compound interest."
  parameters:
    deposit: {type: number, required: true, description: "The starting amount."}
    ratePercent: {type: number, required: true, description: "The annual rate in percent, e.g. 4.5."}
    years: {type: integer, required: true, description: "The number of years."}
    compounding: {type: string, enum: ["daily", "monthly", "yearly"], description: "How often interest is added."}
requests:
- query: "Our site needs the logo in several sizes. The file is assets/logo_v3.png. Make square versions at 32, 64, 180 and 512 pixels."
  code: |-
    var_1 = image.resize(path="assets/logo_v3.png", width=32, height=32)
    var_2 = image.resize(path="assets/logo_v3.png", width=64, height=64)
    var_3 = image.resize(path="assets/logo_v3.png", width=180, height=180)
    var_4 = image.resize(path="assets/logo_v3.png", width=512, height=512)
- query: "I inherited $12,000 and found an account that pays 4.2%. What will it be worth in 5, 10 and 25 years? Interest is compounded monthly."
  code: |-
    var_1 = savings.futureValue(deposit=12000, ratePercent=4.2, years=5, compounding="monthly")
    var_2 = savings.futureValue(deposit=12000, ratePercent=4.2, years=10, compounding="monthly")
    var_3 = savings.futureValue(deposit=12000, ratePercent=4.2, years=25, compounding="monthly")
- query: "I am making a graduation card for my grandson. Combine baby.jpg, age10.jpg and senior.jpg into a collage with 3 columns. I am also giving him $2,000, so show what that becomes at 6% after 40 years."
  code: |-
    var_1 = image.makeCollage(paths=["baby.jpg", "age10.jpg", "senior.jpg"], columns=3)
    var_2 = savings.futureValue(deposit=2000, ratePercent=6, years=40)
- query: "The listing photos are too big to upload. They are IMG_4410.jpeg, IMG_4418.jpeg and IMG_4502.jpeg. Resize each to 1200 pixels wide."
  code: |-
    var_1 = image.resize(path="IMG_4410.jpeg", width=1200)
    var_2 = image.resize(path="IMG_4418.jpeg", width=1200)
    var_3 = image.resize(path="IMG_4502.jpeg", width=1200)
- query: "A student asked me whether compounding frequency really matters. Take $5,000 at 7% for 15 years. Calculate it daily, monthly and yearly, and then explain the gap."
  code: |-
    var_1 = savings.futureValue(deposit=5000, ratePercent=7, years=15, compounding="daily")
    var_2 = savings.futureValue(deposit=5000, ratePercent=7, years=15, compounding="monthly")
    var_3 = savings.futureValue(deposit=5000, ratePercent=7, years=15, compounding="yearly")
- query: "I have four product shots named red.png, blue.png, sage.png and sand.png. Make one collage of them with 2 columns and another with 4. Separately, resize banner.png to 1500 by 500."
  code: |-
    var_1 = image.makeCollage(paths=["red.png", "blue.png", "sage.png", "sand.png"], columns=2)
    var_2 = image.makeCollage(paths=["red.png", "blue.png", "sage.png", "sand.png"], columns=4)
    var_3 = image.resize(path="banner.png", width=1500, height=500)
- query: "Anna has $8,000 saved and Ben has $11,500. They earn 5.1% and 3.4% respectively. Project both balances 12 years out. Who ends up ahead?"
  code: |-
    var_1 = savings.futureValue(deposit=8000, ratePercent=5.1, years=12)
    var_2 = savings.futureValue(deposit=11500, ratePercent=3.4, years=12)
- query: "I am finishing the credit union newsletter. Shrink /tmp/news/ceo.jpg to a width of 400. Put /tmp/news/fair1.jpg and /tmp/news/fair2.jpg together in a collage. For the sidebar, calculate $1,000 at 3.75% for 3 years, compounded daily."
  code: |-
    var_1 = image.resize(path="/tmp/news/ceo.jpg", width=400)
    var_2 = image.makeCollage(paths=["/tmp/news/fair1.jpg", "/tmp/news/fair2.jpg"])
    var_3 = savings.futureValue(deposit=1000, ratePercent=3.75, years=3, compounding="daily")
- query: "We have two ads, spring.webp and summer.webp. One platform wants 1080 by 1350 and the other wants 1200 by 628. Produce both sizes of both ads."
  code: |-
    var_1 = image.resize(path="spring.webp", width=1080, height=1350)
    var_2 = image.resize(path="spring.webp", width=1200, height=628)
    var_3 = image.resize(path="summer.webp", width=1080, height=1350)
    var_4 = image.resize(path="summer.webp", width=1200, height=628)
- query: "I took hundreds of pictures in Utah and narrowed them down to five. They are arch.jpg, canyon.jpg, dunes.jpg, mesa.jpg and river.jpg. Turn them into a single collage."
  code: |-
    var_1 = image.makeCollage(paths=["arch.jpg", "canyon.jpg", "dunes.jpg", "mesa.jpg", "river.jpg"])
- query: "I am 34 and have never saved much. This year I got a $6,500 bonus. If I leave it at 5% for 30 years, what will I have?"
  code: |-
    var_1 = savings.futureValue(deposit=6500, ratePercent=5, years=30)
- query: "I photographed my bank statement and saved it as stmt_march.jpg. Typing it all in would take forever. Extract the text from the image for me."
  code: "#Unanswerable_Invalid_Query_Error"
