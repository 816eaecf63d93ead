tools:
- name: border.visaRule
  description: Check whether a traveller needs a visa.
  read_only: true
  parameters:
    passport: {type: string, required: true, description: "The name of the country that issued the passport."}
    destination: {type: string, required: true, description: "The name of the country to be visited."}
    purpose: {enum: [tourism, business, study, transit], description: "The reason for the trip. Tourism is the default."}
    days: {type: integer, description: "The length of the stay in days."}
- name: sewing.curtainFabric
  description: Calculate the meters of fabric for a pair of curtains.
  parameters:
    poleCm: {type: integer, required: true, description: "The width of the pole in centimeters."}
    dropCm: {type: integer, required: true, description: "The finished length in centimeters."}
    fullness: {type: number, default: 2.0, description: "The ratio of fabric width to pole width."}
    patternRepeatCm: {type: integer, description: "The vertical repeat of a patterned fabric."}
requests:
- query: "I'm Peruvian and going to Thailand for two weeks. Do I need a visa?"
  code: var_1 = border.visaRule(passport="Peru", destination="Thailand", days=14)
- query: "We've just moved into number 12 and have no curtains. The bedroom pole is 180 cm and the lounge one is 3 m, and both hang 228 to the floor. I've chosen a floral that repeats every 64 cm. How much for each room?"
  code: |-
    var_1 = sewing.curtainFabric(poleCm=180, dropCm=228, patternRepeatCm=64)
    var_2 = sewing.curtainFabric(poleCm=300, dropCm=228, patternRepeatCm=64)
- query: "How long does renewing a Nigerian passport take?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Three colleagues are going to client meetings in South Korea for 5 days, with passports from Egypt, Brazil and Ireland. Who needs paperwork?"
  code: |-
    var_1 = border.visaRule(passport="Egypt", destination="South Korea", purpose="business", days=5)
    var_2 = border.visaRule(passport="Brazil", destination="South Korea", purpose="business", days=5)
    var_3 = border.visaRule(passport="Ireland", destination="South Korea", purpose="business", days=5)
- query: "drop 137, track 120, gathered two and a half times. metres?"
  code: var_1 = sewing.curtainFabric(poleCm=120, dropCm=137, fullness=2.5)
- query: "How much fabric for a circle skirt with a 74 cm waist?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "On a Philippine passport I change planes in Qatar and then holiday in Morocco. Entry rules for both?"
  code: |-
    var_1 = border.visaRule(passport="Philippines", destination="Qatar", purpose="transit")
    var_2 = border.visaRule(passport="Philippines", destination="Morocco", purpose="tourism")
- query: "A Canadian doing a 120 day university term in Portugal, visa or not?"
  code: var_1 = border.visaRule(passport="Canada", destination="Portugal", purpose="study", days=120)
- query: "I want to buy the cloth in India for curtains 210 long on a 160 pole. How much do I need, and can a citizen of Kenya go there without a visa?"
  code: |-
    var_1 = sewing.curtainFabric(poleCm=160, dropCm=210)
    var_2 = border.visaRule(passport="Kenya", destination="India")
- query: "Which jabs do I need for Tanzania?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Stage curtains, 6 m wide and 3.5 m high. Yardage please, in metres."
  code: var_1 = sewing.curtainFabric(poleCm=600, dropCm=350)
- query: "How much would I save going from triple to 1.5 fullness? Run both for pole 240, length 250."
  code: |-
    var_1 = sewing.curtainFabric(poleCm=240, dropCm=250, fullness=3.0)
    var_2 = sewing.curtainFabric(poleCm=240, dropCm=250, fullness=1.5)
