tools:
- name: clay_wet_size
  description: Work out how large to make a clay piece so that it has the wanted size after firing.
  parameters:
    finished_cm: {type: number, required: true, description: The size wanted after firing in centimetres.}
    shrinkage: {type: number, default: 0.12, description: The share by which the clay shrinks as a fraction.}
- name: kiln_cone_temperature
  description: Give the temperature at which a pyrometric cone bends.
  parameters:
    cone: {type: string, required: true, description: "The number of the cone with any leading zero kept, e.g. 04 or 6."}
    ramp: {enum: [slow, medium, fast], description: The speed at which the kiln is heated.}
    fahrenheit: {type: boolean, description: Whether to answer in Fahrenheit instead of Celsius.}
- name: picture_mat_size
  description: Compute the outer size of the card mount around a picture.
  parameters:
    picture: {type: object, required: true, properties: {width: number, height: number}, description: The width and height of the picture in centimetres.}
    border_cm: {type: number, required: true, description: The width of the card on each side.}
    weighted_bottom: {type: boolean, description: Whether the lower border is made wider than the others.}
requests:
- query: "A plate must end up 27 cm across and my porcelain loses 15%. How wide do I throw it?"
  code: var_1 = clay_wet_size(finished_cm=27.0, shrinkage=0.15)
- query: "Our new kiln came from the States and its controller only shows °F. I bisque to cone 06 and glaze to cone 6, and once a year we do cone 10. What numbers do I enter?"
  code: |-
    var_1 = kiln_cone_temperature(cone="06", fahrenheit=True)
    var_2 = kiln_cone_temperature(cone="6", fahrenheit=True)
    var_3 = kiln_cone_temperature(cone="10", fahrenheit=True)
- query: How much electricity does a slow firing to cone 8 use?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm framing two etchings for a show on the 12th, one 18 wide by 24 high and the other 40 wide by 30 high. Both get a 6 cm surround, and the upright one should have extra at the foot. What size of card do I cut?"
  code: |-
    var_1 = picture_mat_size(picture={"width": 18.0, "height": 24.0}, border_cm=6.0, weighted_bottom=True)
    var_2 = picture_mat_size(picture={"width": 40.0, "height": 30.0}, border_cm=6.0)
- query: "cone 04, heating quickly, how hot"
  code: var_1 = kiln_cone_temperature(cone="04", ramp="fast")
- query: How many grams of clay do I need for a 20 cm bowl?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A café has ordered nesting bowls of 10, 14.5 and 19 cm. My stoneware shrinks by 11 percent. What should each measure on the wheel?"
  code: |-
    var_1 = clay_wet_size(finished_cm=10.0, shrinkage=0.11)
    var_2 = clay_wet_size(finished_cm=14.5, shrinkage=0.11)
    var_3 = clay_wet_size(finished_cm=19.0, shrinkage=0.11)
- query: What size of mount for a watercolour 35 wide and 25 high?
  code: |-
    var_1 = ask_user(question="What is the width of the border in centimetres?")
    var_2 = picture_mat_size(picture={"width": 35.0, "height": 25.0}, border_cm=var_1)
- query: "The replacement tile has to be 152 mm when fired, at cone 5 on a slow climb. Tell me the size to cut and the peak temperature."
  code: |-
    var_1 = clay_wet_size(finished_cm=15.2)
    var_2 = kiln_cone_temperature(cone="5", ramp="slow")
- query: What's the time difference between Lima and Oslo?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A 30 cm square print with 45 mm of card, the same all round. Outer size?"
  code: |-
    var_1 = picture_mat_size(picture={"width": 30.0, "height": 30.0}, border_cm=4.5, weighted_bottom=False)
- query: "I can't picture how my 21 x 29.7 drawing will look. Work out the mount with a 4 cm border and with a 9 cm one."
  code: |-
    var_1 = picture_mat_size(picture={"width": 21.0, "height": 29.7}, border_cm=4.0)
    var_2 = picture_mat_size(picture={"width": 21.0, "height": 29.7}, border_cm=9.0)
