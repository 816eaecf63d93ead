tools:
- name: VoucherOf
  description: Finds a passenger's ride voucher.
  read_only: true
  parameters:
    Passenger: {type: string, required: true, description: The passenger's name or e-mail address.}
  returns: {properties: {Voucher: string, Kg: integer, TimesCancelled: integer}}
- name: FlightsFrom
  description: Lists coming flights with the soonest first.
  read_only: true
  parameters:
    Site: {type: string, required: true, description: The name of the launch field.}
    Slot: {enum: [Dawn, Dusk], description: The part of the day.}
    Weekend: {type: boolean, description: True keeps Saturdays and Sundays and false keeps weekdays.}
    BasketDoor: {type: boolean, description: Whether the basket must have a door for those who cannot climb in.}
  returns: {type: array, items: {properties: {Flight: string, SpareKg: integer}}}
- name: Basket
  description: Lists the vouchers booked on a flight.
  read_only: true
  parameters:
    Flight: {type: string, required: true, description: "The flight's code, such as FL-208."}
  returns: {properties: {Vouchers: "list[string]"}}
- name: Board
  description: Books a voucher onto a flight and frees any earlier place.
  parameters:
    Flight: {type: string, required: true, description: The flight's code.}
    Voucher: {type: string, required: true, description: "The voucher's code, such as VX77Q."}
    Toast: {enum: [Champagne, Juice], description: The drink on landing.}
- name: StandDown
  description: Cancels a flight and tells its passengers.
  parameters:
    Flight: {type: string, required: true, description: The flight's code.}
    Cause: {enum: [Wind, Rain, Visibility, Pilot], required: true, description: The reason given.}
- name: ExtendVoucher
  description: Pushes back a voucher's expiry.
  parameters:
    Voucher: {type: string, required: true, description: The voucher's code.}
    Months: {type: integer, required: true, description: The number of months to add.}
- name: SetWeight
  description: Corrects a passenger's weight.
  parameters:
    Voucher: {type: string, required: true, description: The voucher's code.}
    Kg: {type: integer, required: true, description: The weight in kilograms.}
requests:
- query: "FL-90 off, pea-souper. Give everyone on it another half year."
  code: |-
    var_1 = StandDown(Flight="FL-90", Cause="Visibility")
    var_2 = Basket(Flight="FL-90")
    for loop_var in var_2.Vouchers:
        temp_1 = ExtendVoucher(Voucher=loop_var, Months=6)
- query: "Mum is 86 and couldn't get her leg over the side of anything. She likes her lie-in so it has to be a sunset, and I can only take her Monday to Friday. What goes from Ashton Court?"
  code: var_1 = FlightsFrom(Site="Ashton Court", Slot="Dusk", Weekend=False, BasketDoor=True)
- query: "Next sunrise out of Bakewell for Imran Qureshi, he doesn't touch alcohol"
  code: |-
    var_1 = FlightsFrom(Site="Bakewell", Slot="Dawn")
    var_2 = VoucherOf(Passenger="Imran Qureshi")
    var_3 = Board(Flight=var_1[0].Flight, Voucher=var_2.Voucher, Toast="Juice")
- query: "is Saturday likely to be flyable?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Greta Simonsen says she's lost 8 kilos since booking"
  code: |-
    var_1 = VoucherOf(Passenger="Greta Simonsen")
    var_2 = SetWeight(Voucher=var_1.Voucher, Kg=var_1.Kg - 8)
- query: "KP40Z tipped the scales at 104"
  code: var_1 = SetWeight(Voucher="KP40Z", Kg=104)
- messages:
  - {role: user, content: "AB12C weighs 77, put her on FL-4"}
  - role: assistant
    content: |-
      var_1 = SetWeight(Voucher="AB12C", Kg=77)
      var_2 = Board(Flight="FL-4", Voucher="AB12C")
  query: |-
    Result of SetWeight: null
    Error in Board: the voucher has lapsed; extend it by 1 month first
  code: |-
    var_1 = ExtendVoucher(Voucher="AB12C", Months=1)
    var_2 = Board(Flight="FL-4", Voucher="AB12C")
- query: "Can Bartholomew Ng go on the soonest one from Tring? Book it only if it can carry him."
  code: |-
    var_1 = VoucherOf(Passenger="Bartholomew Ng")
    var_2 = FlightsFrom(Site="Tring")
    if var_2[0].SpareKg >= var_1.Kg:
        temp_1 = Board(Flight=var_2[0].Flight, Voucher=var_1.Voucher)
- query: "FL-11 too gusty, FL-12 Dave's got flu and can't fly it"
  code: |-
    var_1 = StandDown(Flight="FL-11", Cause="Wind")
    var_2 = StandDown(Flight="FL-12", Cause="Pilot")
- query: "lottie.b+gifts@example.com needs longer to use hers"
  code: |-
    var_1 = VoucherOf(Passenger="lottie.b+gifts@example.com")
    var_2 = ask_user(question="What is the number of months?")
    var_3 = ExtendVoucher(Voucher=var_1.Voucher, Months=var_2)
- query: "I'd like to buy a voucher for two"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "shift the whole of FL-300's party onto FL-305"
  code: |-
    var_1 = Basket(Flight="FL-300")
    for loop_var in var_1.Vouchers:
        temp_1 = Board(Flight="FL-305", Voucher=loop_var)
- query: "ZZ81M on FL-66, with bubbly"
  code: var_1 = Board(Flight="FL-66", Voucher="ZZ81M", Toast="Champagne")
- query: "who's going up next from Llanarth?"
  code: |-
    var_1 = FlightsFrom(Site="Llanarth")
    var_2 = Basket(Flight=var_1[0].Flight)
- messages:
  - {role: user, content: "weekends at York"}
  - {role: assistant, content: 'var_1 = FlightsFrom(Site="York", Weekend=True)'}
  context: 'Result of FlightsFrom: [{"Flight": "FL-71", "SpareKg": 60}, {"Flight": "FL-78", "SpareKg": 410}]'
  query: "I'm 92 kg, voucher HJ55T, whichever will take me"
  code: var_1 = Board(Flight="FL-78", Voucher="HJ55T")
- query: "Esi Quaye is cross. If we've let her down more than 3 times add a year, otherwise three months."
  code: |-
    var_1 = VoucherOf(Passenger="Esi Quaye")
    if var_1.TimesCancelled > 3:
        temp_1 = ExtendVoucher(Voucher=var_1.Voucher, Months=12)
    else:
        temp_2 = ExtendVoucher(Voucher=var_1.Voucher, Months=3)
- query: "scrub FL-19"
  code: |-
    var_1 = ask_user(question="What is the cause?")
    var_2 = StandDown(Flight="FL-19", Cause=var_1)
- query: "Mr and Mrs, both for FL-140: Jens Holt and Amaia Holt"
  code: |-
    var_1 = VoucherOf(Passenger="Jens Holt")
    var_2 = Board(Flight="FL-140", Voucher=var_1.Voucher)
    var_3 = VoucherOf(Passenger="Amaia Holt")
    var_4 = Board(Flight="FL-140", Voucher=var_3.Voucher)
- query: "fog's lifted, FL-90 is back on!"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Ripon is under water after the downpours. Call off all that's planned from there."
  code: |-
    var_1 = FlightsFrom(Site="Ripon")
    for loop_var in var_1:
        temp_1 = StandDown(Flight=loop_var.Flight, Cause="Rain")
- query: "passenger list FL-27"
  code: var_1 = Basket(Flight="FL-27")
- messages:
  - {role: user, content: "dawn flights from Bath"}
  - {role: assistant, content: 'var_1 = FlightsFrom(Site="Bath", Slot="Dawn")'}
  query: "and Frome?"
  code: var_1 = FlightsFrom(Site="Frome", Slot="Dawn")
- query: "Nadia Belkacem is expecting, so two more years on her ride"
  code: |-
    var_1 = VoucherOf(Passenger="Nadia Belkacem")
    var_2 = ExtendVoucher(Voucher=var_1.Voucher, Months=24)
- query: "Not the next one from Perth but the one after, for QW09E"
  code: |-
    var_1 = FlightsFrom(Site="Perth")
    var_2 = Board(Flight=var_1[1].Flight, Voucher="QW09E")
