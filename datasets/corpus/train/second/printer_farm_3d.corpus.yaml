tools:
- name: slice_model
  description: Turns a 3D model into instructions for a printer and estimates the job.
  parameters:
    model: {type: string, required: true, description: This is the name of the STL or 3MF file.}
    material: {enum: [PLA, PETG, ABS, TPU], default: PLA, description: This is the plastic to print in. TPU is the flexible one.}
    layer_mm: {type: number, default: 0.2, description: This is the height of each layer in millimetres.}
    infill_pct: {type: integer, minimum: 0, maximum: 100, description: "This is how full the inside is, from 0 for hollow to 100 for solid."}
    supports: {type: boolean, description: This adds scaffolding under overhangs.}
    scale: {type: number, description: "This multiplies the size, with 1 leaving it unchanged."}
  returns: {properties: {gcode_id: string, grams: number, hours: number}}
- name: list_printers
  description: Lists the printers in the farm.
  read_only: true
  parameters:
    state: {enum: [free, printing, paused, error], description: This narrows the list to one state.}
    loaded: {enum: [PLA, PETG, ABS, TPU], description: This narrows the list to printers holding that plastic.}
  returns: {type: "list[string]", description: Printer names}
- name: printer_status
  description: Reports on one printer.
  read_only: true
  parameters:
    printer: {type: string, required: true, description: This is the printer's name.}
  returns: {properties: {gcode_id: string, progress_pct: integer, spool_grams: number}}
- name: start_print
  description: Prints a sliced job.
  parameters:
    printer: {type: string, required: true, description: This is the printer to use.}
    gcode_id: {type: string, required: true, description: "This identifies the sliced job, e.g. G-18."}
    copies: {type: integer, default: 1, description: This is how many to make.}
- name: control_print
  description: "Interrupts, continues or abandons the job on a printer."
  parameters:
    printer: {type: string, required: true, description: This is the printer concerned.}
    action: {enum: [pause, resume, cancel], required: true, description: This is what to do with the job.}
- name: preheat
  description: Sets a printer's temperatures. Zero turns a heater off.
  parameters:
    printer: {type: string, required: true, description: This is the printer to heat.}
    nozzle_c: {type: integer, description: This is the hot end's temperature in Celsius.}
    bed_c: {type: integer, description: This is the build plate's temperature in Celsius.}
requests:
- query: "Bertha is making spaghetti, abort"
  code: var_1 = control_print(printer="Bertha", action="cancel")
- query: "print four of cable_clip.stl on Otto"
  code: |-
    var_1 = slice_model(model="cable_clip.stl")
    var_2 = start_print(printer="Otto", gcode_id=var_1.gcode_id, copies=4)
- query: "My nephew turns 9 on Saturday and he'd love dragon.stl, but at half its size. I'd want fine 100 micron layers, and the wings stick out, so they'll need propping up. Don't print yet, just tell me how long it'd take."
  code: var_1 = slice_model(model="dragon.stl", layer_mm=0.1, supports=True, scale=0.5)
- query: "design me a phone stand"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "power's back, get all the paused ones going again"
  code: |-
    var_1 = list_printers(state="paused")
    for loop_var in var_1:
        temp_1 = control_print(printer=loop_var, action="resume")
- query: "bed 60, nozzle 210 on P1 and P2"
  code: |-
    var_1 = preheat(printer="P1", nozzle_c=210, bed_c=60)
    var_2 = preheat(printer="P2", nozzle_c=210, bed_c=60)
- query: "anything available that has the bendy filament in?"
  code: var_1 = list_printers(state="free", loaded="TPU")
- query: "run the job that's on Mango on Papaya as well"
  code: |-
    var_1 = printer_status(printer="Mango")
    var_2 = start_print(printer="Papaya", gcode_id=var_1.gcode_id)
- query: "how far along is my print?"
  code: |-
    var_1 = ask_user(question="What is the printer's name?")
    var_2 = printer_status(printer=var_1)
- query: "Last week I came in to find a vase that stopped two thirds of the way up. So slice planter.3mf, and only start it on Juno if the spool there has more grams left than the job needs."
  code: |-
    var_1 = slice_model(model="planter.3mf")
    var_2 = printer_status(printer="Juno")
    if var_2.spool_grams > var_1.grams:
        temp_1 = start_print(printer="Juno", gcode_id=var_1.gcode_id)
- query: "both heaters off on Kiwi"
  code: var_1 = preheat(printer="Kiwi", nozzle_c=0, bed_c=0)
- query: "level the bed on Otto"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "estimate hook.stl at 15% infill and completely solid"
  code: |-
    var_1 = slice_model(model="hook.stl", infill_pct=15)
    var_2 = slice_model(model="hook.stl", infill_pct=100)
- query: "gear.stl in PETG, on any free machine that's loaded with it"
  code: |-
    var_1 = slice_model(model="gear.stl", material="PETG")
    var_2 = list_printers(state="free", loaded="PETG")
    var_3 = start_print(printer=var_2[0], gcode_id=var_1.gcode_id)
- messages:
  - {role: user, content: "slice knob.stl in ABS"}
  - {role: assistant, content: 'var_1 = slice_model(model="knob.stl", material="ABS")'}
  context: 'Result of slice_model: {"gcode_id": "G-402", "grams": 11.5, "hours": 0.7}'
  query: "fine, half a dozen on Vulcan"
  code: var_1 = start_print(printer="Vulcan", gcode_id="G-402", copies=6)
- query: "hold Nimbus for a sec, I need to drop the magnets in"
  code: var_1 = control_print(printer="Nimbus", action="pause")
- query: "The conference has ordered 400 badge holders and we have 2 days to make them, so it's all hands on deck. The job is already sliced as G-77. Put 25 copies on every printer that's free."
  code: |-
    var_1 = list_printers(state="free")
    for loop_var in var_1:
        temp_1 = start_print(printer=loop_var, gcode_id="G-77", copies=25)
- query: "G-9 on Tango"
  code: var_1 = start_print(printer="Tango", gcode_id="G-9")
- query: "we're out of black PLA, buy 5 spools"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "filament left on Ada, Bo and Cy?"
  code: |-
    var_1 = printer_status(printer="Ada")
    var_2 = printer_status(printer="Bo")
    var_3 = printer_status(printer="Cy")
- query: "one of the printers is showing an error, cancel its job"
  code: |-
    var_1 = list_printers(state="error")
    var_2 = control_print(printer=var_1[0], action="cancel")
- query: "warm my printer's plate to 100"
  context: "Today is Sunday 2024-12-08. The user has booked the printer Hedy."
  code: var_1 = preheat(printer="Hedy", bed_c=100)
- query: "make whistle.stl twice as big, on Rosa"
  code: |-
    var_1 = slice_model(model="whistle.stl", scale=2.0)
    var_2 = start_print(printer="Rosa", gcode_id=var_1.gcode_id)
- messages:
  - {role: user, content: "print lid.stl on Zed"}
  - role: assistant
    content: |-
      var_1 = slice_model(model="lid.stl")
      var_2 = start_print(printer="Zed", gcode_id=var_1.gcode_id)
  query: |-
    Result of slice_model: {"gcode_id": "G-515", "grams": 32.0, "hours": 1.9}
    Error in start_print: Zed has been renamed Zelda
  code: var_1 = start_print(printer="Zelda", gcode_id="G-515")
