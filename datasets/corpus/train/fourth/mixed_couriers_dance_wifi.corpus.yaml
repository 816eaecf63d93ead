tools:
- name: schedulePickup
  description: "Schedule a courier pickup."
  parameters:
    address: {type: string, required: true, description: "The pickup address."}
    packages: {type: integer, description: "The number of packages. Default is 1."}
  returns:
    type: object
    properties:
      pickupId: {type: string}
- name: addDriverNote
  description: "Add instructions for the driver to a pickup."
  parameters:
    pickupId: {type: string, required: true, description: "The pickup ID."}
    note: {type: string, required: true, description: "The instructions, e.g. Ring twice."}
  returns:
    type: object
    properties:
      saved: {type: boolean}
- name: findDanceClass
  description: "Find group dance classes."
  parameters:
    style: {type: string, required: true, description: "The dance style, e.g. salsa."}
    day: {type: string, description: "The day of the week."}
  returns:
    type: object
    properties:
      classes: {type: "list[string]"}
- name: findDanceInstructor
  description: "Find a private dance instructor."
  parameters:
    style: {type: string, required: true, description: "The dance style."}
    maxRate: {type: number, description: "The highest hourly rate in dollars."}
  returns:
    type: object
    properties:
      names: {type: "list[string]"}
- name: runSpeedTest
  description: "Measure the internet connection speed."
  parameters: {}
  returns:
    type: object
    properties:
      downMbps: {type: number}
      upMbps: {type: number}
- name: setWifiName
  description: "Change the name of the Wi-Fi network."
  parameters:
    ssid: {type: string, required: true, description: "The new name, e.g. HomeNetwork."}
    band: {type: string, description: "The band to change, e.g. 2.4GHz."}
  returns:
    type: object
    properties:
      applied: {type: boolean}
requests:
- query: "Have a courier come to 418 N Halsted St, Suite 9B."
  code: |-
    var_1 = schedulePickup(address="418 N Halsted St, Suite 9B")
- query: "Are there any tap classes on Thursday?"
  code: |-
    var_1 = findDanceClass(style="tap", day="Thursday")
- query: "How fast is my internet?"
  code: |-
    var_1 = runSpeedTest()
- query: "Rename the Wi-Fi to Loft_7x-Guest."
  code: |-
    var_1 = setWifiName(ssid="Loft_7x-Guest")
- query: "I'd like one-on-one flamenco lessons for no more than $65 an hour."
  code: |-
    var_1 = findDanceInstructor(style="flamenco", maxRate=65)
- query: "Tell the driver for pickup PU-c4418 \"Use the side door, past the ramp\"."
  code: |-
    var_1 = addDriverNote(pickupId="PU-c4418", note="Use the side door, past the ramp")
- query: "What is the capital of Mongolia?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, schedule a pickup of 6 packages at 70 Mercer St. Then add the note \"Costumes, keep dry\" to it. Finally, find ballet classes."
  code: |-
    var_1 = schedulePickup(address="70 Mercer St", packages=6)
    var_2 = addDriverNote(pickupId=var_1.pickupId, note="Costumes, keep dry")
    var_3 = findDanceClass(style="ballet")
- query: "Change the 5GHz network name to Studio-B. After that, run a speed test. Additionally, look for swing classes on Sunday. Lastly, find me a private swing teacher."
  code: |-
    var_1 = setWifiName(ssid="Studio-B", band="5GHz")
    var_2 = runSpeedTest()
    var_3 = findDanceClass(style="swing", day="Sunday")
    var_4 = findDanceInstructor(style="swing")
- query: "Add \"Call on arrival\" to pickup 90215. Once done, book another pickup at 3 Linden Way. Then test my connection."
  code: |-
    var_1 = addDriverNote(pickupId="90215", note="Call on arrival")
    var_2 = schedulePickup(address="3 Linden Way")
    var_3 = runSpeedTest()
- query: "Find a tango instructor under $90 an hour. Find hip hop classes on Monday. Next, set the Wi-Fi name to \"Casa Vega\". Then get two boxes collected from 155 Pine Ave. Finally, check the internet speed."
  code: |-
    var_1 = findDanceInstructor(style="tango", maxRate=90)
    var_2 = findDanceClass(style="hip hop", day="Monday")
    var_3 = setWifiName(ssid="Casa Vega")
    var_4 = schedulePickup(address="155 Pine Ave", packages=2)
    var_5 = runSpeedTest()
- query: "Request a courier at 28 Dock Rd for 11 parcels. Request one at 640 Front St too. Also search for bachata classes."
  code: |-
    var_1 = schedulePickup(address="28 Dock Rd", packages=11)
    var_2 = schedulePickup(address="640 Front St")
    var_3 = findDanceClass(style="bachata")
