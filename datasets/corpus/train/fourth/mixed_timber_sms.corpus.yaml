tools:
- name: estimateTreeVolume
  description: "Estimate the timber volume of a tree."
  parameters:
    diameterCm: {type: number, required: true, description: "The trunk diameter in centimeters."}
    heightM: {type: number, required: true, description: "The height in meters."}
    species: {type: string, description: "The species, e.g. oak."}
  returns:
    type: object
    properties:
      cubicMeters: {type: number}
- name: getFireDanger
  description: "Get the wildfire danger for a forest."
  parameters:
    forest: {type: string, required: true, description: "The forest name."}
  returns:
    type: object
    properties:
      rating: {type: string}
- name: getLumberPrice
  description: "Get the current benchmark price of lumber."
  parameters: {}
  returns:
    type: object
    properties:
      price: {type: number}
- name: sendSms
  description: "Send a text message to one phone number."
  parameters:
    phone: {type: string, required: true, description: "The phone number."}
    text: {type: string, required: true, description: "The message."}
  returns:
    type: object
    properties:
      messageId: {type: string}
- name: sendBulkSms
  description: "Send a text message to a customer segment."
  parameters:
    segment: {type: string, required: true, description: "The segment, e.g. new customers."}
    text: {type: string, required: true, description: "The message."}
  returns:
    type: object
    properties:
      batchId: {type: string}
      recipients: {type: integer}
- name: getBatchReport
  description: "Get the delivery report of a bulk text."
  parameters:
    batchId: {type: string, required: true, description: "The batch ID."}
  returns:
    type: object
    properties:
      delivered: {type: integer}
      failed: {type: integer}
requests:
- query: "How much wood is in a tree that is 31.75 m tall and 58.4206 cm across?"
  code: |-
    var_1 = estimateTreeVolume(diameterCm=58.4206, heightM=31.75)
- query: "Text \"Your order is ready, bay 2\" to +1 503 555 0173."
  code: |-
    var_1 = sendSms(phone="+1 503 555 0173", text="Your order is ready, bay 2")
- query: "What's the wildfire risk in Deschutes National Forest?"
  code: |-
    var_1 = getFireDanger(forest="Deschutes National Forest")
- query: "Send \"20% off cedar this weekend\" to the contractors segment."
  code: |-
    var_1 = sendBulkSms(segment="contractors", text="20% off cedar this weekend")
- query: "What is lumber going for these days?"
  code: |-
    var_1 = getLumberPrice()
- query: "Did the messages in batch bt_X40mq7 go through?"
  code: |-
    var_1 = getBatchReport(batchId="bt_X40mq7")
- query: "Identify the tree species in the photo bark_12.jpg."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, text \"Firewood is back in stock\" to the loyalty members segment. Then get the delivery report for that batch. Finally, check the lumber price."
  code: |-
    var_1 = sendBulkSms(segment="loyalty members", text="Firewood is back in stock")
    var_2 = getBatchReport(batchId=var_1.batchId)
    var_3 = getLumberPrice()
- query: "Estimate the volume of a Douglas fir with a 72 cm diameter and a height of 44 m. Additionally, get the price of lumber. After that, check the fire danger in Tillamook. Lastly, text \"Cruise finished\" to 555-0136."
  code: |-
    var_1 = estimateTreeVolume(diameterCm=72, heightM=44, species="Douglas fir")
    var_2 = getLumberPrice()
    var_3 = getFireDanger(forest="Tillamook")
    var_4 = sendSms(phone="555-0136", text="Cruise finished")
- query: "Pull the report for batch 66012. Once done, send \"Closed Monday\" to the wholesale segment. Send the same text to 555-0109."
  code: |-
    var_1 = getBatchReport(batchId="66012")
    var_2 = sendBulkSms(segment="wholesale", text="Closed Monday")
    var_3 = sendSms(phone="555-0109", text="Closed Monday")
- query: "Get the fire rating for Lolo. Get it for Bitterroot too. Next, size up a larch 40 cm wide and 27 m tall. Then size up a tree 25 cm wide and 18 m tall. Finally, show how batch k31 was delivered."
  code: |-
    var_1 = getFireDanger(forest="Lolo")
    var_2 = getFireDanger(forest="Bitterroot")
    var_3 = estimateTreeVolume(diameterCm=40, heightM=27, species="larch")
    var_4 = estimateTreeVolume(diameterCm=25, heightM=18)
    var_5 = getBatchReport(batchId="k31")
- query: "Message 555-0184 with \"Truck leaves at 6\". Then look up today's lumber benchmark. Also tell me the fire danger at Kaibab."
  code: |-
    var_1 = sendSms(phone="555-0184", text="Truck leaves at 6")
    var_2 = getLumberPrice()
    var_3 = getFireDanger(forest="Kaibab")
