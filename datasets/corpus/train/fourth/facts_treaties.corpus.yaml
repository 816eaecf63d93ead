tools:
- name: treaty_info
  description: "Provides the background and terms of an international treaty."
  read_only: true
  parameters:
    treaty: {type: string, required: true, description: "The treaty's name."}
    year: {type: integer, description: "The year of signing, to tell apart treaties of the same name."}
- name: treaty_parties
  description: "Lists the states that signed a treaty."
  read_only: true
  parameters:
    treaty: {type: string, required: true, description: "The treaty's name."}
    ratified_only: {type: boolean, description: "Only list states that ratified it. Default is false."}
requests:
- query: "When was the Treaty of Tordesillas concluded?"
  code: |-
    var_1 = treaty_info(treaty="Treaty of Tordesillas")
- query: "Which nations put their names to the Antarctic Treaty?"
  code: |-
    var_1 = treaty_parties(treaty="Antarctic Treaty")
- query: "What did Britain give up in the 1783 Treaty of Paris?"
  code: |-
    var_1 = treaty_info(treaty="Treaty of Paris", year=1783)
- query: "Who has actually ratified the Rome Statute?"
  code: |-
    var_1 = treaty_parties(treaty="Rome Statute", ratified_only=True)
- query: "How does the Montreal Protocol protect the ozone layer?"
  code: |-
    var_1 = treaty_info(treaty="Montreal Protocol")
- query: "Did India sign the Outer Space Treaty?"
  code: |-
    var_1 = treaty_parties(treaty="Outer Space Treaty")
- query: "Why is the Treaty of Waitangi still debated?"
  code: |-
    var_1 = treaty_info(treaty="Treaty of Waitangi")
- query: "Explain the Treaty of London of 1839 and the one of 1915."
  code: |-
    var_1 = treaty_info(treaty="Treaty of London", year=1839)
    var_2 = treaty_info(treaty="Treaty of London", year=1915)
- query: "I'm a delegate at a Model UN. I need the terms of the Ottawa Treaty. I also need the countries that have ratified it. Then get me the terms of the Arms Trade Treaty."
  code: |-
    var_1 = treaty_info(treaty="Ottawa Treaty")
    var_2 = treaty_parties(treaty="Ottawa Treaty", ratified_only=True)
    var_3 = treaty_info(treaty="Arms Trade Treaty")
- query: "List the signatories of the Kyoto Protocol and the Paris Agreement."
  code: |-
    var_1 = treaty_parties(treaty="Kyoto Protocol")
    var_2 = treaty_parties(treaty="Paris Agreement")
- query: "What was agreed in the Treaty of Ghent, the Treaty of Utrecht and the Treaty of Trianon?"
  code: |-
    var_1 = treaty_info(treaty="Treaty of Ghent")
    var_2 = treaty_info(treaty="Treaty of Utrecht")
    var_3 = treaty_info(treaty="Treaty of Trianon")
- query: "How long should I boil an egg?"
  code: "#Unanswerable_Invalid_Query_Error"
