tools:
- name: microbio.doubling_time
  description: Compute how long a growing culture takes to double.
  parameters:
    start_count: {type: number, required: true, description: The count or optical density at the first reading.}
    end_count: {type: number, required: true, description: The count or optical density at the second reading.}
    elapsed_min: {type: integer, required: true, description: The time between the two readings in minutes.}
- name: lab.rpm_to_g
  description: Convert the speed of a centrifuge to a multiple of gravity.
  parameters:
    rpm: {type: integer, required: true, description: The revolutions per minute.}
    radius_mm: {type: integer, default: 100, description: The radius of the rotor in millimetres.}
- name: biology.organelle_function
  description: Explain what a part of a cell does.
  parameters:
    organelle: {type: string, required: true, description: The name of the part in the singular.}
    cell_type: {enum: [animal, plant, fungal], description: The kind of cell.}
    level: {enum: [primary, secondary, university], description: The stage of schooling of the reader.}
requests:
- query: "OD went from 0.08 to 0.61 in an hour and a half. Generation time?"
  code: var_1 = microbio.doubling_time(start_count=0.08, end_count=0.61, elapsed_min=90)
- query: "An old protocol from 1994 has spins at 3,000, 8,000 and 13,500 rpm in a rotor of 8.5 cm radius. I need each as g-force to repeat it on our machine."
  code: |-
    var_1 = lab.rpm_to_g(rpm=3000, radius_mm=85)
    var_2 = lab.rpm_to_g(rpm=8000, radius_mm=85)
    var_3 = lab.rpm_to_g(rpm=13500, radius_mm=85)
- query: How many micrometres long is a chloroplast in a plant cell?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Three flasks were each seeded with 2,000 cells. After 4 hours the control held 64,000, the salty one 15,000 and the cold one 5,200. How fast is each doubling?"
  code: |-
    var_1 = microbio.doubling_time(start_count=2000.0, end_count=64000.0, elapsed_min=240)
    var_2 = microbio.doubling_time(start_count=2000.0, end_count=15000.0, elapsed_min=240)
    var_3 = microbio.doubling_time(start_count=2000.0, end_count=5200.0, elapsed_min=240)
- query: "What's the vacuole for in yeast? It's for my undergraduate essay."
  code: var_1 = biology.organelle_function(organelle="vacuole", cell_type="fungal", level="university")
- query: "Which antibiotic will kill a culture that grew from 500 to 9000 in 120 minutes?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My eight-year-old is making a cell out of jelly and keeps asking what the bits do. Explain the nucleus, the ribosome and the lysosome so that she gets it."
  code: |-
    var_1 = biology.organelle_function(organelle="nucleus", level="primary")
    var_2 = biology.organelle_function(organelle="ribosome", level="primary")
    var_3 = biology.organelle_function(organelle="lysosome", level="primary")
- query: "The count rose from 300 to 4800. What's the doubling time?"
  code: |-
    var_1 = ask_user(question="What is the elapsed time in minutes?")
    var_2 = microbio.doubling_time(start_count=300.0, end_count=4800.0, elapsed_min=var_1)
- query: "For today's notebook entry, the culture climbed from 0.15 to 0.9 over 75 minutes and I then pelleted it at 4,200 rpm. Fill in the doubling time and the rcf."
  code: |-
    var_1 = microbio.doubling_time(start_count=0.15, end_count=0.9, elapsed_min=75)
    var_2 = lab.rpm_to_g(rpm=4200)
- query: Who won Eurovision in 1974?
  code: "#Unanswerable_Invalid_Query_Error"
- query: 10k rpm = how many g
  code: var_1 = lab.rpm_to_g(rpm=10000)
- query: "For my high school class, describe the job of the Golgi apparatus in a leaf cell and in a human cell."
  code: |-
    var_1 = biology.organelle_function(organelle="Golgi apparatus", cell_type="plant", level="secondary")
    var_2 = biology.organelle_function(organelle="Golgi apparatus", cell_type="animal", level="secondary")
