tools:
- name: GetLastEruption
  description: Returns the most recent eruptions of a volcano.
  read_only: true
  parameters:
    volcano: {type: string, required: true, description: "The name of the volcano."}
    count: {type: integer, description: "How many eruptions to list. One by default."}
    min_vei: {type: integer, minimum: 0, maximum: 8, description: "The lowest explosivity index to include."}
- name: GetCardPayoffTime
  description: Returns the months needed to clear a credit card debt.
  parameters:
    balance: {type: number, required: true, description: "The amount owed."}
    apr: {type: number, required: true, description: "The yearly interest rate as a decimal fraction."}
    payment: {type: number, required: true, description: "The fixed monthly payment."}
- name: GetBedtime
  description: Suggests when to go to bed in order to wake between sleep cycles.
  parameters:
    wake_at: {type: string, required: true, description: "The waking time in 24-hour HH:MM form."}
    cycles: {type: integer, default: 5, description: "The number of 90-minute cycles to sleep."}
requests:
- query: "Owe 3400 at 22%, paying 150 a month. When am I free?"
  code: var_1 = GetCardPayoffTime(balance=3400.0, apr=0.22, payment=150.0)
- query: "We climb Batur for the sunrise and the guide collects us so early that the alarm is set for 2:15. When should I turn in to get four cycles? And my wife, who is nervous, wants to know when it last blew."
  code: |-
    var_1 = GetBedtime(wake_at="02:15", cycles=4)
    var_2 = GetLastEruption(volcano="Batur")
- query: "When will Katla erupt next?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Three latest eruptions of Hekla and of Merapi"
  code: |-
    var_1 = GetLastEruption(volcano="Hekla", count=3)
    var_2 = GetLastEruption(volcano="Merapi", count=3)
- query: "up at quarter to seven, when do i go to sleep"
  code: var_1 = GetBedtime(wake_at="06:45")
- query: "What's my credit score?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The store card has 820 on it at 29.9% and the Visa 5100 at 18%. If I pay 200 monthly to each, how long does each take?"
  code: |-
    var_1 = GetCardPayoffTime(balance=820.0, apr=0.299, payment=200.0)
    var_2 = GetCardPayoffTime(balance=5100.0, apr=0.18, payment=200.0)
- query: "When did Vesuvius last have one of VEI 4 or more?"
  code: var_1 = GetLastEruption(volcano="Vesuvius", min_vei=4)
- query: "On early shifts I rise at 5am and before nights at 3pm. Bedtimes for six cycles?"
  code: |-
    var_1 = GetBedtime(wake_at="05:00", cycles=6)
    var_2 = GetBedtime(wake_at="15:00", cycles=6)
- query: "Wake me at 6:30."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "With a limit of 8000, a balance of 2,750.50 and interest of 15 percent, how many payments of 95 clear it?"
  code: var_1 = GetCardPayoffTime(balance=2750.5, apr=0.15, payment=95.0)
- query: "6000 at 20% APR: months at 120, at 250, at 400"
  code: |-
    var_1 = GetCardPayoffTime(balance=6000.0, apr=0.2, payment=120.0)
    var_2 = GetCardPayoffTime(balance=6000.0, apr=0.2, payment=250.0)
    var_3 = GetCardPayoffTime(balance=6000.0, apr=0.2, payment=400.0)
