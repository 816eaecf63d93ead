tools:
- name: lawsuits.search
  description: "Find lawsuits involving a company or person."
  parameters:
    party: {type: string, required: true, description: "The name of the party."}
    year: {type: integer, description: "The filing year."}
    case_type: {type: string, enum: ["patent", "antitrust", "employment", "consumer"], description: "The kind of case."}
    status: {type: string, enum: ["open", "settled", "dismissed"], description: "The state of the case."}
requests:
- query: "Has anyone taken Peloton to court?"
  code: |-
    var_1 = lawsuits.search(party="Peloton")
- query: "Find patent lawsuits involving Qualcomm filed in 2017."
  code: |-
    var_1 = lawsuits.search(party="Qualcomm", year=2017, case_type="patent")
- query: "What legal battles is Ticketmaster still fighting?"
  code: |-
    var_1 = lawsuits.search(party="Ticketmaster", status="open")
- query: "Which consumer cases has Equifax settled?"
  code: |-
    var_1 = lawsuits.search(party="Equifax", case_type="consumer", status="settled")
- query: "Was Dale R. Whitcomb sued in 2021, and if so, by whom?"
  code: |-
    var_1 = lawsuits.search(party="Dale R. Whitcomb", year=2021)
- query: "Draft a demand letter to my landlord."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I have an offer from Brightline Logistics. Have their workers ever sued them over employment matters?"
  code: |-
    var_1 = lawsuits.search(party="Brightline Logistics", case_type="employment")
- query: "Look up antitrust cases against Visa and Amazon for 2020 and 2023."
  code: |-
    var_1 = lawsuits.search(party="Visa", year=2020, case_type="antitrust")
    var_2 = lawsuits.search(party="Visa", year=2023, case_type="antitrust")
    var_3 = lawsuits.search(party="Amazon", year=2020, case_type="antitrust")
    var_4 = lawsuits.search(party="Amazon", year=2023, case_type="antitrust")
- query: "Show Uber's dismissed cases and Lyft's open ones."
  code: |-
    var_1 = lawsuits.search(party="Uber", status="dismissed")
    var_2 = lawsuits.search(party="Lyft", status="open")
- query: "We are vetting three suppliers. Check Norvane Plastics for any litigation at all. For Kessler Tool, I only care about patent disputes. For Oakmont Freight, look at what was filed in 2024."
  code: |-
    var_1 = lawsuits.search(party="Norvane Plastics")
    var_2 = lawsuits.search(party="Kessler Tool", case_type="patent")
    var_3 = lawsuits.search(party="Oakmont Freight", year=2024)
- query: "What suits involving Bayer were filed in 2018, and what about 2019?"
  code: |-
    var_1 = lawsuits.search(party="Bayer", year=2018)
    var_2 = lawsuits.search(party="Bayer", year=2019)
- query: "What's the tallest breed of horse?"
  code: "#Unanswerable_Invalid_Query_Error"
