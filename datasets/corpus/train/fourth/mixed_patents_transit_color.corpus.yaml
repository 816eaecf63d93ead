tools:
- name: patents.search
  description: "Search patents by keyword."
  parameters:
    keywords: {type: string, required: true, description: "The search words, e.g. solar panel."}
    assignee: {type: string, description: "The company that owns the patent."}
  returns:
    type: object
    properties:
      top_number: {type: string}
      count: {type: integer}
- name: patents.getExpiry
  description: "Get the date on which a patent expires."
  parameters:
    number: {type: string, required: true, description: "The patent number."}
  returns:
    type: object
    properties:
      date: {type: string}
- name: transit.nextBus
  description: "Get the next bus at a stop."
  parameters:
    stopId: {type: string, required: true, description: "The stop ID."}
    route: {type: string, description: "The route, e.g. 42."}
  returns:
    type: object
    properties:
      minutes: {type: integer}
- name: transit.nextTrain
  description: "Get the next train at a station."
  parameters:
    station: {type: string, required: true, description: "The station name, e.g. Central."}
  returns:
    type: object
    properties:
      minutes: {type: integer}
      platform: {type: string}
- name: transit.getAlerts
  description: "Get current transit service alerts."
  parameters: {}
  returns:
    type: object
    properties:
      alerts: {type: "list[string]"}
- name: color.makePalette
  description: "Build a color palette around a base color."
  parameters:
    base: {type: string, required: true, description: "A color name or hex code, e.g. #FF0000."}
    size: {type: integer, description: "The number of colors."}
  returns:
    type: object
    properties:
      colors: {type: "list[string]"}
- name: color.contrast
  description: "Calculate the contrast ratio of two colors."
  parameters:
    foreground: {type: string, required: true, description: "The text color."}
    background: {type: string, required: true, description: "The background color."}
  returns:
    type: object
    properties:
      ratio: {type: number}
requests:
- query: "Has anyone patented a self-cleaning water bottle?"
  code: |-
    var_1 = patents.search(keywords="self-cleaning water bottle")
- query: "When does US10482917B2 expire?"
  code: |-
    var_1 = patents.getExpiry(number="US10482917B2")
- query: "When is the next M15 bus at stop 401732?"
  code: |-
    var_1 = transit.nextBus(stopId="401732", route="M15")
- query: "Build a palette around #3A7F9c."
  code: |-
    var_1 = color.makePalette(base="#3A7F9c")
- query: "Is #6b6b6b text readable on #F4EFE6?"
  code: |-
    var_1 = color.contrast(foreground="#6b6b6b", background="#F4EFE6")
- query: "Are there any transit disruptions I should know about?"
  code: |-
    var_1 = transit.getAlerts()
- query: "Add $20 to my transit card."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, search for regenerative braking patents owned by Voltrak. Then get the expiry date of the top hit. Finally, check the next train at Ashby."
  code: |-
    var_1 = patents.search(keywords="regenerative braking", assignee="Voltrak")
    var_2 = patents.getExpiry(number=var_1.top_number)
    var_3 = transit.nextTrain(station="Ashby")
- query: "Get the service alerts. Additionally, find the next train at Davis Square. After that, find the next bus at stop 5104. Lastly, make a 6-color palette from teal."
  code: |-
    var_1 = transit.getAlerts()
    var_2 = transit.nextTrain(station="Davis Square")
    var_3 = transit.nextBus(stopId="5104")
    var_4 = color.makePalette(base="teal", size=6)
- query: "Create a palette based on burnt orange. Once done, check the contrast of white on navy. Then search patents for thermochromic ink."
  code: |-
    var_1 = color.makePalette(base="burnt orange")
    var_2 = color.contrast(foreground="white", background="navy")
    var_3 = patents.search(keywords="thermochromic ink")
- query: "Look up the expiry of EP3301882. Look up that of JP6620417 too. Next, compute the contrast for #111 on #FC0. Then tell me when route 7X reaches stop b88. Finally, list the transit alerts."
  code: |-
    var_1 = patents.getExpiry(number="EP3301882")
    var_2 = patents.getExpiry(number="JP6620417")
    var_3 = color.contrast(foreground="#111", background="#FC0")
    var_4 = transit.nextBus(stopId="b88", route="7X")
    var_5 = transit.getAlerts()
- query: "Tell me how soon a train leaves King Street. Search for patents on folding helmets. Also give me four colors that go with lavender."
  code: |-
    var_1 = transit.nextTrain(station="King Street")
    var_2 = patents.search(keywords="folding helmets")
    var_3 = color.makePalette(base="lavender", size=4)
