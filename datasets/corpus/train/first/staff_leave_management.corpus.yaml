tools:
- name: CurrentWorker
  description: Returns the profile of the person using the system.
  read_only: true
  returns: {properties: {workerId: string, teamId: string, managerId: string}}
- name: WorkerByName
  description: Returns a colleague's profile.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The colleague's full or first name.}
  returns: {properties: {workerId: string, teamId: string, managerId: string}}
- name: DaysRemaining
  description: Returns how many days of an allowance are still unused.
  read_only: true
  parameters:
    workerId: {type: string, required: true, description: "The worker's number, such as W104."}
    allowance: {enum: [vacation, sick, study], description: The allowance to check. Vacation is assumed when it is omitted.}
  returns: {type: number}
- name: RequestAbsence
  description: Files an absence for the person using the system.
  parameters:
    type: {enum: [vacation, sick, study, bereavement, parental, jury, unpaid], required: true, description: The reason for being away.}
    firstDay: {type: string, required: true, description: The first day away written as DD.MM.YYYY.}
    lastDay: {type: string, description: The last day away written as DD.MM.YYYY. Omit it for a single day.}
    half: {enum: [am, pm], description: The part of the day if only half is taken.}
- name: PendingForApprover
  description: Lists the absence requests that wait for a manager's decision.
  read_only: true
  parameters:
    approverId: {type: string, required: true, description: The worker number of the manager.}
  returns: {type: array, items: {properties: {requestId: string, workerId: string, days: number}}}
- name: Decide
  description: Grants or refuses somebody's request.
  parameters:
    requestId: {type: string, required: true, description: The request to decide on.}
    approve: {type: boolean, required: true, description: True grants the request and false refuses it.}
    comment: {type: string, description: A remark that the worker will see.}
- name: WithdrawAbsence
  description: Takes back one's own request.
  parameters:
    requestId: {type: string, required: true, description: The request to take back.}
