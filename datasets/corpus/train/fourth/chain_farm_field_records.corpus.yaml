tools:
- name: fields.find
  description: "Finds a field by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Field name."}
  returns: {properties: {field_id: string, acres: number, sensor_id: string}}
- name: fields.list
  description: "Lists fields, driest first."
  read_only: true
  parameters:
    crop: {enum: ["corn", "soybeans", "wheat"], description: "Crop planted."}
    farm: {type: string, description: "Farm name."}
    irrigated: {type: boolean, description: "Whether it has irrigation."}
    min_acres: {type: number, description: "Smallest size."}
  returns: {type: array, items: {properties: {field_id: string, acres: number, sensor_id: string}}}
- name: sensors.read
  description: "Reads a soil probe."
  read_only: true
  parameters:
    sensor_id: {type: string, required: true, description: "Sensor ID."}
  returns: {properties: {moisture_pct: number, soil_temp_f: number}}
- name: irrigation.start
  description: "Waters a field."
  parameters:
    field_id: {type: string, required: true, description: "Field ID."}
    inches: {type: number, required: true, description: "Depth of water."}
  returns: {properties: {ends_at: string}}
- name: scouting.create
  description: "Creates a crop scouting task."
  parameters:
    field_id: {type: string, required: true, description: "Field ID."}
    concern: {type: string, description: "What to look for."}
  returns: {properties: {task_id: string}}
- name: scouting.assign
  description: "Gives a task to a scout."
  parameters:
    task_id: {type: string, required: true, description: "Task ID."}
    scout: {type: string, required: true, description: "Scout's name."}
  returns: {properties: {due_date: string}}
- name: seed.estimate
  description: "Estimates the seed needed."
  parameters:
    crop: {enum: ["corn", "soybeans", "wheat"], required: true, description: "Crop to plant."}
    acres: {type: number, required: true, description: "Area to plant."}
  returns: {properties: {bags: integer, cost: number}}
requests:
- query: "Put three quarters of an inch of water on field FD-2207."
  code: |-
    var_1 = irrigation.start(field_id="FD-2207", inches=0.75)
- query: "How much wheat seed do I need for 140 acres?"
  code: |-
    var_1 = seed.estimate(crop="wheat", acres=140)
- query: "read probe SN-a4410"
  code: |-
    var_1 = sensors.read(sensor_id="SN-a4410")
- query: "What's the soil moisture in North Quarter?"
  code: |-
    var_1 = fields.find(name="North Quarter")
    var_2 = sensors.read(sensor_id=var_1.sensor_id)
- query: "Estimate the seed to plant Creek Bottom in soybeans."
  code: |-
    var_1 = fields.find(name="Creek Bottom")
    var_2 = seed.estimate(crop="soybeans", acres=var_1.acres)
- query: "Earl across the road says he lost 30 bushels an acre to it last year, and I saw some spots from the truck this morning. Set up scouting for tar spot in Home Eighty and give it to Jenna."
  code: |-
    var_1 = fields.find(name="Home Eighty")
    var_2 = scouting.create(field_id=var_1.field_id, concern="tar spot")
    var_3 = scouting.assign(task_id=var_2.task_id, scout="Jenna")
- query: "Apply 1.2 inches to the driest irrigated field."
  code: |-
    var_1 = fields.list(irrigated=True)
    var_2 = irrigation.start(field_id=var_1[0].field_id, inches=1.2)
- query: "On the Lindgren farm, create a scouting task for aphids in every soybean field of 40 acres or more."
  code: |-
    var_1 = fields.list(crop="soybeans", farm="Lindgren", min_acres=40)
    for loop_var in var_1:
        temp_1 = scouting.create(field_id=loop_var.field_id, concern="aphids")
- query: "Give an inch of water to the three driest corn fields that have irrigation."
  code: |-
    var_1 = fields.list(crop="corn", irrigated=True)
    for loop_var in var_1[:3]:
        temp_1 = irrigation.start(field_id=loop_var.field_id, inches=1)
- query: "If the moisture in Sand Hill is under 18%, water it with half an inch."
  code: |-
    var_1 = fields.find(name="Sand Hill")
    var_2 = sensors.read(sensor_id=var_1.sensor_id)
    if var_2.moisture_pct < 18:
        temp_1 = irrigation.start(field_id=var_1.field_id, inches=0.5)
- query: "Assign task SC-618 to Wade, and tell me how big West Pivot is."
  code: |-
    var_1 = scouting.assign(task_id="SC-618", scout="Wade")
    var_2 = fields.find(name="West Pivot")
- query: "What is the elevator paying for corn today?"
  code: "#Unanswerable_Invalid_Query_Error"
