tools:
- name: history.treaty_signatories
  description: List the parties that signed a historical treaty.
  read_only: true
  parameters:
    treaty: {type: string, required: true, description: "The name of the treaty."}
    year: {type: integer, description: "The year of signing, to tell apart treaties of the same name."}
- name: circuits.equivalent_resistance
  description: Combine several resistors into one equivalent value.
  read_only: true
  parameters:
    ohms: {type: "list[integer]", required: true, description: "The resistance of every resistor, in ohms."}
    wiring: {enum: [series, parallel], required: true, description: "How the resistors are connected."}
requests:
- query: "Who put their names to the Treaty of Tordesillas?"
  code: var_1 = history.treaty_signatories(treaty="Treaty of Tordesillas")
- query: "I have a 220, a 330 and a 470 ohm. What do I get in series and what in parallel?"
  code: |-
    var_1 = circuits.equivalent_resistance(ohms=[220, 330, 470], wiring="series")
    var_2 = circuits.equivalent_resistance(ohms=[220, 330, 470], wiring="parallel")
- query: "What colour bands does a 4700 ohm resistor have?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "There's a Treaty of London from 1839, one from 1867 and one from 1913. Parties to each, please."
  code: |-
    var_1 = history.treaty_signatories(treaty="Treaty of London", year=1839)
    var_2 = history.treaty_signatories(treaty="Treaty of London", year=1867)
    var_3 = history.treaty_signatories(treaty="Treaty of London", year=1913)
- query: "three 1k resistors end to end, total?"
  code: var_1 = circuits.equivalent_resistance(ohms=[1000, 1000, 1000], wiring="series")
- query: "Homework night with the twins. Yara's physics sheet shows 12 and 18 ohms in parallel across a 9 V battery and asks for the combined resistance, while Sami has to name the countries that signed the Treaty of Nerchinsk. I can do neither."
  code: |-
    var_1 = circuits.equivalent_resistance(ohms=[12, 18], wiring="parallel")
    var_2 = history.treaty_signatories(treaty="Treaty of Nerchinsk")
- query: "How much land did Hungary lose in the 1920 Treaty of Trianon?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Which powers were party to the 1878 Treaty of Berlin?"
  code: var_1 = history.treaty_signatories(treaty="Treaty of Berlin", year=1878)
- query: "The left channel has two 8 ohm speakers in parallel, the right has a 4 and a 16 wired the same way. Load on each?"
  code: |-
    var_1 = circuits.equivalent_resistance(ohms=[8, 8], wiring="parallel")
    var_2 = circuits.equivalent_resistance(ohms=[4, 16], wiring="parallel")
- query: "Total capacitance of 10 uF and 22 uF in series"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Branches of 2.2 kΩ, 680 Ω and 150 Ω all join the same two nodes. Reduce them to a single resistor."
  code: var_1 = circuits.equivalent_resistance(ohms=[2200, 680, 150], wiring="parallel")
- query: "signers of the Antarctic Treaty and of the Treaty of Waitangi"
  code: |-
    var_1 = history.treaty_signatories(treaty="Antarctic Treaty")
    var_2 = history.treaty_signatories(treaty="Treaty of Waitangi")
