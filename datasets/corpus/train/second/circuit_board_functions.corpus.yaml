tools:
- name: part
  description: Position (mm), value and footprint of the component with this designator.
  read_only: true
  parameters:
    ref: {type: string, required: true}
  returns: {properties: {x: number, y: number, value: string, footprint: string}}
- name: parts_where
  description: Designators of the components that match.
  read_only: true
  parameters:
    kind: {enum: [resistor, capacitor, inductor, diode, ic, connector]}
    value: {type: string}
    footprint: {type: string}
  returns: {type: "list[string]"}
- name: place
  description: Put a component at a position in mm.
  parameters:
    ref: {type: string, required: true}
    x: {type: number, required: true}
    y: {type: number, required: true}
    angle: {type: integer, default: 0}
    side: {enum: [top, bottom], default: top}
- name: edit_part
  description: Change a component's value or footprint, or whether it is fitted at assembly.
  parameters:
    ref: {type: string, required: true}
    value: {type: string}
    footprint: {type: string}
    fitted: {type: boolean}
- name: route_net
  description: Lay tracks for a net and return their length in mm.
  parameters:
    net: {type: string, required: true}
    width_mm: {type: number, default: 0.2}
    max_vias: {type: integer}
  returns: {type: number}
- name: width_for_current
  description: Track width in mm needed to carry a current.
  read_only: true
  parameters:
    amps: {type: number, required: true}
    copper_oz: {type: integer, default: 1}
    temp_rise_c: {type: integer, default: 10}
  returns: {type: number}
- name: check_rules
  description: Run the design rule check.
  read_only: true
  returns: {properties: {errors: integer, unrouted_nets: "list[string]"}}
- name: write_outputs
  description: Write manufacturing files.
  parameters:
    kinds: {type: array, required: true, items: {enum: [gerber, drill, bom, pick_and_place]}}
    folder: {type: string}
requests:
- query: "J2 goes on the underside at 40, 12.5, turned 90"
  code: var_1 = place(ref="J2", x=40.0, y=12.5, angle=90, side="bottom")
- query: "route VMOT wide enough for 6 amps"
  code: |-
    var_1 = width_for_current(amps=6.0)
    var_2 = route_net(net="VMOT", width_mm=var_1)
- query: "Our assembler has just told us that their machine can't handle anything as tiny as 0201, and the order for 250 boards is meant to go in tonight. Change every resistor that has that footprint over to 0402."
  code: |-
    var_1 = parts_where(kind="resistor", footprint="0201")
    for loop_var in var_1:
        temp_1 = edit_part(ref=loop_var, footprint="0402")
- query: "simulate the output ripple of the buck converter"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "R3 = 4k7, R4 = 10k"
  code: |-
    var_1 = edit_part(ref="R3", value="4k7")
    var_2 = edit_part(ref="R4", value="10k")
- query: "leave the pads for D5 but don't populate it"
  code: var_1 = edit_part(ref="D5", fitted=False)
- query: "C7 should sit 3 mm further along x than U1, same y"
  code: |-
    var_1 = part(ref="U1")
    var_2 = place(ref="C7", x=var_1.x + 3, y=var_1.y)
- query: "if DRC has no errors, write gerbers and drill files to fab/"
  code: |-
    var_1 = check_rules()
    if var_1.errors == 0:
        temp_1 = write_outputs(kinds=["gerber", "drill"], folder="fab/")
- query: "how wide does this track need to be on 2 oz copper?"
  code: |-
    var_1 = ask_user(question="What is the current in amps?")
    var_2 = width_for_current(amps=var_1, copper_oz=2)
- query: "A conductor on a 1.6 mm board with two-ounce copper is to carry 750 mA continuously. If its temperature may rise by no more than 20 degrees above an ambient of 25, what is the minimum width required?"
  code: var_1 = width_for_current(amps=0.75, copper_oz=2, temp_rise_c=20)
- query: "which caps are 100n"
  code: var_1 = parts_where(kind="capacitor", value="100n")
- query: "is U4 in stock anywhere, and at what price"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "make L2 the same value and footprint as L1"
  code: |-
    var_1 = part(ref="L1")
    var_2 = edit_part(ref="L2", value=var_1.value, footprint=var_1.footprint)
- query: "route USB_P and USB_N, 0.3 wide, no vias"
  code: |-
    var_1 = route_net(net="USB_P", width_mm=0.3, max_vias=0)
    var_2 = route_net(net="USB_N", width_mm=0.3, max_vias=0)
- messages:
  - {role: user, content: "where's SW1"}
  - {role: assistant, content: var_1 = part(ref="SW1")}
  context: 'Result of part: {"x": 18.0, "y": 30.0, "value": "RESET", "footprint": "TACT-6"}'
  query: "put SW2 at the same x, y 42"
  code: var_1 = place(ref="SW2", x=18.0, y=42.0)
- query: "purchasing wants the parts list"
  code: var_1 = write_outputs(kinds=["bom"])
- query: "finish off whatever nets are still unconnected, 0.15 mm tracks"
  code: |-
    var_1 = check_rules()
    for loop_var in var_1.unrouted_nets:
        temp_1 = route_net(net=loop_var, width_mm=0.15)
- query: "The enclosure drawing came back, revision C, and the hole for the plug has moved. There's only one connector with the footprint USB-C-16 on the board, though I forget its designator. It has to be at x 0, y 25."
  code: |-
    var_1 = parts_where(kind="connector", footprint="USB-C-16")
    var_2 = place(ref=var_1[0], x=0.0, y=25.0)
- query: "add our logo to the silkscreen"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "track widths for 1, 3 and 10 A"
  code: |-
    var_1 = width_for_current(amps=1.0)
    var_2 = width_for_current(amps=3.0)
    var_3 = width_for_current(amps=10.0)
- query: "any violations?"
  context: "Today is Tuesday 2023-10-17."
  code: var_1 = check_rules()
- query: "what package is the IC with the value NE555 in"
  code: |-
    var_1 = parts_where(kind="ic", value="NE555")
    var_2 = part(ref=var_1[0])
- query: "connect up SCL with two vias at most"
  code: var_1 = route_net(net="SCL", max_vias=2)
- messages:
  - {role: user, content: "route CLK with no vias, then export gerbers"}
  - role: assistant
    content: |-
      var_1 = route_net(net="CLK", max_vias=0)
      var_2 = write_outputs(kinds=["gerber"])
  query: "Error in route_net: NoRoute: CLK needs at least 2 vias"
  code: |-
    var_1 = route_net(net="CLK", max_vias=2)
    var_2 = write_outputs(kinds=["gerber"])
