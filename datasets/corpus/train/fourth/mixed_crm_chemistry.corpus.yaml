tools:
- name: addLead
  description: "Add a sales lead to the CRM."
  parameters:
    name: {type: string, required: true, description: "The lead's full name."}
    company: {type: string, description: "The employer."}
    source: {type: string, description: "How the lead was found, e.g. webinar, referral."}
  returns:
    type: object
    properties:
      leadId: {type: string}
- name: addLeadNote
  description: "Attach a note to a lead."
  parameters:
    leadId: {type: string, required: true, description: "The lead ID."}
    note: {type: string, required: true, description: "The note text."}
  returns:
    type: object
    properties:
      noteId: {type: string}
- name: getPipelineValue
  description: "Get the total value of open deals."
  parameters: {}
  returns:
    type: object
    properties:
      total: {type: number}
      dealCount: {type: integer}
- name: getMolarMass
  description: "Calculate the molar mass of a compound."
  parameters:
    formula: {type: string, required: true, description: "The chemical formula, e.g. H2O."}
  returns:
    type: object
    properties:
      gramsPerMole: {type: number}
- name: getBoilingPoint
  description: "Look up the boiling point of a substance."
  parameters:
    substance: {type: string, required: true, description: "The substance name, e.g. ethanol."}
    pressureKpa: {type: number, description: "The pressure in kPa."}
  returns:
    type: object
    properties:
      celsius: {type: number}
- name: getMeltingPoint
  description: "Look up the melting point of a substance."
  parameters:
    substance: {type: string, required: true, description: "The substance name, e.g. iron."}
  returns:
    type: object
    properties:
      celsius: {type: number}
requests:
- query: "Calculate the molar mass of Ca3(PO4)2."
  code: |-
    var_1 = getMolarMass(formula="Ca3(PO4)2")
- query: "At what temperature does gallium turn from solid to liquid?"
  code: |-
    var_1 = getMeltingPoint(substance="gallium")
- query: "Add Priya Raman of Solvex Labs as a new lead."
  code: |-
    var_1 = addLead(name="Priya Raman", company="Solvex Labs")
- query: "How much are all our open deals worth?"
  code: |-
    var_1 = getPipelineValue()
- query: "What is the boiling point of acetone at 84.55972 kPa?"
  code: |-
    var_1 = getBoilingPoint(substance="acetone", pressureKpa=84.55972)
- query: "Put the note \"Wants a demo, but not before Q3\" on lead 00Q8d4Hx."
  code: |-
    var_1 = addLeadNote(leadId="00Q8d4Hx", note="Wants a demo, but not before Q3")
- query: "Balance the equation Fe + O2 -> Fe2O3."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, create a lead for Owen Batts, with trade show as the source. Then attach the note \"Buys solvents in bulk\" to his record. Finally, look up the boiling point of toluene."
  code: |-
    var_1 = addLead(name="Owen Batts", source="trade show")
    var_2 = addLeadNote(leadId=var_1.leadId, note="Buys solvents in bulk")
    var_3 = getBoilingPoint(substance="toluene")
- query: "Find the melting point of naphthalene. Find its boiling point too. Additionally, work out the molar mass of C10H8. After that, show me the pipeline value."
  code: |-
    var_1 = getMeltingPoint(substance="naphthalene")
    var_2 = getBoilingPoint(substance="naphthalene")
    var_3 = getMolarMass(formula="C10H8")
    var_4 = getPipelineValue()
- query: "Add Lucia Ferraro to the CRM. Once done, note \"Left voicemail\" on lead L-2281. Then give me the molar mass of KMnO4."
  code: |-
    var_1 = addLead(name="Lucia Ferraro")
    var_2 = addLeadNote(leadId="L-2281", note="Left voicemail")
    var_3 = getMolarMass(formula="KMnO4")
- query: "Get the total of our open deals. Next, enter Sam Dietz from Corvane as a lead, source LinkedIn. Enter Hana Ito from Brightwell too. Then check when bismuth melts. Lastly, check when hexane boils at 50 kPa."
  code: |-
    var_1 = getPipelineValue()
    var_2 = addLead(name="Sam Dietz", company="Corvane", source="LinkedIn")
    var_3 = addLead(name="Hana Ito", company="Brightwell")
    var_4 = getMeltingPoint(substance="bismuth")
    var_5 = getBoilingPoint(substance="hexane", pressureKpa=50)
- query: "A customer asked for the molar mass of NaHCO3, so please calculate it. She also wants the melting point of urea. Afterward, add \"Sent spec sheet\" as a note on lead 7k19."
  code: |-
    var_1 = getMolarMass(formula="NaHCO3")
    var_2 = getMeltingPoint(substance="urea")
    var_3 = addLeadNote(leadId="7k19", note="Sent spec sheet")