- name: WhoIsOut
  description: Lists the members of a team who are away on a day.
  read_only: true
  parameters:
    teamId: {type: string, required: true, description: The team's code.}
    day: {type: string, required: true, description: The day written as DD.MM.YYYY.}
  returns: {type: array, items: {type: string}}
requests:
- query: "throwing up, not coming in today"
  context: "Today is Tuesday 2025-02-04."
  code: var_1 = RequestAbsence(type="sick", firstDay="04.02.2025")
- query: "How many study days have I got left?"
  code: |-
    var_1 = CurrentWorker()
    var_2 = DaysRemaining(workerId=var_1.workerId, allowance="study")
- query: "Yes to LR-40 and LR-41. No to LR-44, say \"Stocktake week\"."
  code: |-
    var_1 = Decide(requestId="LR-40", approve=True)
    var_2 = Decide(requestId="LR-41", approve=True)
    var_3 = Decide(requestId="LR-44", approve=False, comment="Stocktake week")
- query: "Can I sell five unused days back to the company? Do that for me."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I got a letter from the county court, and it seems I've been picked to sit on a trial. They say to expect to be there from March 9 to March 20, 2026, starting at 8:45 each morning. Could you let the system know?"
  code: var_1 = RequestAbsence(type="jury", firstDay="09.03.2026", lastDay="20.03.2026")
- query: "wave through whatever's waiting on me that is 2 days or shorter"
  code: |-
    var_1 = CurrentWorker()
    var_2 = PendingForApprover(approverId=var_1.workerId)
    for loop_var in var_2:
        if loop_var.days <= 2:
            temp_1 = Decide(requestId=loop_var.requestId, approve=True)
- query: "Who on Esperanza's team is off on Christmas Eve 2025?"
  code: |-
    var_1 = WorkerByName(name="Esperanza")
    var_2 = WhoIsOut(teamId=var_1.teamId, day="24.12.2025")
- query: "My trip fell through so I don't need LR-918 any more"
  code: var_1 = WithdrawAbsence(requestId="LR-918")
- query: "I'd like to book some unpaid time off."
  code: |-
    var_1 = ask_user(question="What is the first day?")
    var_2 = RequestAbsence(type="unpaid", firstDay=var_1)
- query: "Friday afternoon off as holiday please"
  context: "Today is Wednesday 2027-06-16."
  code: var_1 = RequestAbsence(type="vacation", firstDay="18.06.2027", half="pm")
- query: "vacation and sick balances for W771"
  code: |-
    var_1 = DaysRemaining(workerId="W771", allowance="vacation")
    var_2 = DaysRemaining(workerId="W771", allowance="sick")
- query: "As long as nobody in my team is already away on 2 May 2025, book me that day as vacation."
  code: |-
    var_1 = CurrentWorker()
    var_2 = WhoIsOut(teamId=var_1.teamId, day="02.05.2025")
    if len(var_2) == 0:
        temp_1 = RequestAbsence(type="vacation", firstDay="02.05.2025")
- query: "Which public holidays does the Munich office get next year?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My request has been sitting there for eleven days and I'm starting to take it personally. How big is my boss's backlog of things to sign off?"
  code: |-
    var_1 = CurrentWorker()
    var_2 = PendingForApprover(approverId=var_1.managerId)
- messages:
  - {role: user, content: "who's away in T-OPS on 1 July 2024"}
  - {role: assistant, content: 'var_1 = WhoIsOut(teamId="T-OPS", day="01.07.2024")'}
  query: "and the day before?"
  code: var_1 = WhoIsOut(teamId="T-OPS", day="30.06.2024")
- query: "LR-230 is fine by me, tell her \"Enjoy Peru!\""
  code: var_1 = Decide(requestId="LR-230", approve=True, comment="Enjoy Peru!")
- query: "Does Matteo Gallo have any sick days left"
  code: |-
    var_1 = WorkerByName(name="Matteo Gallo")
    var_2 = DaysRemaining(workerId=var_1.workerId, allowance="sick")
- query: "I have accountancy exams on 3 June and on 10 June 2026 and want just those two days as study leave."
  code: |-
    var_1 = RequestAbsence(type="study", firstDay="03.06.2026")
    var_2 = RequestAbsence(type="study", firstDay="10.06.2026")
- query: "Increase W310's yearly allowance to 30 days"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For each request that W12 has to sign off, show me how many days that person has left."
  code: |-
    var_1 = PendingForApprover(approverId="W12")
    for loop_var in var_1:
        temp_1 = DaysRemaining(workerId=loop_var.workerId)
- query: "My grandmother passed away at the weekend. The funeral is in Cebu, so with the flights I will be gone from tomorrow up to and including the 19th. I've told my team already."
  context: "Today is Monday 2023-10-09."
  code: var_1 = RequestAbsence(type="bereavement", firstDay="10.10.2023", lastDay="19.10.2023")
- query: "who does Yevgenia report to"
  code: var_1 = WorkerByName(name="Yevgenia")
- messages:
  - {role: user, content: "Drop LR-600 and instead book vacation 4 to 15 August 2025"}
  - role: assistant
    content: |-
      var_1 = WithdrawAbsence(requestId="LR-600")
      var_2 = RequestAbsence(type="vacation", firstDay="2025-08-04", lastDay="2025-08-15")
  query: "Result of WithdrawAbsence: true\nError in RequestAbsence: dates must be DD.MM.YYYY"
  code: var_1 = RequestAbsence(type="vacation", firstDay="04.08.2025", lastDay="15.08.2025")
- query: "I'm covering for Abdullahi Warsame this week. Grant the first request in his queue."
  code: |-
    var_1 = WorkerByName(name="Abdullahi Warsame")
    var_2 = PendingForApprover(approverId=var_1.workerId)
    var_3 = Decide(requestId=var_2[0].requestId, approve=True)
