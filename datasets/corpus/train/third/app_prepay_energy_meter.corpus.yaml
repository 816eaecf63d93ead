tools:
- name: GetMeterByAddress
  description: "Finds the meter at one of the user's addresses. Use it when no meter number is known."
  read_only: true
  parameters:
    address: {type: string, required: true, description: The first line of the address is enough.}
    fuel: {enum: [electricity, gas], description: This picks the supply when the home has both.}
  returns: {properties: {meterNo: string}}
- name: GetCredit
  description: Shows how much is left on a meter.
  read_only: true
  parameters:
    meterNo: {type: string, required: true, description: "A meter number looks like MP-40021."}
  returns: {properties: {pence: integer, daysLeft: integer}}
- name: TopUpOnce
  description: Adds credit now from the saved card.
  parameters:
    meterNo: {type: string, required: true, description: This meter is credited.}
    pence: {type: integer, required: true, description: The amount is given in pence.}
- name: TopUpAutomatically
  description: Sets a standing rule that adds credit whenever it runs low.
  parameters:
    meterNo: {type: string, required: true, description: The rule applies to this meter.}
    pence: {type: integer, required: true, description: This much is added each time.}
    belowPence: {type: integer, description: The rule fires under this balance.}
    monthlyCapPence: {type: integer, description: No more than this is spent in a month.}
    textMe: {type: boolean, description: A text is sent for each payment when this is true.}
- name: BorrowEmergencyCredit
  description: Lends a small fixed sum without any payment, to be repaid from the next top-up.
  parameters:
    meterNo: {type: string, required: true, description: This meter gets the loan.}
- name: GetUsage
  description: Shows energy that was used in the past.
  read_only: true
  parameters:
    meterNo: {type: string, required: true, description: This meter is read.}
    start: {type: string, format: date, required: true, description: This is the first day.}
    end: {type: string, format: date, required: true, description: This is the last day.}
    step: {enum: [half_hour, day, week], description: The figures are grouped by this interval.}
    unit: {enum: [kwh, money, carbon], description: The figures are shown in this unit.}
- name: ListSaverEvents
  description: Lists coming hours in which using less power earns a reward, best paid first.
  read_only: true
  returns: {type: array, items: {properties: {eventId: string, rewardPence: integer}}}
- name: JoinSaverEvent
  description: Opts in to one such event.
  parameters:
    eventId: {type: string, required: true, description: This is the event to join.}
requests:
- query: "twenty quid on MP-1180"
  code: var_1 = TopUpOnce(meterNo="MP-1180", pence=2000)
- query: "lights are about to go and I've no money till Friday. MP-7302"
  code: var_1 = BorrowEmergencyCredit(meterNo="MP-7302")
- query: "how much gas is left at 5 Tanner's Yard"
  code: |-
    var_1 = GetMeterByAddress(address="5 Tanner's Yard", fuel="gas")
    var_2 = GetCredit(meterNo=var_1.meterNo)
- query: "My nan is 91 and keeps letting MP-5519 run dry. Arrange it so that fifteen pounds goes on whenever it dips under three, never more than a hundred and twenty in a month. I don't need a message every time."
  code: var_1 = TopUpAutomatically(meterNo="MP-5519", pence=1500, belowPence=300, monthlyCapPence=12000, textMe=False)
- query: "whole street's dark, when's the power back"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "count me in for every one of those use-less hours"
  code: |-
    var_1 = ListSaverEvents()
    for loop_var in var_1:
        temp_1 = JoinSaverEvent(eventId=loop_var.eventId)
- query: "what did MP-220 cost me each day in January 2025"
  code: var_1 = GetUsage(meterNo="MP-220", start="2025-01-01", end="2025-01-31", step="day", unit="money")
- query: "stick some electric on at Flat 2 Quay House"
  code: |-
    var_1 = GetMeterByAddress(address="Flat 2 Quay House", fuel="electricity")
    var_2 = ask_user(question="What is the amount to top up?")
    var_3 = TopUpOnce(meterNo=var_1.meterNo, pence=var_2)
