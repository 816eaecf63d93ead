tools:
- name: get_sales_tax_rate
  description: "Get the sales tax rate of a city."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "The city name, e.g. Seattle."}
  returns:
    type: object
    properties:
      rate: {type: number}
- name: get_property_tax
  description: "Get the annual property tax of a parcel."
  read_only: true
  parameters:
    parcel_id: {type: string, required: true, description: "The parcel number."}
    year: {type: integer, description: "The tax year."}
  returns:
    type: object
    properties:
      amount: {type: number}
      due_date: {type: string}
- name: get_filing_deadline
  description: "Get the next income tax filing deadline."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      date: {type: string}
- name: resize_image
  description: "Resize an image."
  parameters:
    path: {type: string, required: true, description: "The image file, e.g. photo.jpg."}
    width: {type: integer, required: true, description: "The new width in pixels."}
    height: {type: integer, description: "The new height in pixels."}
  returns:
    type: object
    properties:
      output_path: {type: string}
- name: apply_filter
  description: "Apply an artistic filter to an image."
  parameters:
    path: {type: string, required: true, description: "The image file."}
    filter: {type: string, required: true, description: "The filter name, e.g. sepia, blur."}
  returns:
    type: object
    properties:
      output_path: {type: string}
- name: add_watermark
  description: "Add a text watermark to an image."
  parameters:
    path: {type: string, required: true, description: "The image file."}
    text: {type: string, required: true, description: "The watermark text."}
    position: {type: string, description: "Where to put it, e.g. center."}
  returns:
    type: object
    properties:
      output_path: {type: string}
requests:
- query: "What is the sales tax in Baton Rouge?"
  code: |-
    var_1 = get_sales_tax_rate(city="Baton Rouge")
- query: "Resize /mnt/shoot/DSC_04417.NEF to 1600 by 1067 pixels."
  code: |-
    var_1 = resize_image(path="/mnt/shoot/DSC_04417.NEF", width=1600, height=1067)
- query: "Add the watermark \"Proof - Do Not Copy\" to portraits/lee_02.png."
  code: |-
    var_1 = add_watermark(path="portraits/lee_02.png", text="Proof - Do Not Copy")
- query: "How much property tax is owed on parcel 041-220-17-009?"
  code: |-
    var_1 = get_property_tax(parcel_id="041-220-17-009")
- query: "By when do I have to file my income taxes?"
  code: |-
    var_1 = get_filing_deadline()
- query: "Give harbor.tif a watercolor look."
  code: |-
    var_1 = apply_filter(path="harbor.tif", filter="watercolor")
- query: "Get the 2025 property tax for parcel R77a031."
  code: |-
    var_1 = get_property_tax(parcel_id="R77a031", year=2025)
- query: "First, resize house_front.jpg to a width of 800. Then watermark the resized file with \"Keller Realty\". Finally, look up the property tax on parcel 5519-B."
  code: |-
    var_1 = resize_image(path="house_front.jpg", width=800)
    var_2 = add_watermark(path=var_1.output_path, text="Keller Realty")
    var_3 = get_property_tax(parcel_id="5519-B")
- query: "Get the sales tax rate for Boise. Get the one for Spokane as well. After that, apply the charcoal filter to barn.png. Lastly, remind me what the next filing deadline is."
  code: |-
    var_1 = get_sales_tax_rate(city="Boise")
    var_2 = get_sales_tax_rate(city="Spokane")
    var_3 = apply_filter(path="barn.png", filter="charcoal")
    var_4 = get_filing_deadline()
- query: "Apply a vignette filter to img/a1.jpg. Once done, resize img/b7.jpg to 512x512. Additionally, stamp \"Draft 3\" on img/c2.jpg in the bottom right."
  code: |-
    var_1 = apply_filter(path="img/a1.jpg", filter="vignette")
    var_2 = resize_image(path="img/b7.jpg", width=512, height=512)
    var_3 = add_watermark(path="img/c2.jpg", text="Draft 3", position="bottom right")
- query: "I'm getting my paperwork together, so find the filing deadline. Next, get the 2026 tax on parcel 88-1042. Then check the sales tax in Mesa. Shrink receipt_scan.png to 1200 pixels wide. Finally, put the watermark \"Paid\" on bill_09.png."
  code: |-
    var_1 = get_filing_deadline()
    var_2 = get_property_tax(parcel_id="88-1042", year=2026)
    var_3 = get_sales_tax_rate(city="Mesa")
    var_4 = resize_image(path="receipt_scan.png", width=1200)
    var_5 = add_watermark(path="bill_09.png", text="Paid")
- query: "Run the grayscale filter on ~/art/dunes.webp. Then tell me the sales tax for Santa Fe. I also need the property tax for parcel 6Q-310."
  code: |-
    var_1 = apply_filter(path="~/art/dunes.webp", filter="grayscale")
    var_2 = get_sales_tax_rate(city="Santa Fe")
    var_3 = get_property_tax(parcel_id="6Q-310")
