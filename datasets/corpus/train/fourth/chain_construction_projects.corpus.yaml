tools:
- name: FindJobsite
  description: "Finds a construction project by name."
  read_only: true
  parameters:
    Name: {type: string, required: true, description: "Project name."}
  returns: {properties: {SiteId: string, ArchitectId: string, ContingencyUsd: number}}
- name: FindSubcontractor
  description: "Finds a subcontractor by company name."
  read_only: true
  parameters:
    Company: {type: string, required: true, description: "Company name."}
  returns: {properties: {SubId: string, InsuranceValid: boolean}}
- name: ListPunchItems
  description: "Lists open defects, oldest first."
  read_only: true
  parameters:
    SiteId: {type: string, description: "Site ID."}
    Trade: {enum: ["drywall", "electrical", "plumbing", "paint"], description: "Trade."}
    Floor: {type: integer, description: "Floor number."}
    SubId: {type: string, description: "Responsible subcontractor."}
  returns: {type: array, items: {properties: {ItemId: string, Summary: string}}}
- name: AddPunchItem
  description: "Records a defect."
  parameters:
    SiteId: {type: string, required: true, description: "Site ID."}
    Summary: {type: string, required: true, description: "What is wrong."}
    Floor: {type: integer, description: "Floor number."}
  returns: {properties: {ItemId: string}}
- name: AssignPunchItem
  description: "Gives a defect to a subcontractor."
  parameters:
    ItemId: {type: string, required: true, description: "Item ID."}
    SubId: {type: string, required: true, description: "Subcontractor ID."}
  returns: {properties: {DueDate: string}}
- name: ClosePunchItem
  description: "Marks a defect as fixed."
  parameters:
    ItemId: {type: string, required: true, description: "Item ID."}
  returns: {properties: {ClosedOn: string}}
- name: SubmitRfi
  description: "Sends a request for information."
  parameters:
    SiteId: {type: string, required: true, description: "Site ID."}
    RecipientId: {type: string, required: true, description: "Who should answer."}
    Question: {type: string, required: true, description: "The question."}
  returns: {properties: {RfiNumber: integer}}
requests:
- query: "Close punch item PI-2284."
  code: |-
    var_1 = ClosePunchItem(ItemId="PI-2284")
- query: "Add \"cracked tile at entry\" to the punch list of site JS-41, floor 2."
  code: |-
    var_1 = AddPunchItem(SiteId="JS-41", Summary="cracked tile at entry", Floor=2)
- query: "what's open for sub SB-190"
  code: |-
    var_1 = ListPunchItems(SubId="SB-190")
- query: "Ask the architect on Harbor Lofts \"Which finish goes on the stair rails?\""
  code: |-
    var_1 = FindJobsite(Name="Harbor Lofts")
    var_2 = SubmitRfi(SiteId=var_1.SiteId, RecipientId=var_1.ArchitectId, Question="Which finish goes on the stair rails?")
- query: "I walked the building with the owner for 3 hours today, and Mrs. Dunn notices everything. Log \"outlet cover missing\" at Cedar Middle School and give it to Voltline Electric."
  code: |-
    var_1 = FindJobsite(Name="Cedar Middle School")
    var_2 = AddPunchItem(SiteId=var_1.SiteId, Summary="outlet cover missing")
    var_3 = FindSubcontractor(Company="Voltline Electric")
    var_4 = AssignPunchItem(ItemId=var_2.ItemId, SubId=var_3.SubId)
- query: "Which defects does Ace Interiors still have at Midtown Clinic?"
  code: |-
    var_1 = FindSubcontractor(Company="Ace Interiors")
    var_2 = FindJobsite(Name="Midtown Clinic")
    var_3 = ListPunchItems(SiteId=var_2.SiteId, SubId=var_1.SubId)
- query: "Hand the oldest plumbing item at JS-08 to SB-312."
  code: |-
    var_1 = ListPunchItems(SiteId="JS-08", Trade="plumbing")
    var_2 = AssignPunchItem(ItemId=var_1[0].ItemId, SubId="SB-312")
- query: "The fifth floor of JS-27 passed its walkthrough, so close all the paint items there."
  code: |-
    var_1 = ListPunchItems(SiteId="JS-27", Trade="paint", Floor=5)
    for loop_var in var_1:
        temp_1 = ClosePunchItem(ItemId=loop_var.ItemId)
- query: "Reassign all of SB-044's sheetrock items to SB-207."
  code: |-
    var_1 = ListPunchItems(Trade="drywall", SubId="SB-044")
    for loop_var in var_1:
        temp_1 = AssignPunchItem(ItemId=loop_var.ItemId, SubId="SB-207")
- query: "If Delta Mechanical's insurance is valid, assign PI-905 to them."
  code: |-
    var_1 = FindSubcontractor(Company="Delta Mechanical")
    if var_1.InsuranceValid:
        temp_1 = AssignPunchItem(ItemId="PI-905", SubId=var_1.SubId)
- query: "How much contingency is left on Oak Street Garage? Also mark PI-1733 fixed."
  code: |-
    var_1 = FindJobsite(Name="Oak Street Garage")
    var_2 = ClosePunchItem(ItemId="PI-1733")
- query: "Order 12 yards of concrete for Thursday."
  code: "#Unanswerable_Invalid_Query_Error"
