tools:
- name: structures.beam_deflection
  description: Compute how far a rectangular beam sags under a load.
  parameters:
    span_m: {type: number, required: true, description: The length of the beam in metres.}
    load_kn: {type: number, required: true, description: The total load in kilonewtons.}
    section_mm: {type: object, required: true, properties: {width: integer, depth: integer}, description: The width and depth of the cross-section in millimetres.}
    material: {enum: [pine, oak, steel, concrete], required: true, description: What the beam is made of.}
    support: {enum: [simple, cantilever, fixed_both], default: simple, description: How the ends of the beam are held.}
    distributed: {type: boolean, description: Whether the load is spread along the beam instead of acting at one point.}
requests:
- query: "A 45 x 195 pine joist spans 3.8 m with 4 kN spread evenly along it. Sag?"
  code: |-
    var_1 = structures.beam_deflection(span_m=3.8, load_kn=4.0, section_mm={"width": 45, "depth": 195}, material="pine", distributed=True)
- query: "The pergola for our 1930s house needs a beam 100 wide and 200 deep over 4.5 m, carrying 2.5 kN. Oak costs three times as much as pine, so show me how much each would bend."
  code: |-
    var_1 = structures.beam_deflection(span_m=4.5, load_kn=2.5, section_mm={"width": 100, "depth": 200}, material="oak")
    var_2 = structures.beam_deflection(span_m=4.5, load_kn=2.5, section_mm={"width": 100, "depth": 200}, material="pine")
- query: "How long would a 150 x 300 oak beam spanning 5 m under 12 kN last in a fire?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A steel bar 20 mm wide and 40 mm deep, 1.2 m long, bears 500 N. Find the deflection when it is clamped at one end only, and when it is clamped at both."
  code: |-
    var_1 = structures.beam_deflection(span_m=1.2, load_kn=0.5, section_mm={"width": 20, "depth": 40}, material="steel", support="cantilever")
    var_2 = structures.beam_deflection(span_m=1.2, load_kn=0.5, section_mm={"width": 20, "depth": 40}, material="steel", support="fixed_both")
- query: "concrete lintel, 15 cm square, 2.1 m, one 18 kN point load. deflection"
  code: |-
    var_1 = structures.beam_deflection(span_m=2.1, load_kn=18.0, section_mm={"width": 150, "depth": 150}, material="concrete", distributed=False)
- query: What's the national dish of Hungary?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My oak bookshelves will be 250 wide and 25 thick, each holding 0.3 kN of books along its length. How much do they droop at spans of 0.6, 0.9 and 1.2 m?"
  code: |-
    var_1 = structures.beam_deflection(span_m=0.6, load_kn=0.3, section_mm={"width": 250, "depth": 25}, material="oak", distributed=True)
    var_2 = structures.beam_deflection(span_m=0.9, load_kn=0.3, section_mm={"width": 250, "depth": 25}, material="oak", distributed=True)
    var_3 = structures.beam_deflection(span_m=1.2, load_kn=0.3, section_mm={"width": 250, "depth": 25}, material="oak", distributed=True)
- query: "How much will a 75 x 225 pine beam bend over 4 m?"
  code: |-
    var_1 = ask_user(question="What is the load in kilonewtons?")
    var_2 = structures.beam_deflection(span_m=4.0, load_kn=var_1, section_mm={"width": 75, "depth": 225}, material="pine")
- query: "To show apprentices why joists stand on edge, take a 3 m pine plank under 1 kN, first 50 wide by 150 deep, and then laid flat."
  code: |-
    var_1 = structures.beam_deflection(span_m=3.0, load_kn=1.0, section_mm={"width": 50, "depth": 150}, material="pine")
    var_2 = structures.beam_deflection(span_m=3.0, load_kn=1.0, section_mm={"width": 150, "depth": 50}, material="pine")
- query: "What does a 6 m steel beam of 100 by 200 mm cost delivered?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A steel bracket 10 wide and 60 deep sticks 80 cm out from the wall, with a 0.4 kN sign on it. How far does the tip drop?"
  code: |-
    var_1 = structures.beam_deflection(span_m=0.8, load_kn=0.4, section_mm={"width": 10, "depth": 60}, material="steel", support="cantilever")
- query: "Two concrete beams, both 300 x 500, span 6 and 7.5 m and carry 90 and 60 kN respectively. Work out the deflections."
  code: |-
    var_1 = structures.beam_deflection(span_m=6.0, load_kn=90.0, section_mm={"width": 300, "depth": 500}, material="concrete")
    var_2 = structures.beam_deflection(span_m=7.5, load_kn=60.0, section_mm={"width": 300, "depth": 500}, material="concrete")