- query: "£12.50 MP-31, £8 MP-32"
  code: |-
    var_1 = TopUpOnce(meterNo="MP-31", pence=1250)
    var_2 = TopUpOnce(meterNo="MP-32", pence=800)
- messages:
  - {role: user, content: "join SV-9 and put £3 on MP-640"}
  - role: assistant
    content: |-
      var_1 = JoinSaverEvent(eventId="SV-9")
      var_2 = TopUpOnce(meterNo="MP-640", pence=300)
  query: |-
    Result of JoinSaverEvent: "joined"
    Error in TopUpOnce: the smallest top-up is 500 pence
  code: var_1 = TopUpOnce(meterNo="MP-640", pence=500)
- query: "bring MP-909 up to exactly £50"
  code: |-
    var_1 = GetCredit(meterNo="MP-909")
    var_2 = TopUpOnce(meterNo="MP-909", pence=5000 - var_1.pence)
- query: "switch me to a monthly bill instead"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're away at my sister's from tomorrow and there's a freezer full of food that I can't afford to lose. Put £25 on, but only if what's there now won't last 10 days."
  context: "Today is Monday 2026-12-21. The user's meter is MP-8844."
  code: |-
    var_1 = GetCredit(meterNo="MP-8844")
    if var_1.daysLeft < 10:
        temp_1 = TopUpOnce(meterNo="MP-8844", pence=2500)
- query: "any chances coming up to get paid for switching things off?"
  code: var_1 = ListSaverEvents()
- query: "yesterday in 30 minute chunks for 71 Brynmor Road"
  context: "Today is Friday 2023-12-01."
  code: |-
    var_1 = GetMeterByAddress(address="71 Brynmor Road")
    var_2 = GetUsage(meterNo=var_1.meterNo, start="2023-11-30", end="2023-11-30", step="half_hour")
- messages:
  - {role: user, content: "saver events?"}
  - {role: assistant, content: 'var_1 = ListSaverEvents()'}
  context: 'Result of ListSaverEvents: [{"eventId": "SV-41", "rewardPence": 320}, {"eventId": "SV-44", "rewardPence": 150}, {"eventId": "SV-45", "rewardPence": 20}]'
  query: "the two that pay over a pound"
  code: |-
    var_1 = JoinSaverEvent(eventId="SV-41")
    var_2 = JoinSaverEvent(eventId="SV-44")
- query: "balances, MP-12 and MP-13"
  code: |-
    var_1 = GetCredit(meterNo="MP-12")
    var_2 = GetCredit(meterNo="MP-13")
- query: "just sign me up to the best-paying saver hour"
  code: |-
    var_1 = ListSaverEvents()
    var_2 = JoinSaverEvent(eventId=var_1[0].eventId)
- query: "put a tenner on"
  code: |-
    var_1 = ask_user(question="What is the meter number?")
    var_2 = TopUpOnce(meterNo=var_1, pence=1000)
- query: "take the emergency loan on MP-77 if there's less than a pound on it"
  code: |-
    var_1 = GetCredit(meterNo="MP-77")
    if var_1.pence < 100:
        temp_1 = BorrowEmergencyCredit(meterNo="MP-77")
- query: "I topped up the wrong meter, move the £20 from MP-31 across to MP-32"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "MP-404: £10 right now, and another £10 every time it gets low"
  code: |-
    var_1 = TopUpOnce(meterNo="MP-404", pence=1000)
    var_2 = TopUpAutomatically(meterNo="MP-404", pence=1000)
- query: "CO2 footprint of MP-58 across 2024"
  code: var_1 = GetUsage(meterNo="MP-58", start="2024-01-01", end="2024-12-31", unit="carbon")
- messages:
  - {role: user, content: "£15 on MP-100"}
  - {role: assistant, content: 'var_1 = TopUpOnce(meterNo="MP-100", pence=1500)'}
  query: "same for the gas at 8 Ash Grove"
  code: |-
    var_1 = GetMeterByAddress(address="8 Ash Grove", fuel="gas")
    var_2 = TopUpOnce(meterNo=var_1.meterNo, pence=1500)
