tools:
- name: ecf_find_cases
  description: Cases in which a person or company is a party, most recently filed first.
  read_only: true
  parameters:
    party: {type: string, required: true}
    division: {enum: [civil, criminal, family, probate]}
  returns: {type: array, items: {properties: {docket_no: string, judge: string, status: {enum: [open, closed]}}}}
- name: ecf_case_detail
  description: One case, by docket number.
  read_only: true
  parameters:
    docket_no: {type: string, required: true}
  returns: {properties: {judge: string, fees_due: number, next_hearing_id: string, counsel: "list[string]"}}
- name: ecf_judge_calendar
  description: A judge's hearings on one day.
  read_only: true
  parameters:
    judge: {type: string, required: true, description: Surname only}
    date: {type: string, required: true, description: MM/DD/YYYY}
  returns: {type: array, items: {properties: {hearing_id: string, docket_no: string, in_custody: boolean}}}
- name: ecf_set_hearing
  description: Put a new hearing on the calendar.
  parameters:
    docket_no: {type: string, required: true}
    type: {enum: [arraignment, motion, status, trial, sentencing], required: true}
    date: {type: string, required: true, description: MM/DD/YYYY}
    time: {type: string, format: time, description: "24-hour HH:MM"}
    remote: {type: boolean}
  returns: {properties: {hearing_id: string}}
- name: ecf_continue_hearing
  description: Move an existing hearing to a later date.
  parameters:
    hearing_id: {type: string, required: true}
    new_date: {type: string, required: true, description: MM/DD/YYYY}
- name: ecf_vacate_hearing
  description: Strike a hearing with no new date.
  parameters:
    hearing_id: {type: string, required: true}
- name: ecf_book_interpreter
  parameters:
    hearing_id: {type: string, required: true}
    language: {type: string, required: true}
- name: ecf_serve_notice
  description: Send a notice to attorneys.
  parameters:
    docket_no: {type: string, required: true}
    recipients: {type: array, items: {type: string}, required: true, description: Bar numbers}
    text: {type: string, required: true}
requests:
- query: "Judge Whitcombe is out sick tomorrow. Push her whole list to March 20."
  context: "Today is Wednesday 2025-03-05."
  code: |-
    var_1 = ecf_judge_calendar(judge="Whitcombe", date="03/06/2025")
    for loop_var in var_1:
        temp_1 = ecf_continue_hearing(hearing_id=loop_var.hearing_id, new_date="03/20/2025")
- query: "any divorce or custody matters involving Renata Villalobos?"
  code: var_1 = ecf_find_cases(party="Renata Villalobos", division="family")
- query: "Sentencing in 24-CR-0912 on 8 January 2026 at half past one in the afternoon. Defendant needs Tagalog."
  code: |-
    var_1 = ecf_set_hearing(docket_no="24-CR-0912", type="sentencing", date="01/08/2026", time="13:30")
    var_2 = ecf_book_interpreter(hearing_id=var_1.hearing_id, language="Tagalog")
- query: "Seal the record in 22-FA-1180"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Counsel for both sides telephoned chambers at 4:50 to advise that 23-CV-4471 has settled for an undisclosed sum after 14 months of discovery. The upcoming hearing is therefore unnecessary and will not be reset. Kindly take it off."
  code: |-
    var_1 = ecf_case_detail(docket_no="23-CV-4471")
    var_2 = ecf_vacate_hearing(hearing_id=var_1.next_hearing_id)
- query: "H-5120 needs both Somali and Amharic"
  code: |-
    var_1 = ecf_book_interpreter(hearing_id="H-5120", language="Somali")
    var_2 = ecf_book_interpreter(hearing_id="H-5120", language="Amharic")
- query: "tell all the attorneys on 25-CV-0033 \"Courtroom changed to 4B\""
  code: |-
    var_1 = ecf_case_detail(docket_no="25-CV-0033")
    var_2 = ecf_serve_notice(docket_no="25-CV-0033", recipients=var_1.counsel, text="Courtroom changed to 4B")
- query: "adjourn H-771 to 2026-10-02"
  code: var_1 = ecf_continue_hearing(hearing_id="H-771", new_date="10/02/2026")
- query: "If fees are outstanding in 25-PR-0208, notify counsel: 'Filing fee unpaid'. If not, set a status conference for June 9, 2026."
  code: |-
    var_1 = ecf_case_detail(docket_no="25-PR-0208")
    if var_1.fees_due > 0:
        temp_1 = ecf_serve_notice(docket_no="25-PR-0208", recipients=var_1.counsel, text="Filing fee unpaid")
    else:
        temp_2 = ecf_set_hearing(docket_no="25-PR-0208", type="status", date="06/09/2026")
