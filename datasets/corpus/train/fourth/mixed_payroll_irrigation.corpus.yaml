tools:
- name: GetPayslip
  description: "Get an employee's payslip."
  read_only: true
  parameters:
    EmployeeId: {type: string, required: true, description: "The employee ID, e.g. E001."}
    Month: {type: string, description: "The month, e.g. January."}
  returns:
    type: object
    properties:
      Gross: {type: number}
      Net: {type: number}
- name: AddBonus
  description: "Add a one-time bonus to an employee's pay."
  parameters:
    EmployeeId: {type: string, required: true, description: "The employee ID."}
    Amount: {type: number, required: true, description: "The bonus in dollars."}
    Reason: {type: string, description: "The reason, e.g. performance."}
  returns:
    type: object
    properties:
      PaymentId: {type: string}
- name: GetNextPayday
  description: "Get the date of the next payroll run."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      Date: {type: string}
- name: StartIrrigation
  description: "Start watering a zone."
  parameters:
    Zone: {type: string, required: true, description: "The zone name, e.g. Zone A."}
    Minutes: {type: integer, description: "How long to water."}
  returns:
    type: object
    properties:
      RunId: {type: string}
- name: StopIrrigation
  description: "Stop watering a zone."
  parameters:
    Zone: {type: string, required: true, description: "The zone name."}
  returns:
    type: object
    properties:
      LitersUsed: {type: number}
- name: FindDriestZone
  description: "Find the zone with the lowest soil moisture."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      Zone: {type: string}
      Moisture: {type: number}
requests:
- query: "When do we get paid next?"
  code: |-
    var_1 = GetNextPayday()
- query: "Water the Pivot 3 zone for an hour and a half."
  code: |-
    var_1 = StartIrrigation(Zone="Pivot 3", Minutes=90)
- query: "Give employee EMP-7t402 a bonus of $1,137.45."
  code: |-
    var_1 = AddBonus(EmployeeId="EMP-7t402", Amount=1137.45)
- query: "Shut off the water in South Terrace."
  code: |-
    var_1 = StopIrrigation(Zone="South Terrace")
- query: "I need the October payslip for employee 009316."
  code: |-
    var_1 = GetPayslip(EmployeeId="009316", Month="October")
- query: "Which part of the farm is the driest right now?"
  code: |-
    var_1 = FindDriestZone()
- query: "Start irrigation in zone dr-08w."
  code: |-
    var_1 = StartIrrigation(Zone="dr-08w")
- query: "First, find the driest zone. Then water it for 40 minutes. Finally, get the payslip of employee F218."
  code: |-
    var_1 = FindDriestZone()
    var_2 = StartIrrigation(Zone=var_1.Zone, Minutes=40)
    var_3 = GetPayslip(EmployeeId="F218")
- query: "Stop the irrigation in Block 9. After that, start it in Block 10. Additionally, award employee 5531 $250 for harvest overtime. Lastly, tell me the next payday."
  code: |-
    var_1 = StopIrrigation(Zone="Block 9")
    var_2 = StartIrrigation(Zone="Block 10")
    var_3 = AddBonus(EmployeeId="5531", Amount=250, Reason="harvest overtime")
    var_4 = GetNextPayday()
- query: "Pull the November payslip for w4407. Once done, add a $400 bonus for that employee. Then turn off the water in Nursery Beds."
  code: |-
    var_1 = GetPayslip(EmployeeId="w4407", Month="November")
    var_2 = AddBonus(EmployeeId="w4407", Amount=400)
    var_3 = StopIrrigation(Zone="Nursery Beds")
- query: "Check the next payroll date. Add a $75 bonus for employee 1203. Add a $120 bonus for employee 1219. Next, irrigate Melon Patch for 25 minutes. Finally, report which zone has the least moisture."
  code: |-
    var_1 = GetNextPayday()
    var_2 = AddBonus(EmployeeId="1203", Amount=75)
    var_3 = AddBonus(EmployeeId="1219", Amount=120)
    var_4 = StartIrrigation(Zone="Melon Patch", Minutes=25)
    var_5 = FindDriestZone()
- query: "Rain is on its way, so stop watering Upper Vines. Stop Lower Vines as well. Then show me the June payslip for employee H66."
  code: |-
    var_1 = StopIrrigation(Zone="Upper Vines")
    var_2 = StopIrrigation(Zone="Lower Vines")
    var_3 = GetPayslip(EmployeeId="H66", Month="June")
