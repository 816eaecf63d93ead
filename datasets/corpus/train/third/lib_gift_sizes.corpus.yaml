tools:
- name: jewellery.ring_size
  description: Find the ring size for a finger.
  parameters:
    circumference_mm: {type: number, required: true, description: The distance around the finger in millimetres.}
    system: {enum: [us, uk, eu, japan], required: true, description: The sizing system in which to answer.}
    wide_band: {type: boolean, description: "Whether the ring is broad, which calls for a looser fit."}
requests:
- query: "A string round her finger measures 5.4 cm. What size do I ask for in London?"
  code: var_1 = jewellery.ring_size(circumference_mm=54.0, system="uk")
- query: "My finger is 57.5 mm around, and I've bookmarked rings at about 80 dollars in shops in Chicago, Osaka and Milan. What size am I in each shop's system?"
  code: |-
    var_1 = jewellery.ring_size(circumference_mm=57.5, system="us")
    var_2 = jewellery.ring_size(circumference_mm=57.5, system="japan")
    var_3 = jewellery.ring_size(circumference_mm=57.5, system="eu")
- query: What US glove size fits a hand 190 mm around?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our team of four won the league and we're ordering chunky championship rings from an American maker. Our fingers measure 59, 62.5, 66 and 70 mm. Which sizes?"
  code: |-
    var_1 = jewellery.ring_size(circumference_mm=59.0, system="us", wide_band=True)
    var_2 = jewellery.ring_size(circumference_mm=62.5, system="us", wide_band=True)
    var_3 = jewellery.ring_size(circumference_mm=66.0, system="us", wide_band=True)
    var_4 = jewellery.ring_size(circumference_mm=70.0, system="us", wide_band=True)
- query: "49.3 mm, Japanese size, wire-thin band"
  code: var_1 = jewellery.ring_size(circumference_mm=49.3, system="japan", wide_band=False)
- query: Who was the first woman in space?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm getting a slim ring for my little finger, which is 45 mm, and a broad cuff-style one for my thumb, which is 63. European sizes, please."
  code: |-
    var_1 = jewellery.ring_size(circumference_mm=45.0, system="eu", wide_band=False)
    var_2 = jewellery.ring_size(circumference_mm=63.0, system="eu", wide_band=True)
- query: What's my British ring size?
  code: |-
    var_1 = ask_user(question="What is the circumference of the finger in millimetres?")
    var_2 = jewellery.ring_size(circumference_mm=var_1, system="uk")
- query: "My fingers swell from 52 mm in the morning to 55 at night. Give me both readings as US sizes, then both as UK sizes."
  code: |-
    var_1 = jewellery.ring_size(circumference_mm=52.0, system="us")
    var_2 = jewellery.ring_size(circumference_mm=55.0, system="us")
    var_3 = jewellery.ring_size(circumference_mm=52.0, system="uk")
    var_4 = jewellery.ring_size(circumference_mm=55.0, system="uk")
- query: What would a jeweller in the UK charge to enlarge a ring to 60 mm?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Grandad is 80 and wants an extra wide signet from a Canadian shop that uses US numbers. His knuckle is 68 mm round."
  code: var_1 = jewellery.ring_size(circumference_mm=68.0, system="us", wide_band=True)
- query: "Sizes for Chiyo and Maren, at 47 and 56 mm, in the Japanese and the continental system respectively."
  code: |-
    var_1 = jewellery.ring_size(circumference_mm=47.0, system="japan")
    var_2 = jewellery.ring_size(circumference_mm=56.0, system="eu")
