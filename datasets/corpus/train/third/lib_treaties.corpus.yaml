tools:
- name: history.treaty_signatories
  description: List the states that signed a historical treaty.
  parameters:
    treaty: {type: string, required: true, description: The name by which the treaty is known.}
    year: {type: integer, description: "The year of signing, to tell apart treaties of the same name."}
    include_later_accessions: {type: boolean, description: Whether to add states that joined afterwards.}
    order: {enum: [alphabetical, chronological], description: The order in which the states are listed.}
requests:
- query: Who put their name to the Treaty of Tordesillas?
  code: var_1 = history.treaty_signatories(treaty="Treaty of Tordesillas")
- query: "It confuses my students no end that so many agreements are called the Treaty of London. Could you tell me the parties to the ones of 1604, 1839 and 1915, so that I can put them on three slides?"
  code: |-
    var_1 = history.treaty_signatories(treaty="Treaty of London", year=1604)
    var_2 = history.treaty_signatories(treaty="Treaty of London", year=1839)
    var_3 = history.treaty_signatories(treaty="Treaty of London", year=1915)
- query: How much territory did Hungary lose under the Treaty of Trianon in 1920?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Antarctic Treaty members, latecomers too, in the order they joined"
  code: var_1 = history.treaty_signatories(treaty="Antarctic Treaty", include_later_accessions=True, order="chronological")
- query: "I'm compiling an appendix and need A to Z lists of the countries behind the Kellogg-Briand Pact, the Svalbard Treaty and the Locarno Pact. In every case stick to the original signers."
  code: |-
    var_1 = history.treaty_signatories(treaty="Kellogg-Briand Pact", include_later_accessions=False, order="alphabetical")
    var_2 = history.treaty_signatories(treaty="Svalbard Treaty", include_later_accessions=False, order="alphabetical")
    var_3 = history.treaty_signatories(treaty="Locarno Pact", include_later_accessions=False, order="alphabetical")
- query: In which building was the Treaty of Ghent signed?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Which powers were party to the Treaty of Nerchinsk, and which to the Treaty of Berlin? For the latter I mean the one from 1878."
  code: |-
    var_1 = history.treaty_signatories(treaty="Treaty of Nerchinsk")
    var_2 = history.treaty_signatories(treaty="Treaty of Berlin", year=1878)
- messages:
  - {role: user, content: "Who signed the Treaty of Rome of 1957?"}
  - {role: assistant, content: 'var_1 = history.treaty_signatories(treaty="Treaty of Rome", year=1957)'}
  query: Include those that came in afterwards.
  code: var_1 = history.treaty_signatories(treaty="Treaty of Rome", year=1957, include_later_accessions=True)
- query: "To show how the alliance grew, give me two lists for the North Atlantic Treaty, one with only the founders and one with everybody who has acceded since."
  code: |-
    var_1 = history.treaty_signatories(treaty="North Atlantic Treaty", include_later_accessions=False)
    var_2 = history.treaty_signatories(treaty="North Atlantic Treaty", include_later_accessions=True)
- query: What size of wrench fits an M8 nut?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Question 17 in our quiz asks which nations concluded the 1814 Treaty of Kiel. What's the answer?"
  code: var_1 = history.treaty_signatories(treaty="Treaty of Kiel", year=1814)
- query: "Signers of the Treaty of Madrid and the Treaty of Vienna, 1750 and 1809 respectively."
  code: |-
    var_1 = history.treaty_signatories(treaty="Treaty of Madrid", year=1750)
    var_2 = history.treaty_signatories(treaty="Treaty of Vienna", year=1809)
