tools:
- name: scuba.noStopLimit
  description: The longest time a diver can stay at a depth without decompression stops.
  parameters:
    depthM: {type: integer, required: true, description: "The depth in meters."}
    oxygenPercent: {type: integer, description: "The oxygen in the breathing gas. Air, at 21, is the default."}
- name: verse.scanMeter
  description: Name the meter of a line of poetry.
  parameters:
    line: {type: string, required: true, description: "The line of verse."}
    markStresses: {type: boolean, default: false, description: "Whether the stressed syllables are shown."}
- name: tanks.cylinderLiters
  description: The capacity of an upright cylindrical container.
  parameters:
    diameterCm: {type: number, required: true, description: "The inner diameter in centimeters."}
    heightCm: {type: number, required: true, description: "The inner height in centimeters."}
- name: codes.validate
  description: Verify the check digit of a product or book number.
  parameters:
    digits: {type: string, required: true, description: "The number with no spaces or hyphens."}
    standard: {enum: [isbn, ean, upc], required: true, description: "The numbering scheme."}
requests:
- query: "How much does a rain barrel 90 cm tall with a 30 cm radius hold?"
  code: var_1 = tanks.cylinderLiters(diameterCm=60.0, heightCm=90.0)
- query: "The boat leaves at 8 for a wreck whose deck lies at 24 m and whose propeller is at 31. I'll be on nitrox 32 and my buddy on plain air. Give my bottom time limit at both depths, then hers."
  code: |-
    var_1 = scuba.noStopLimit(depthM=24, oxygenPercent=32)
    var_2 = scuba.noStopLimit(depthM=31, oxygenPercent=32)
    var_3 = scuba.noStopLimit(depthM=24)
    var_4 = scuba.noStopLimit(depthM=31)
- query: "Which book has the ISBN 9780140449136?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Is 'The harbour lights go out before the dawn' iambic? Show me the beats."
  code: var_1 = verse.scanMeter(line="The harbour lights go out before the dawn", markStresses=True)
- query: "The till rejects two barcodes, EAN 4006381333931 and UPC 036000291452. Are they mistyped?"
  code: |-
    var_1 = codes.validate(digits="4006381333931", standard="ean")
    var_2 = codes.validate(digits="036000291452", standard="upc")
- query: "Write a sonnet about coral."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My chapbook goes to print today. Check its ISBN, 978-1-86197-876-9, and tell me the meter of the title line, 'Under the ice is a river asleep'."
  code: |-
    var_1 = codes.validate(digits="9781861978769", standard="isbn")
    var_2 = verse.scanMeter(line="Under the ice is a river asleep")
- query: "NDL at 18 metres"
  code: var_1 = scuba.noStopLimit(depthM=18)
- query: "One stockpot is 28 across and 24 deep, the other 24 across and 28 deep. Litres in each?"
  code: |-
    var_1 = tanks.cylinderLiters(diameterCm=28.0, heightCm=24.0)
    var_2 = tanks.cylinderLiters(diameterCm=24.0, heightCm=28.0)
- query: "How much lead do I need with a 7 mm wetsuit at 80 kg?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "is 0 306 40615 2 a legit book number"
  code: var_1 = codes.validate(digits="0306406152", standard="isbn")
- query: "Do these two lines scan alike? 'Bring the kettle, bring the bread' and 'We shall eat when the sun has gone down'"
  code: |-
    var_1 = verse.scanMeter(line="Bring the kettle, bring the bread")
    var_2 = verse.scanMeter(line="We shall eat when the sun has gone down")
