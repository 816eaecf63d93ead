tools:
- name: plan_grid
  description: Plan a back-and-forth mapping flight over a saved area.
  parameters:
    area: {type: string, required: true}
    altitude_m: {type: integer, required: true}
    overlap: {type: number, default: 0.75}
    camera: {enum: [rgb, thermal, multispectral], default: rgb}
  returns: {properties: {plan: string, minutes: integer}}
- name: plan_orbit
  description: Plan a circle around one structure.
  parameters:
    structure: {type: string, required: true}
    radius_m: {type: integer, required: true}
    photos: {type: integer, default: 36}
    clockwise: {type: boolean, default: true}
  returns: {properties: {plan: string, minutes: integer}}
- name: fly
  description: Start a planned flight and return the flight's id.
  parameters:
    drone: {type: string, required: true}
    plan: {type: string, required: true}
  returns: {type: string}
- name: endurance_minutes
  description: Flying time left in a drone's battery.
  read_only: true
  parameters:
    drone: {type: string, required: true}
  returns: {type: integer}
- name: wind_mps
  description: Wind measured at the launch pad now.
  read_only: true
  returns: {type: number}
- name: airborne
  description: Names of our drones that are in the air.
  read_only: true
  returns: {type: "list[string]"}
- name: return_home
  description: Fly a drone back to where it took off.
  parameters:
    drone: {type: string, required: true}
- name: land_here
  description: Bring a drone straight down where it is.
  parameters:
    drone: {type: string, required: true}
- name: process_photos
  description: Queue the making of maps from a flight's pictures.
  parameters:
    flight: {type: string, required: true}
    outputs: {type: array, required: true, items: {enum: [orthophoto, elevation_model, point_cloud, ndvi]}}
    cm_per_pixel: {type: number}
requests:
- query: "Kestrel has a prop warning, put it down immediately, don't fly it back"
  code: var_1 = land_here(drone="Kestrel")
- query: "have Heron map North Paddock from 80 m"
  code: |-
    var_1 = plan_grid(area="North Paddock", altitude_m=80)
    var_2 = fly(drone="Heron", plan=var_1.plan)
- query: "The owner of the solar farm thinks that some of her 6,000 panels are running hot. We won't go until next week, but prepare a flight over the area Array East with the heat camera, forty metres up, with 85 percent overlap."
  code: var_1 = plan_grid(area="Array East", altitude_m=40, overlap=0.85, camera="thermal")
- query: "do I need a permit to fly near the hospital?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "rain's coming, everybody back to base"
  code: |-
    var_1 = airborne()
    for loop_var in var_1:
        temp_1 = return_home(drone=loop_var)
- query: "how's the wind, and how long can Swift stay up?"
  code: |-
    var_1 = wind_mps()
    var_2 = endurance_minutes(drone="Swift")
- query: "from FL-208 I need an orthophoto and a point cloud at 2.5 cm"
  code: var_1 = process_photos(flight="FL-208", outputs=["orthophoto", "point_cloud"], cm_per_pixel=2.5)
- query: "launch Osprey on PL-31 as long as the wind is under 8 m/s"
  code: |-
    var_1 = wind_mps()
    if var_1 < 8:
        temp_1 = fly(drone="Osprey", plan="PL-31")
- query: "plan a mapping run over Gravel Pit"
  code: |-
    var_1 = ask_user(question="What is the altitude in metres?")
    var_2 = plan_grid(area="Gravel Pit", altitude_m=var_1)
- query: "plan a loop round Chimney 2, 25 m out, anticlockwise, 72 shots"
  code: var_1 = plan_orbit(structure="Chimney 2", radius_m=25, photos=72, clockwise=False)
- query: "Fly PL-7 with Tern and queue an NDVI map from it"
  code: |-
    var_1 = fly(drone="Tern", plan="PL-7")
    var_2 = process_photos(flight=var_1, outputs=["ndvi"])
- query: "spray the lower field with fungicide"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I only brought 1 battery today, which was silly. Plan the area Reservoir Bank at 100 metres and see how long it takes. If Heron has more minutes left than the plan needs, go ahead and send it."
  code: |-
    var_1 = plan_grid(area="Reservoir Bank", altitude_m=100)
    var_2 = endurance_minutes(drone="Heron")
    if var_2 > var_1.minutes:
        temp_1 = fly(drone="Heron", plan=var_1.plan)
- query: "draft Vineyard at 50 m and at 90 m so I can compare durations"
  code: |-
    var_1 = plan_grid(area="Vineyard", altitude_m=50)
    var_2 = plan_grid(area="Vineyard", altitude_m=90)
- messages:
  - {role: user, content: "plan an orbit of Bell Tower, radius 15"}
  - {role: assistant, content: 'var_1 = plan_orbit(structure="Bell Tower", radius_m=15)'}
  context: 'Result of plan_orbit: {"plan": "PL-90", "minutes": 6}'
  query: "go, use Wren"
  code: var_1 = fly(drone="Wren", plan="PL-90")
- query: "anything of ours up at the moment?"
  code: var_1 = airborne()
- query: "how much battery has the drone that's flying got"
  code: |-
    var_1 = airborne()
    var_2 = endurance_minutes(drone=var_1[0])
- query: "The inspector wants pictures from all sides of Pylon 114, and the line operator says we have to stay 30 metres from it at all times, so circle at exactly that. Kite is on the pad and ready, send it now."
  code: |-
    var_1 = plan_orbit(structure="Pylon 114", radius_m=30)
    var_2 = fly(drone="Kite", plan=var_1.plan)
- query: "count the sheep in the photos from FL-19"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "terrain heights from FL-3 and from FL-4"
  code: |-
    var_1 = process_photos(flight="FL-3", outputs=["elevation_model"])
    var_2 = process_photos(flight="FL-4", outputs=["elevation_model"])
- query: "that's enough, call mine back"
  context: "Today is Wednesday 2025-04-16. The user is piloting Merlin."
  code: var_1 = return_home(drone="Merlin")
- query: "point cloud of Old Silo please: circle it at 20 m with Swift"
  code: |-
    var_1 = plan_orbit(structure="Old Silo", radius_m=20)
    var_2 = fly(drone="Swift", plan=var_1.plan)
    var_3 = process_photos(flight=var_2, outputs=["point_cloud"])
- query: "is it gusty out there"
  code: var_1 = wind_mps()
- messages:
  - {role: user, content: "multispectral plan for Rice Terrace at 150 m"}
  - {role: assistant, content: 'var_1 = plan_grid(area="Rice Terrace", altitude_m=150, camera="multispectral")'}
  query: "Error in plan_grid: ValueError: the ceiling in this area is 120 m"
  code: var_1 = plan_grid(area="Rice Terrace", altitude_m=120, camera="multispectral")