- query: "H-903 has to be postponed"
  code: |-
    var_1 = ask_user(question="What is the new date?")
    var_2 = ecf_continue_hearing(hearing_id="H-903", new_date=var_1)
- query: "What else does the judge on 24-CV-7001 have on 04/14/2025?"
  code: |-
    var_1 = ecf_case_detail(docket_no="24-CV-7001")
    var_2 = ecf_judge_calendar(judge=var_1.judge, date="04/14/2025")
- messages:
  - {role: user, content: "Arraign 25-CR-0410 on 07/04/2025, Korean interpreter"}
  - {role: assistant, content: "var_1 = ecf_set_hearing(docket_no=\"25-CR-0410\", type=\"arraignment\", date=\"07/04/2025\")\nvar_2 = ecf_book_interpreter(hearing_id=var_1.hearing_id, language=\"Korean\")"}
  query: "Error in ecf_set_hearing: court holiday; the next court day is 07/07/2025"
  code: |-
    var_1 = ecf_set_hearing(docket_no="25-CR-0410", type="arraignment", date="07/07/2025")
    var_2 = ecf_book_interpreter(hearing_id=var_1.hearing_id, language="Korean")
- query: "Do you think I'd win if I sued my landlord?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "calendars of Hon. Maria Okafor and Hon. Peter Lund for Sept 3 2025"
  code: |-
    var_1 = ecf_judge_calendar(judge="Okafor", date="09/03/2025")
    var_2 = ecf_judge_calendar(judge="Lund", date="09/03/2025")
- query: "The sheriff has informed us that the transport van will not be running on 02/10/2026, so nobody can be brought over from the jail. For Judge Amari that day, move only the in-custody matters to 02/12/2026 and leave the other 15 or so alone."
  code: |-
    var_1 = ecf_judge_calendar(judge="Amari", date="02/10/2026")
    for loop_var in var_1:
        if loop_var.in_custody:
            temp_1 = ecf_continue_hearing(hearing_id=loop_var.hearing_id, new_date="02/12/2026")
- query: "motion hearing by video, 9am, 11/18/2025, 25-CV-1902"
  code: var_1 = ecf_set_hearing(docket_no="25-CV-1902", type="motion", date="11/18/2025", time="09:00", remote=True)
- query: "Get a Portuguese interpreter for the next hearing in Joao Teixeira's latest criminal case"
  code: |-
    var_1 = ecf_find_cases(party="Joao Teixeira", division="criminal")
    var_2 = ecf_case_detail(docket_no=var_1[0].docket_no)
    var_3 = ecf_book_interpreter(hearing_id=var_2.next_hearing_id, language="Portuguese")
- query: "Pull details on each of Brightwater Holdings' cases that's still open"
  code: |-
    var_1 = ecf_find_cases(party="Brightwater Holdings")
    for loop_var in var_1:
        if loop_var.status == "open":
            temp_1 = ecf_case_detail(docket_no=loop_var.docket_no)
- query: "Notice to bar nos. 55102 and 60877 in 24-PR-0077, \"Inventory is past due\""
  code: var_1 = ecf_serve_notice(docket_no="24-PR-0077", recipients=["55102", "60877"], text="Inventory is past due")
- query: "reassign 25-CV-0650 to Judge Lund, there's a conflict"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "cases for Nils Ekberg"}
  - {role: assistant, content: var_1 = ecf_find_cases(party="Nils Ekberg")}
  context: 'Result of ecf_find_cases: [{"docket_no": "25-CV-0301", "judge": "Amari", "status": "closed"}, {"docket_no": "24-CV-2216", "judge": "Lund", "status": "open"}]'
  query: "set the live one for trial on May 4, 2026"
  code: var_1 = ecf_set_hearing(docket_no="24-CV-2216", type="trial", date="05/04/2026")
- query: "strike H-40, and H-41 goes over to 12/01/2025"
  code: |-
    var_1 = ecf_vacate_hearing(hearing_id="H-40")
    var_2 = ecf_continue_hearing(hearing_id="H-41", new_date="12/01/2025")
- query: "how much is owed in fees on the newest suit with Calloway Freight as a party"
  code: |-
    var_1 = ecf_find_cases(party="Calloway Freight")
    var_2 = ecf_case_detail(docket_no=var_1[0].docket_no)
- query: "There is a gentleman at window 2 who is representing himself and has been waiting since 8:15. All he has is a slip of paper with 25-FA-0519 on it, and he'd like to know which judge he's been given."
  code: var_1 = ecf_case_detail(docket_no="25-FA-0519")
