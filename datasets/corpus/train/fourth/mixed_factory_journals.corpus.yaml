tools:
- name: machine.get_status
  description: "Get the status of a production machine."
  read_only: true
  parameters:
    machine_id: {type: string, required: true, description: "The machine ID, e.g. M-01."}
  returns:
    type: object
    properties:
      state: {type: string}
      temperature: {type: number}
- name: machine.most_downtime
  description: "Find the machine with the most downtime this week."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      machine_id: {type: string}
      hours: {type: number}
- name: machine.request_repair
  description: "Request a repair for a machine."
  parameters:
    machine_id: {type: string, required: true, description: "The machine ID."}
    issue: {type: string, description: "The problem, e.g. overheating."}
  returns:
    type: object
    properties:
      work_order: {type: string}
- name: journal.get_impact_factor
  description: "Get a journal's impact factor."
  read_only: true
  parameters:
    journal: {type: string, required: true, description: "The journal name, e.g. Nature."}
    year: {type: integer, description: "The report year."}
  returns:
    type: object
    properties:
      impact_factor: {type: number}
- name: journal.get_review_time
  description: "Get a journal's average peer review time."
  read_only: true
  parameters:
    journal: {type: string, required: true, description: "The journal name."}
  returns:
    type: object
    properties:
      days: {type: integer}
- name: journal.withdraw
  description: "Withdraw a submitted manuscript."
  parameters:
    manuscript_id: {type: string, required: true, description: "The manuscript ID."}
    reason: {type: string, description: "The reason for withdrawing."}
  returns:
    type: object
    properties:
      withdrawn: {type: boolean}
requests:
- query: "Is CNC-4f08 running?"
  code: |-
    var_1 = machine.get_status(machine_id="CNC-4f08")
- query: "Get the impact factor of Tribology Letters."
  code: |-
    var_1 = journal.get_impact_factor(journal="Tribology Letters")
- query: "Press HP_220 has a hydraulic leak. Can you send someone to fix it?"
  code: |-
    var_1 = machine.request_repair(machine_id="HP_220", issue="hydraulic leak")
- query: "How long does Acta Materialia usually take to review a paper?"
  code: |-
    var_1 = journal.get_review_time(journal="Acta Materialia")
- query: "Which machine has been down the longest this week?"
  code: |-
    var_1 = machine.most_downtime()
- query: "Withdraw manuscript JMPT-D-26-01877R1."
  code: |-
    var_1 = journal.withdraw(manuscript_id="JMPT-D-26-01877R1")
- query: "I want to withdraw my manuscript because of a data error."
  code: |-
    var_1 = ask_user(question="What is the manuscript ID?")
    var_2 = journal.withdraw(manuscript_id=var_1, reason="data error")
- query: "First, find the machine with the most downtime. Then request a repair for it. Finally, get the 2024 impact factor of Wear."
  code: |-
    var_1 = machine.most_downtime()
    var_2 = machine.request_repair(machine_id=var_1.machine_id)
    var_3 = journal.get_impact_factor(journal="Wear", year=2024)
- query: "Withdraw manuscript 26-0931, citing duplicate submission. After that, look up the impact factor of Robotica. Additionally, get its review time. Lastly, check the status of machine R7."
  code: |-
    var_1 = journal.withdraw(manuscript_id="26-0931", reason="duplicate submission")
    var_2 = journal.get_impact_factor(journal="Robotica")
    var_3 = journal.get_review_time(journal="Robotica")
    var_4 = machine.get_status(machine_id="R7")
- query: "Check on machine L-118. Once done, open a repair request for its worn belt. Then tell me which machine lost the most hours this week."
  code: |-
    var_1 = machine.get_status(machine_id="L-118")
    var_2 = machine.request_repair(machine_id="L-118", issue="worn belt")
    var_3 = machine.most_downtime()
- query: "Get the review time at Mechatronics. Get it for Automatica as well. Next, show the status of weld3. Show the status of weld4. Finally, request a repair on paint1."
  code: |-
    var_1 = journal.get_review_time(journal="Mechatronics")
    var_2 = journal.get_review_time(journal="Automatica")
    var_3 = machine.get_status(machine_id="weld3")
    var_4 = machine.get_status(machine_id="weld4")
    var_5 = machine.request_repair(machine_id="paint1")
- query: "Report spindle vibration on machine 6620 for repair. Then pull my submission m88Q. I'd also like the impact factor of Polymer Testing."
  code: |-
    var_1 = machine.request_repair(machine_id="6620", issue="spindle vibration")
    var_2 = journal.withdraw(manuscript_id="m88Q")
    var_3 = journal.get_impact_factor(journal="Polymer Testing")
