tools:
- name: records.deed_history
  description: "Get the recorded owners and sales of a property."
  parameters:
    address: {type: string, required: true, description: "The street address."}
    county: {type: string, description: "The county, without the word County."}
- name: records.liens
  description: "Search liens and judgments against a person or business."
  parameters:
    debtor: {type: string, required: true, description: "The debtor's name."}
    state: {type: string, required: true, description: "The two-letter state code."}
    active_only: {type: boolean, description: "Default is false."}
- name: records.bankruptcies
  description: "Search bankruptcy filings."
  parameters:
    debtor: {type: string, required: true, description: "The debtor's name."}
    chapter: {type: integer, description: "The bankruptcy chapter."}
requests:
- query: "Who owns 418 Larkspur Lane?"
  code: |-
    var_1 = records.deed_history(address="418 Larkspur Lane")
- query: "Are there any judgments against Tri-Peak Roofing LLC in Colorado?"
  code: |-
    var_1 = records.liens(debtor="Tri-Peak Roofing LLC", state="CO")
- query: "Has Gordon Ellery Pike ever gone bankrupt?"
  code: |-
    var_1 = records.bankruptcies(debtor="Gordon Ellery Pike")
- query: "When did 77 W. Canal St, Unit 3B in Dauphin County last change hands?"
  code: |-
    var_1 = records.deed_history(address="77 W. Canal St, Unit 3B", county="Dauphin")
- query: "When did Hertz file for Chapter 11?"
  code: |-
    var_1 = records.bankruptcies(debtor="Hertz", chapter=11)
- query: "Show only the liens still active against Marisol Quintero in Texas."
  code: |-
    var_1 = records.liens(debtor="Marisol Quintero", state="TX", active_only=True)
- query: "What did the previous buyer pay for 9052 Old Mill Road?"
  code: |-
    var_1 = records.deed_history(address="9052 Old Mill Road")
- query: "Search liens on Haldane Paving and Birchway Homes in both NJ and PA."
  code: |-
    var_1 = records.liens(debtor="Haldane Paving", state="NJ")
    var_2 = records.liens(debtor="Haldane Paving", state="PA")
    var_3 = records.liens(debtor="Birchway Homes", state="NJ")
    var_4 = records.liens(debtor="Birchway Homes", state="PA")
- query: "I'm about to buy 26 Tern Court in Sussex County. Please pull its ownership history. The seller is Neil Abramowitz, so check for active liens against him in Delaware. See whether he has filed for bankruptcy as well."
  code: |-
    var_1 = records.deed_history(address="26 Tern Court", county="Sussex")
    var_2 = records.liens(debtor="Neil Abramowitz", state="DE", active_only=True)
    var_3 = records.bankruptcies(debtor="Neil Abramowitz")
- query: "Look for Chapter 7 and Chapter 13 filings by Dana Okafor."
  code: |-
    var_1 = records.bankruptcies(debtor="Dana Okafor", chapter=7)
    var_2 = records.bankruptcies(debtor="Dana Okafor", chapter=13)
- query: "Who holds the deeds to 110 Ash Street and 112 Ash Street?"
  code: |-
    var_1 = records.deed_history(address="110 Ash Street")
    var_2 = records.deed_history(address="112 Ash Street")
- query: "What wine goes well with lamb?"
  code: "#Unanswerable_Invalid_Query_Error"
