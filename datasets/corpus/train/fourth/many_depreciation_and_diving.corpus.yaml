tools:
- name: StraightLineDepreciation
  description: "Calculate the yearly depreciation of an asset."
  read_only: true
  parameters:
    cost: {type: number, required: true, description: "The purchase price."}
    life_years: {type: integer, required: true, description: "The useful life in years."}
    salvage: {type: number, description: "The value at the end. Default is 0."}
- name: PressureAtDepth
  description: "Calculate the pressure under water."
  read_only: true
  parameters:
    depth_m: {type: number, required: true, description: "The depth in meters."}
    water: {type: string, enum: ["fresh", "salt"], description: "The kind of water."}
- name: RentEquipment
  description: "Rent an item from the shop."
  parameters:
    item: {type: string, required: true, description: "The item to rent."}
    days: {type: integer, required: true, description: "The length of the rental."}
    quantity: {type: integer, description: "How many are needed."}
requests:
- query: "We bought three assets this year. The van cost $42,000, the compressor $9,500 and the laptop $1,800. Their lives are 7, 10 and 3 years, respectively. Calculate the depreciation for each."
  code: |-
    var_1 = StraightLineDepreciation(cost=42000, life_years=7)
    var_2 = StraightLineDepreciation(cost=9500, life_years=10)
    var_3 = StraightLineDepreciation(cost=1800, life_years=3)
- query: "I am teaching a dive class tonight. Find the pressure at 10, 18 and 30 meters. I need every depth for both fresh and salt water."
  code: |-
    var_1 = PressureAtDepth(depth_m=10, water="fresh")
    var_2 = PressureAtDepth(depth_m=10, water="salt")
    var_3 = PressureAtDepth(depth_m=18, water="fresh")
    var_4 = PressureAtDepth(depth_m=18, water="salt")
    var_5 = PressureAtDepth(depth_m=30, water="fresh")
    var_6 = PressureAtDepth(depth_m=30, water="salt")
- query: "We are going to the coast for 3 days. Rent 2 of the wetsuit and 4 of the air tank for the whole trip. We only need the underwater camera for 1 day."
  code: |-
    var_1 = RentEquipment(item="wetsuit", days=3, quantity=2)
    var_2 = RentEquipment(item="air tank", days=3, quantity=4)
    var_3 = RentEquipment(item="underwater camera", days=1)
- query: "Our boat cost $88,000 and should sell for $16,000 in the end. The accountant says we can use a life of 8 or 12 years. Show the depreciation both ways and tell me the difference."
  code: |-
    var_1 = StraightLineDepreciation(cost=88000, life_years=8, salvage=16000)
    var_2 = StraightLineDepreciation(cost=88000, life_years=12, salvage=16000)
- query: "The wreck lies at 27 meters in salt water, and its mast reaches up to 14 meters. Give me the pressure at both depths. Then rent a dive computer for two days."
  code: |-
    var_1 = PressureAtDepth(depth_m=27, water="salt")
    var_2 = PressureAtDepth(depth_m=14, water="salt")
    var_3 = RentEquipment(item="dive computer", days=2)
- query: "I am deciding whether to buy a $6,400 sonar unit. Calculate its depreciation over 5 years with $900 salvage. In the meantime, rent a sonar unit for 4 days. It has to work at 60 meters, so get that pressure too."
  code: |-
    var_1 = StraightLineDepreciation(cost=6400, life_years=5, salvage=900)
    var_2 = RentEquipment(item="sonar unit", days=4)
    var_3 = PressureAtDepth(depth_m=60)
- query: "I am spending a full week at the lake. I would like to rent a kayak, a paddle, a life jacket and a dry bag. All of them are for the entire seven days."
  code: |-
    var_1 = RentEquipment(item="kayak", days=7)
    var_2 = RentEquipment(item="paddle", days=7)
    var_3 = RentEquipment(item="life jacket", days=7)
    var_4 = RentEquipment(item="dry bag", days=7)
- query: "A pump costs $15,000 and lasts 6 years. Its resale value is anyone's guess. Run the depreciation with salvage values of $500, $1,500 and $3,000."
  code: |-
    var_1 = StraightLineDepreciation(cost=15000, life_years=6, salvage=500)
    var_2 = StraightLineDepreciation(cost=15000, life_years=6, salvage=1500)
    var_3 = StraightLineDepreciation(cost=15000, life_years=6, salvage=3000)
- query: "We have to inspect a freshwater reservoir. Its two intakes are 8.5 and 22 meters down, so calculate the pressure at each. We will also need a drysuit for 5 days, three of them in fact."
  code: |-
    var_1 = PressureAtDepth(depth_m=8.5, water="fresh")
    var_2 = PressureAtDepth(depth_m=22, water="fresh")
    var_3 = RentEquipment(item="drysuit", days=5, quantity=3)
- query: "I opened my clinic 2 years ago and have just added an X-ray machine. It cost $54,000 and should be worth $6,000 after 9 years. How much do I write off each year?"
  code: |-
    var_1 = StraightLineDepreciation(cost=54000, life_years=9, salvage=6000)
- query: "My new watch says that it is good to 200 meters. I doubt I will ever go below 5. Out of curiosity, what is the pressure at its rated depth?"
  code: |-
    var_1 = PressureAtDepth(depth_m=200)
- query: "I got certified in 2015 and have not been in the water since. I would feel safer with some instruction. Sign me up for a refresher lesson on Saturday."
  code: "#Unanswerable_Invalid_Query_Error"
