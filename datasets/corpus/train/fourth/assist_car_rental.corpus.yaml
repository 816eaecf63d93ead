tools:
- name: searchCars
  description: "Search rental cars."
  parameters:
    city: {type: string, required: true}
    days: {type: integer}
    type: {type: string, enum: ["compact", "suv", "minivan", "convertible"]}
    maxDailyRate: {type: number}
    extras: {type: array, items: {type: string, enum: ["gps", "child_seat", "roof_rack"]}}
- name: extendRental
  description: "Extend a rental."
  parameters:
    confirmation: {type: string, required: true}
    extraDays: {type: integer, required: true}
requests:
- query: "Find rental cars in Maui."
  code: |-
    var_1 = searchCars(city="Maui")
- query: "I need an SUV in Bozeman for 6 days with a roof rack."
  code: |-
    var_1 = searchCars(city="Bozeman", days=6, type="suv", extras=["roof_rack"])
- query: "What can I rent in Newark for under $45 a day?"
  code: |-
    var_1 = searchCars(city="Newark", maxDailyRate=45)
- query: "Our flight home was canceled. Can we keep the car two more days? The confirmation is K8J-44021b."
  code: |-
    var_1 = extendRental(confirmation="K8J-44021b", extraDays=2)
- query: "Look for a minivan in Orlando with GPS and a child seat."
  code: |-
    var_1 = searchCars(city="Orlando", type="minivan", extras=["gps", "child_seat"])
- query: "I'll be in Dublin for a week and need wheels."
  code: |-
    var_1 = searchCars(city="Dublin", days=7)
- query: "Please extend rental ZP90417."
  code: |-
    var_1 = ask_user(question="What is the number of extra days?")
    var_2 = extendRental(confirmation="ZP90417", extraDays=var_1)
- query: "Compare a compact and a convertible in Miami for 3 days."
  code: |-
    var_1 = searchCars(city="Miami", days=3, type="compact")
    var_2 = searchCars(city="Miami", days=3, type="convertible")
- query: "Add 1 day to booking H2210 and 4 days to H2274."
  code: |-
    var_1 = extendRental(confirmation="H2210", extraDays=1)
    var_2 = extendRental(confirmation="H2274", extraDays=4)
- query: "Check car availability in Burbank, Ontario and Long Beach."
  code: |-
    var_1 = searchCars(city="Burbank")
    var_2 = searchCars(city="Ontario")
    var_3 = searchCars(city="Long Beach")
- query: "Extend QX-5583 by five days, and find an SUV in Reno at $80 a day or less."
  code: |-
    var_1 = extendRental(confirmation="QX-5583", extraDays=5)
    var_2 = searchCars(city="Reno", type="suv", maxDailyRate=80)
- query: "Renew my driver's license online."
  code: "#Unanswerable_Invalid_Query_Error"
