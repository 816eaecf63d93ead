tools:
- name: MachinesAt
  description: The machines at a named location.
  read_only: true
  parameters:
    Location: {type: string, required: true}
  returns: {type: array, items: {properties: {Serial: string, Online: boolean}}}
- name: ReadTelemetry
  description: Current readings of a machine.
  read_only: true
  parameters:
    Serial: {type: string, required: true, description: "Serial number, e.g. VM-0000"}
  returns: {properties: {TempC: number, FillPercent: integer}}
- name: SalesForDay
  description: A machine's takings on one day.
  read_only: true
  parameters:
    Serial: {type: string, required: true, description: "Serial number, e.g. VM-0000"}
    Day: {type: string, format: date, required: true}
  returns: {type: number}
- name: SetPrice
  description: Price one slot.
  parameters:
    Serial: {type: string, required: true, description: "Serial number, e.g. VM-0000"}
    Slot: {type: string, required: true, description: "e.g. A1"}
    Cents: {type: integer, required: true}
  returns: {type: boolean}
- name: SetTemperature
  description: Set the chiller.
  parameters:
    Serial: {type: string, required: true, description: "Serial number, e.g. VM-0000"}
    TempC: {type: number, required: true}
  returns: {type: boolean}
- name: Reboot
  description: Restart a machine.
  parameters:
    Serial: {type: string, required: true, description: "Serial number, e.g. VM-0000"}
  returns: {type: boolean}
- name: RequestVisit
  description: Add a machine to a driver's route.
  parameters:
    Serial: {type: string, required: true, description: "Serial number, e.g. VM-0000"}
    Reason: {enum: [restock, jam, cash_collection, cleaning], required: true}
    Urgent: {type: boolean}
  returns: {properties: {VisitNo: string}}
requests:
- query: "C4 on VM-5172 should be €1.80."
  code: var_1 = SetPrice(Serial="VM-5172", Slot="C4", Cents=180)
- query: "C4 on VM-5172 should be 95 cents."
  code: var_1 = SetPrice(Serial="VM-5172", Slot="C4", Cents=95)
- query: "The caretaker phoned about VM-3308. A bag of crisps is wedged against the glass, nothing will drop, and the students have taken to shaking the whole machine. Send a driver."
  code: var_1 = RequestVisit(Serial="VM-3308", Reason="jam")
- query: "The caretaker phoned about VM-3308. A can has burst against the glass, everything is sticky, and the students have started complaining about the smell. Send a driver."
  code: var_1 = RequestVisit(Serial="VM-3308", Reason="cleaning")
- query: "How cold is VM-846? Should be 4 degrees."
  code: var_1 = ReadTelemetry(Serial="VM-846")
- query: "Make VM-846 colder. Should be 4 degrees."
  code: var_1 = SetTemperature(Serial="VM-846", TempC=4.0)
- query: "restart the machine at Eastgate Library"
  code: |-
    var_1 = MachinesAt(Location="Eastgate Library")
    var_2 = Reboot(Serial=var_1[0].Serial)
- query: "restart the machine VM-2615"
  code: var_1 = Reboot(Serial="VM-2615")
- query: "What did VM-7459 take yesterday?"
  context: "Today is Monday 2026-06-01."
  code: var_1 = SalesForDay(Serial="VM-7459", Day="2026-05-31")
- query: "What has VM-7459 taken today?"
  context: "Today is Monday 2026-06-01."
  code: var_1 = SalesForDay(Serial="VM-7459", Day="2026-06-01")
- query: "VM-931 needs refilling."
  code: var_1 = RequestVisit(Serial="VM-931", Reason="restock")
- query: "VM-931 needs refilling, as an emergency."
  code: var_1 = RequestVisit(Serial="VM-931", Reason="restock", Urgent=True)
- query: "There was a power cut across Central Station overnight and the card readers tend to sulk afterwards. Reboot any machine there that's offline."
  code: |-
    var_1 = MachinesAt(Location="Central Station")
    for loop_var in var_1:
        if not loop_var.Online:
            temp_1 = Reboot(Serial=loop_var.Serial)
- query: "There was a power cut across Central Station overnight and the card readers tend to sulk afterwards. Reboot every machine there to be safe."
  code: |-
    var_1 = MachinesAt(Location="Central Station")
    for loop_var in var_1:
        temp_1 = Reboot(Serial=loop_var.Serial)
- query: "Someone lost €2 in VM-1284, give it back to them."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The coin box is full in VM-1284, have it emptied."
  code: var_1 = RequestVisit(Serial="VM-1284", Reason="cash_collection")
- query: "Charge 220 cents for slot B7 on VM-6093."
  code: var_1 = SetPrice(Serial="VM-6093", Slot="B7", Cents=220)
- query: "Charge 220 cents for the flapjacks on VM-6093."
  code: |-
    var_1 = ask_user(question="What is the slot?")
    var_2 = SetPrice(Serial="VM-6093", Slot=var_1, Cents=220)
- query: "Set VM-477 to 3.5 degrees and restart it."
  code: |-
    var_1 = SetTemperature(Serial="VM-477", TempC=3.5)
    var_2 = Reboot(Serial="VM-477")
- query: "Set VM-477 to 3.5 degrees without restarting it."
  code: var_1 = SetTemperature(Serial="VM-477", TempC=3.5)
- query: "If VM-8820 is under a quarter full, get it topped up."
  code: |-
    var_1 = ReadTelemetry(Serial="VM-8820")
    if var_1.FillPercent < 25:
        temp_1 = RequestVisit(Serial="VM-8820", Reason="restock")
- query: "Is VM-8820 under a quarter full?"
  code: var_1 = ReadTelemetry(Serial="VM-8820")
- query: "What machines do we have at Riverside Gym?"
  code: var_1 = MachinesAt(Location="Riverside Gym")
- query: "Install another machine at Riverside Gym."
  code: "#Unanswerable_Invalid_Query_Error"
