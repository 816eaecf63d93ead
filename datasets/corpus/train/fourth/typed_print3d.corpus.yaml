tools:
- name: slice_model
  description: Prepare a 3D model for printing.
  parameters:
    file: {type: string, required: true, description: The model file.}
    layer_height: {type: number, description: The layer height in mm.}
    infill: {type: integer, description: The infill percentage.}
    temperatures: {type: object, properties: {nozzle: integer, bed: integer}, description: Temperatures in Celsius.}
    supports: {type: boolean, description: Generate support structures.}
- name: design_gear
  description: Generate a CAD model of a spur gear.
  parameters:
    teeth: {type: integer, required: true, description: The number of teeth.}
    module: {type: number, required: true, description: The gear module in mm.}
    thickness: {type: number, description: The face width in mm.}
    bore: {type: number, description: The diameter of the center hole in mm.}
    formats: {type: array, items: {enum: [stl, step, dxf, obj]}, description: The file formats to export.}
requests:
- query: Slice bracket.stl with the bed at 60, the nozzle at 210 and 35% infill.
  code: |-
    var_1 = slice_model(file="bracket.stl", infill=35, temperatures={"nozzle": 210, "bed": 60})
- query: Design a gear with a 5 mm bore, 8 mm thick, module 1.5 and 32 teeth.
  code: var_1 = design_gear(teeth=32, module=1.5, thickness=8, bore=5)
- query: The overhangs of dragon.3mf need propping up. Slice it at 120 micron layers.
  code: var_1 = slice_model(file="dragon.3mf", layer_height=0.12, supports=True)
- query: I need a 20-tooth module 2 gear as STEP, STL and DXF.
  code: var_1 = design_gear(teeth=20, module=2, formats=["step", "stl", "dxf"])
- query: Make gears with 12, 36 and 60 teeth, all module 1 and 6 mm thick.
  code: |-
    var_1 = design_gear(teeth=12, module=1, thickness=6)
    var_2 = design_gear(teeth=36, module=1, thickness=6)
    var_3 = design_gear(teeth=60, module=1, thickness=6)
- query: Slice base.stl at 0.2 mm with 50% infill. Use the same settings for lid.stl, except 15% infill.
  code: |-
    var_1 = slice_model(file="base.stl", layer_height=0.2, infill=50)
    var_2 = slice_model(file="lid.stl", layer_height=0.2, infill=15)
- query: Order two spools of black filament.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Model a gear of module 0.8 with a 3 mm hole.
  code: |-
    var_1 = ask_user(question="What is the number of teeth?")
    var_2 = design_gear(teeth=var_1, module=0.8, bore=3)
- query: Get hook_v7.obj ready to print completely solid and without supports.
  code: var_1 = slice_model(file="hook_v7.obj", infill=100, supports=False)
- query: Slice cube.stl twice, with the nozzle at 225 and at 245, keeping the bed at 80.
  code: |-
    var_1 = slice_model(file="cube.stl", temperatures={"nozzle": 225, "bed": 80})
    var_2 = slice_model(file="cube.stl", temperatures={"nozzle": 245, "bed": 80})
- query: My replacement gear must fit a 6.35 mm shaft and be 1 cm thick. It has 45 teeth at module 1.25.
  code: var_1 = design_gear(teeth=45, module=1.25, thickness=10, bore=6.35)
- query: Prepare crank.stl for printing, and also generate an OBJ of a module 3 gear with 17 teeth.
  code: |-
    var_1 = slice_model(file="crank.stl")
    var_2 = design_gear(teeth=17, module=3, formats=["obj"])
