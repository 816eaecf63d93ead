tools:
- name: photo.depth_of_field
  description: Compute the nearest and farthest distances that are sharp in a photograph.
  parameters:
    focal_mm: {type: integer, required: true, description: The focal length of the lens in millimetres.}
    f_number: {type: number, required: true, description: "The aperture, e.g. 5.6 for f/5.6."}
    subject_m: {type: number, required: true, description: The distance at which the lens is focused in metres.}
    sensor: {enum: [full_frame, aps_c, micro_four_thirds, medium_format], default: full_frame, description: The size of the camera's sensor.}
- name: photo.nd_exposure
  description: Compute the shutter time needed behind a darkening filter.
  parameters:
    base_seconds: {type: number, required: true, description: The correct shutter time without the filter in seconds.}
    stops: {type: integer, required: true, description: The strength of the filter in stops.}
    film_reciprocity: {type: boolean, description: Whether to add the extra time that film needs in long exposures.}
requests:
- query: "85mm f/1.8, model 2.5 m away, ISO 200. how much is sharp"
  code: var_1 = photo.depth_of_field(focal_mm=85, f_number=1.8, subject_m=2.5)
- query: "At the waterfall my meter reads 1/50 s with nothing on the lens. I have 3-stop, 6-stop and 10-stop filters in the bag. What exposure does each call for?"
  code: |-
    var_1 = photo.nd_exposure(base_seconds=0.02, stops=3)
    var_2 = photo.nd_exposure(base_seconds=0.02, stops=6)
    var_3 = photo.nd_exposure(base_seconds=0.02, stops=10)
- query: What's the angle of view of a 24 mm lens at f/8 on APS-C?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm shooting a choir in 3 rows from 6 metres with a 35 mm lens on an APS-C body. Will they all be in focus at f/2.8? What about at f/5.6?"
  code: |-
    var_1 = photo.depth_of_field(focal_mm=35, f_number=2.8, subject_m=6.0, sensor="aps_c")
    var_2 = photo.depth_of_field(focal_mm=35, f_number=5.6, subject_m=6.0, sensor="aps_c")
- query: "Half a second unfiltered, adding an 8-stop, and I'm shooting film so allow for that."
  code: var_1 = photo.nd_exposure(base_seconds=0.5, stops=8, film_reciprocity=True)
- query: "How many shots will my battery last with 30 second exposures and a 10 stop filter?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Tomorrow's pier picture is on medium format with a 45 mm at f/11, focused at 8 m. Give me the sharp zone, and the time with a nine-stop filter if the bare reading is a quarter of a second."
  code: |-
    var_1 = photo.depth_of_field(focal_mm=45, f_number=11.0, subject_m=8.0, sensor="medium_format")
    var_2 = photo.nd_exposure(base_seconds=0.25, stops=9)
- messages:
  - {role: user, content: "DoF for 50 mm, f/4, 3 m"}
  - {role: assistant, content: "var_1 = photo.depth_of_field(focal_mm=50, f_number=4.0, subject_m=3.0)"}
  query: sorry, my camera's an MFT
  code: var_1 = photo.depth_of_field(focal_mm=50, f_number=4.0, subject_m=3.0, sensor="micro_four_thirds")
- query: "For birds at 15 m I could buy a 300, a 400 or a 600 mm lens, which open to f/4, f/5.6 and f/6.3 respectively. How thin is the focus with each, wide open?"
  code: |-
    var_1 = photo.depth_of_field(focal_mm=300, f_number=4.0, subject_m=15.0)
    var_2 = photo.depth_of_field(focal_mm=400, f_number=5.6, subject_m=15.0)
    var_3 = photo.depth_of_field(focal_mm=600, f_number=6.3, subject_m=15.0)
- query: When was the Magna Carta sealed?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Focus range for a mushroom 40 cm from my 100 mm macro at f/16?"
  code: var_1 = photo.depth_of_field(focal_mm=100, f_number=16.0, subject_m=0.4)
- query: "My friend and I both meter 2 seconds and both use 5 stops. She has a digital camera, so no correction for her, while mine takes film and needs it. What does each of us set?"
  code: |-
    var_1 = photo.nd_exposure(base_seconds=2.0, stops=5, film_reciprocity=False)
    var_2 = photo.nd_exposure(base_seconds=2.0, stops=5, film_reciprocity=True)
