tools:
- name: FA.Capitalise
  description: Add a purchase to the asset register.
  parameters:
    Desc: {type: string, required: true}
    Cost: {type: number, required: true}
    LifeMonths: {type: integer}
    Method: {enum: [SL, DB, UOP], description: "SL straight line, DB declining balance, UOP units of production"}
    Residual: {type: number, description: Expected value at the end of its life}
  returns: {type: string, description: Asset tag}
- name: FA.TagBySerial
  read_only: true
  parameters:
    Serial: {type: string, required: true, description: The maker's serial number}
  returns: {type: string}
- name: FA.BookValue
  read_only: true
  parameters:
    Tag: {type: string, required: true}
    At: {type: string, format: date}
  returns: {type: number}
- name: FA.List
  read_only: true
  parameters:
    Site: {type: string}
    Class: {enum: [vehicles, computers, machinery, furniture, buildings]}
    FullyDepreciated: {type: boolean}
  returns: {properties: {Count: integer, Tags: "list[string]"}}
- name: FA.Relocate
  parameters:
    Tag: {type: string, required: true}
    Site: {type: string, required: true}
- name: FA.Impair
  description: Write an asset down to a lower value.
  parameters:
    Tag: {type: string, required: true}
    NewValue: {type: number, required: true}
- name: FA.Dispose
  parameters:
    Tag: {type: string, required: true}
    How: {enum: [sold, scrapped, donated, stolen], required: true}
    Proceeds: {type: number}
requests:
- query: "A company buys a \"Laser cutter\" for 84,000. It is expected to last seven years and then fetch 6,000, losing the same amount of value each year. Enter it in the register."
  code: var_1 = FA.Capitalise(Desc="Laser cutter", Cost=84000.0, LifeMonths=84, Method="SL", Residual=6000.0)
- query: "Laptop with serial 5CG41882 was taken from a parked car."
  code: |-
    var_1 = FA.TagBySerial(Serial="5CG41882")
    var_2 = FA.Dispose(Tag=var_1, How="stolen")
- query: "what's A-2041 on the books for"
  code: var_1 = FA.BookValue(Tag="A-2041")
- query: "The lease on the Cork office is up and the movers came on Saturday with 2 lorries. All the furniture that was there is now in Limerick, so the register needs to catch up."
  code: |-
    var_1 = FA.List(Site="Cork", Class="furniture")
    for loop_var in var_1.Tags:
        temp_1 = FA.Relocate(Tag=loop_var, Site="Limerick")
- query: "Book the van A-310 in for a service"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A-77's value at the end of 2025, 2026 and 2027"
  code: |-
    var_1 = FA.BookValue(Tag="A-77", At="2025-12-31")
    var_2 = FA.BookValue(Tag="A-77", At="2026-12-31")
    var_3 = FA.BookValue(Tag="A-77", At="2027-12-31")
- query: "got 3,200 for the old forklift, A-118"
  code: var_1 = FA.Dispose(Tag="A-118", How="sold", Proceeds=3200.0)
- query: "Hail wrecked the roof of A-9. It's now worth half its carrying amount."
  code: |-
    var_1 = FA.BookValue(Tag="A-9")
    var_2 = FA.Impair(Tag="A-9", NewValue=var_1 / 2)
- query: "Put the new Espresso machine on the register"
  code: |-
    var_1 = ask_user(question="What is the cost?")
    var_2 = FA.Capitalise(Desc="Espresso machine", Cost=var_1)
- query: "The valuer puts A-560 at 41,000. If we're carrying it at more than that, bring it down to her figure."
  code: |-
    var_1 = FA.BookValue(Tag="A-560")
    if var_1 > 41000:
        temp_1 = FA.Impair(Tag="A-560", NewValue=41000.0)
- query: "Which cars and trucks have been written all the way down?"
  code: var_1 = FA.List(Class="vehicles", FullyDepreciated=True)
- query: "What would a 2019 excavator fetch at auction these days?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A-14 went to a school as a gift and A-15 went in the skip"
  code: |-
    var_1 = FA.Dispose(Tag="A-14", How="donated")
    var_2 = FA.Dispose(Tag="A-15", How="scrapped")
- query: "Capitalise Reach truck, 27,500, reducing balance, and place it at Rotterdam."
  code: |-
    var_1 = FA.Capitalise(Desc="Reach truck", Cost=27500.0, Method="DB")
    var_2 = FA.Relocate(Tag=var_1, Site="Rotterdam")
- query: "We bought six Standing desk units at 1,150 each. They each need their own tag."
  code: |-
    for loop_var in range(6):
        temp_1 = FA.Capitalise(Desc="Standing desk", Cost=1150.0)
- messages:
  - {role: user, content: "which asset has serial ZX-99120"}
  - {role: assistant, content: 'var_1 = FA.TagBySerial(Serial="ZX-99120")'}
  context: 'Result of FA.TagBySerial: "A-4302"'
  query: "it lives in Pune now"
  code: var_1 = FA.Relocate(Tag="A-4302", Site="Pune")
- query: "A-880 has been shipped to Monterrey"
  code: var_1 = FA.Relocate(Tag="A-880", Site="Monterrey")
- query: "A departing director wants to keep his company car, A-205, and the board has agreed that he may buy it for precisely its book value, no more and no less. Please record the sale."
  code: |-
    var_1 = FA.BookValue(Tag="A-205")
    var_2 = FA.Dispose(Tag="A-205", How="sold", Proceeds=var_1)
- query: "Print barcode stickers for the new tags"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "machinery at Gdansk, and computers at Tallinn"
  code: |-
    var_1 = FA.List(Site="Gdansk", Class="machinery")
    var_2 = FA.List(Site="Tallinn", Class="computers")
- query: "The insurer is asking what the generator was worth in our books yesterday, when it flooded. All I have is the maker's plate: GN7745-B."
  context: "Today is Thursday 2028-06-01."
  code: |-
    var_1 = FA.TagBySerial(Serial="GN7745-B")
    var_2 = FA.BookValue(Tag=var_1, At="2028-05-31")
- query: "A-63 is obsolete and worth nothing, but we're hanging on to it. Write it down."
  code: var_1 = FA.Impair(Tag="A-63", NewValue=0.0)
- query: "everything we own in Accra"
  code: var_1 = FA.List(Site="Accra")
- messages:
  - {role: user, content: "take A-700 off the register"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the manner of disposal?")
      var_2 = FA.Dispose(Tag="A-700", How=var_1)
  query: "a dealer paid us 850 for it"
  code: var_1 = FA.Dispose(Tag="A-700", How="sold", Proceeds=850.0)
