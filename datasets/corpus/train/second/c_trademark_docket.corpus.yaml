tools:
- name: FindMark
  description: Searches the firm's portfolio for a trademark by its wording and returns the matter that it is filed under.
  read_only: true
  parameters:
    wording: {type: string, required: true, description: The words of the mark.}
  returns: {properties: {matterId: string}}
- name: GetMatter
  description: Returns the standing of one matter.
  read_only: true
  parameters:
    matterId: {type: string, required: true, description: "The matter number, such as TM-0001."}
  returns: {properties: {opposed: boolean, daysToExpiry: integer}}
- name: ListClientMatters
  description: Returns all of a client's matters.
  read_only: true
  parameters:
    clientCode: {type: string, required: true, description: "The client code, such as CL-ACME."}
  returns: {type: array, items: {properties: {matterId: string, daysToExpiry: integer}}}
- name: FileRenewal
  description: Renews a registration at the registry.
  parameters:
    matterId: {type: string, required: true, description: "The matter number, such as TM-0001."}
    classes: {type: "list[integer]", description: Renews only these classes of goods. All are renewed if it is left out.}
  returns: {type: string, description: The filing receipt}
- name: SurrenderMark
  description: Gives up the registration at the registry. This cannot be undone.
  parameters:
    matterId: {type: string, required: true, description: "The matter number, such as TM-0001."}
  returns: {type: string, description: The filing receipt}
- name: ArchiveMatter
  description: Moves the firm's file to the archive. The registration is not affected.
  parameters:
    matterId: {type: string, required: true, description: "The matter number, such as TM-0001."}
  returns: {type: boolean}
- name: AddDeadline
  description: Enters a date in the docket.
  parameters:
    matterId: {type: string, required: true, description: "The matter number, such as TM-0001."}
    due: {type: string, format: date, required: true, description: The day on which it falls due.}
  returns: {type: string, description: The docket entry's ID}
- name: StartWatch
  description: Starts watching for other people's similar applications.
  parameters:
    matterId: {type: string, required: true, description: "The matter number, such as TM-0001."}
    scope: {enum: [domestic, regional, worldwide], description: Where to watch.}
    months: {type: integer, description: How many months the watch runs.}
  returns: {type: string, description: The watch's ID}
requests:
- query: "Renew TM-4417."
  code: var_1 = FileRenewal(matterId="TM-4417")
- query: "Renew TM-4417 in classes 9 and 42 only."
  code: var_1 = FileRenewal(matterId="TM-4417", classes=[9, 42])
- query: "Has anyone opposed SUNPETAL?"
  code: |-
    var_1 = FindMark(wording="SUNPETAL")
    var_2 = GetMatter(matterId=var_1.matterId)
- query: "Has anyone opposed TM-2758?"
  code: var_1 = GetMatter(matterId="TM-2758")
- query: "The client wrote this morning to say that they have moved their work to another firm, with thanks for twelve years of service. They are keeping the registration, so just put our file on TM-903 away."
  code: var_1 = ArchiveMatter(matterId="TM-903")
- query: "The client wrote this morning to say that they have settled with the other side, with thanks for twelve months of patience. They are giving up the registration, so tell the registry that TM-903 is relinquished."
  code: var_1 = SurrenderMark(matterId="TM-903")
- query: "Watch TM-6120 for copycats for two years."
  code: var_1 = StartWatch(matterId="TM-6120", months=24)
- query: "Watch TM-6120 for copycats for nine months."
  code: var_1 = StartWatch(matterId="TM-6120", months=9)
- query: "Renew any of CL-VELA's marks that expire in under 90 days."
  code: |-
    var_1 = ListClientMatters(clientCode="CL-VELA")
    for loop_var in var_1:
        if loop_var.daysToExpiry < 90:
            temp_1 = FileRenewal(matterId=loop_var.matterId)
- query: "Renew all of CL-VELA's marks, whenever they expire."
  code: |-
    var_1 = ListClientMatters(clientCode="CL-VELA")
    for loop_var in var_1:
        temp_1 = FileRenewal(matterId=loop_var.matterId)
- query: "Docket TM-385 for this Friday."
  context: "Today is Monday 2027-10-11."
  code: var_1 = AddDeadline(matterId="TM-385", due="2027-10-15")
- query: "Docket a deadline on TM-385."
  code: |-
    var_1 = ask_user(question="What is the due date?")
    var_2 = AddDeadline(matterId="TM-385", due=var_1)
- query: "Keep an eye out for lookalikes of TM-7731 in every country there is."
  code: var_1 = StartWatch(matterId="TM-7731", scope="worldwide")
- query: "Keep an eye out for lookalikes of TM-7731 in our own country only."
  code: var_1 = StartWatch(matterId="TM-7731", scope="domestic")
- query: "File a new application for the mark OAKHAVEN."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "File a renewal for the mark OAKHAVEN."
  code: |-
    var_1 = FindMark(wording="OAKHAVEN")
    var_2 = FileRenewal(matterId=var_1.matterId)
- query: "Surrender TM-1562, then archive the file."
  code: |-
    var_1 = SurrenderMark(matterId="TM-1562")
    var_2 = ArchiveMatter(matterId="TM-1562")
- query: "Surrender TM-1562, but keep the file open."
  code: var_1 = SurrenderMark(matterId="TM-1562")
- query: "The publication period on TM-8049 ended last week and I have heard nothing, which makes me suspicious. If it has been opposed, put a deadline in for tomorrow."
  context: "Today is Tuesday 2025-12-02."
  code: |-
    var_1 = GetMatter(matterId="TM-8049")
    if var_1.opposed:
        temp_1 = AddDeadline(matterId="TM-8049", due="2025-12-03")
- query: "The publication period on TM-8049 ended last week and I have now heard from the registry. As it has been opposed, put a deadline in for tomorrow."
  context: "Today is Tuesday 2025-12-02."
  code: var_1 = AddDeadline(matterId="TM-8049", due="2025-12-03")
- query: "What marks do we hold for CL-NORD?"
  code: var_1 = ListClientMatters(clientCode="CL-NORD")
- query: "What fees are outstanding for CL-NORD?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "when does TM-526 need renewing"
  code: var_1 = GetMatter(matterId="TM-526")
- query: "TM-526 needs renewing, do it"
  code: var_1 = FileRenewal(matterId="TM-526")
