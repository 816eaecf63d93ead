tools:
- name: setCabinTemp
  description: "Set cabin temperature."
  parameters:
    degrees: {type: integer, required: true}
    zone: {type: string, enum: ["driver", "passenger", "rear"]}
- name: heatSeat
  description: "Heat a seat."
  parameters:
    seat: {type: string, enum: ["driver", "passenger"], required: true}
    level: {type: integer}
- name: defrost
  description: "Defrost a window."
  parameters:
    window: {type: string, enum: ["front", "rear"]}
- name: openSunroof
  description: "Open the sunroof."
  parameters:
    percent: {type: integer}
- name: closeSunroof
  description: "Close the sunroof."
  parameters: {}
- name: lockDoors
  description: "Lock the doors."
  parameters: {}
- name: openTrunk
  description: "Open the trunk."
  parameters: {}
- name: navigateTo
  description: "Start navigation."
  parameters:
    place: {type: string, required: true}
    avoidTolls: {type: boolean}
- name: stopNavigation
  description: "Stop navigation."
  parameters: {}
- name: getRange
  description: "Get remaining range."
  parameters:
    unit: {type: string, enum: ["miles", "km"]}
- name: getTirePressure
  description: "Get tire pressure."
  parameters:
    unit: {type: string, enum: ["psi", "bar"]}
- name: tuneRadio
  description: "Tune the radio."
  parameters:
    frequency: {type: number, required: true}
    band: {type: string, enum: ["AM", "FM"]}
- name: callContact
  description: "Call a contact."
  parameters:
    name: {type: string, required: true}
- name: getEta
  description: "Get arrival time."
  parameters: {}
- name: getOdometer
  description: "Read the odometer."
  parameters: {}
- name: setCabinColor
  description: "Set ambient light color."
  parameters:
    color: {type: string, required: true}
requests:
- query: "Take me to Zilker Park."
  code: |-
    var_1 = navigateTo(place="Zilker Park")
- query: "How far can I go before I need to fill up?"
  code: |-
    var_1 = getRange()
- query: "Switch over to 90.5 FM."
  code: |-
    var_1 = tuneRadio(frequency=90.5, band="FM")
- query: "The kids say they're too hot. Make it 66 in the back."
  code: |-
    var_1 = setCabinTemp(degrees=66, zone="rear")
- query: "Open the sunroof halfway, please."
  code: |-
    var_1 = openSunroof(percent=50)
- query: "When will we get there?"
  code: |-
    var_1 = getEta()
- query: "Are my tires low on air?"
  code: |-
    var_1 = getTirePressure()
- query: "Defrost the front window, put the driver's seat heater on level 3, and set the cabin to 74."
  code: |-
    var_1 = defrost(window="front")
    var_2 = heatSeat(seat="driver", level=3)
    var_3 = setCabinTemp(degrees=74)
- query: "Navigate to Love Field avoiding tolls and call Renata."
  code: |-
    var_1 = navigateTo(place="Love Field", avoidTolls=True)
    var_2 = callContact(name="Renata")
- query: "We're here. End the navigation, close the sunroof and pop the trunk."
  code: |-
    var_1 = stopNavigation()
    var_2 = closeSunroof()
    var_3 = openTrunk()
- query: "Read me the odometer, the range in km and the tire pressure in bar."
  code: |-
    var_1 = getOdometer()
    var_2 = getRange(unit="km")
    var_3 = getTirePressure(unit="bar")
- query: "Schedule an oil change for next week."
  code: "#Unanswerable_Invalid_Query_Error"
