tools:
- name: DeviceByImei
  description: "Find a checked-in device."
  read_only: true
  parameters:
    imei: {type: string, required: true, description: "15 digits, no spaces"}
  returns: {type: string, description: "Device ID, e.g. DV-30"}
- name: CheckIn
  description: "Register a device left for repair."
  parameters:
    model: {type: string, required: true}
    fault: {enum: [screen, battery, charging, liquid, camera], required: true}
    loaner: {type: boolean, description: "Lend a phone meanwhile"}
  returns: {type: string, description: "Device ID"}
- name: Queue
  description: "List devices in the shop."
  read_only: true
  parameters:
    fault: {enum: [screen, battery, charging, liquid, camera]}
    brand: {type: string}
  returns: {type: array, items: {properties: {id: string, days_waiting: integer}}}
- name: Quote
  description: "Send the owner a price."
  parameters:
    device: {type: string, required: true}
    dollars: {type: number, required: true}
    genuine_parts: {type: boolean}
- name: SoftReset
  description: "Restart a device, keeping its data."
  parameters:
    device: {type: string, required: true}
- name: FactoryReset
  description: "Erase everything on a device."
  parameters:
    device: {type: string, required: true}
- name: Backup
  description: "Copy a device's data."
  parameters:
    device: {type: string, required: true}
    keep_days: {type: integer}
- name: SoakTest
  description: "Run a stress test."
  parameters:
    device: {type: string, required: true}
    minutes: {type: integer, required: true}
requests:
- query: "Pixel 8, went in the pool, wants a spare meanwhile"
  code: |-
    var_1 = CheckIn(model="Pixel 8", fault="liquid", loaner=True)
- query: "Check in a Pixel 8 that was dropped in the bath."
  code: |-
    var_1 = CheckIn(model="Pixel 8", fault="liquid")
- query: "A courier named Stan just dropped off a Galaxy S22, he does 90 stops a day and says it's dead by lunch even from full. Book it in and send him a price of 69 dollars."
  code: |-
    var_1 = CheckIn(model="Galaxy S22", fault="battery")
    var_2 = Quote(device=var_1, dollars=69)
- query: "DV-41 189 OEM"
  code: |-
    var_1 = Quote(device="DV-41", dollars=189, genuine_parts=True)
- query: "DV-41 119 aftermarket"
  code: |-
    var_1 = Quote(device="DV-41", dollars=119, genuine_parts=False)
- query: "The owner of DV-52 says she paid 1,100 for it new and the mall kiosk wanted 240, which she called robbery. Tell her we can do it for 160."
  code: |-
    var_1 = Quote(device="DV-52", dollars=160)
- query: "Reboot the device with IMEI 35 209900 176148 1."
  code: |-
    var_1 = DeviceByImei(imei="352099001761481")
    var_2 = SoftReset(device=var_1)
- query: "DV-8 frozen, bounce it"
  code: |-
    var_1 = SoftReset(device="DV-8")
- query: "DV-8 is being sold, so back it up for two weeks and then wipe it."
  code: |-
    var_1 = Backup(device="DV-8", keep_days=14)
    var_2 = FactoryReset(device="DV-8")
- query: "That batch of 50 cells from the new supplier has me worried after what Kenji saw on Monday. Run a two-hour stress test on every Samsung that's in for a battery."
  code: |-
    var_1 = Queue(fault="battery", brand="Samsung")
    for loop_var in var_1:
        temp_1 = SoakTest(device=loop_var.id, minutes=120)
- query: "back up all the water damage ones"
  code: |-
    var_1 = Queue(fault="liquid")
    for loop_var in var_1:
        temp_1 = Backup(device=loop_var.id)
- query: "Back up any Apple device that has been waiting more than 10 days."
  code: |-
    var_1 = Queue(brand="Apple")
    for loop_var in var_1:
        if loop_var.days_waiting > 10:
            temp_1 = Backup(device=loop_var.id)
- query: "Run a stress test on DV-66."
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = SoakTest(device="DV-66", minutes=var_1)
- query: "carrier unlock DV-66"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A man in a red cap left his phone on the number 14 bus around 3 o'clock and he's in quite a state. Can we track where it is for him?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "which ones have cracked glass"}
  - role: assistant
    content: |-
      var_1 = Queue(fault="screen")
  query: "Motorola only"
  code: |-
    var_1 = Queue(fault="screen", brand="Motorola")
- messages:
  - {role: user, content: "Check in an iPhone 13 with blurry photos."}
  - role: assistant
    content: |-
      var_1 = CheckIn(model="iPhone 13", fault="camera")
  query: "quote 95"
  context: "Result of CheckIn: \"DV-97\""
  code: |-
    var_1 = Quote(device="DV-97", dollars=95)
- query: "Twin sisters came in together, both about 19 and finishing each other's sentences. One has an iPhone 12 with a shattered display and the other a Moto G that won't take the cable. Check both in."
  code: |-
    var_1 = CheckIn(model="iPhone 12", fault="screen")
    var_2 = CheckIn(model="Moto G", fault="charging")
- query: "Do we already have IMEI 490154-20-323751-8 in the shop?"
  code: |-
    var_1 = DeviceByImei(imei="490154203237518")
- query: "DV-23 has 8,000 photos of her late husband going back 12 years, so please be careful with it. Before anyone opens it, take a copy of the data."
  code: |-
    var_1 = Backup(device="DV-23")
- query: "DV-70 restart then burn-in half hr"
  code: |-
    var_1 = SoftReset(device="DV-70")
    var_2 = SoakTest(device="DV-70", minutes=30)
- query: "The label fell off the one on bench 3, but the tray says 356938035643809. It's a trade-in and Kenji wants it completely blank before it goes in the window."
  code: |-
    var_1 = DeviceByImei(imei="356938035643809")
    var_2 = FactoryReset(device=var_1)
- query: "Quote $45 for DV-11 and $210 with original parts for DV-12."
  code: |-
    var_1 = Quote(device="DV-11", dollars=45)
    var_2 = Quote(device="DV-12", dollars=210, genuine_parts=True)
- query: "I've been off for 5 days with the flu and Kenji's handover note just says good luck. What's in the shop at the moment?"
  code: |-
    var_1 = Queue()
